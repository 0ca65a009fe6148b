#pragma once

#include "tests/support/Scratch.h"

#include <QStringList>

namespace cairn::test {

/// Runs programs that use one of the loaders, in a folder that holds a copy of it.
class Language {
public:
    /// "csharp" or "gdscript", as the docs mark their examples.
    explicit Language(QString name);

    const Scratch& folder() const { return folder_; }

    // These give what the program printed, and throw `std::runtime_error` if it fails.
    QString runDriver(const QString& script) const;
    /// A GDScript example extends Node; any other is a whole program.
    QString runExample(const QString& source) const;

private:
    void copyIn(const std::string& projectFile) const;
    QString runProgram(const QString& file, const QString& script = {}) const;
    QString runTool(const QString& tool, const QStringList& arguments, const QString& script = {}) const;

    QString name_;
    Scratch folder_;
};

} // namespace cairn::test
