#pragma once

#include "tests/app/Program.h"

#include <QMap>

namespace cairn::test {

/// Answers the lines of the bindings' cases.txt with the command line, in their order.
class CaseAnswerer {
public:
    /// The line again, with the answer after its arrow if it has one.
    QString answered(const QString& line);

private:
    void obey(const QStringList& words);
    QString answer(const QStringList& words) const;
    QJsonValue ask(const QString& command, const QString& arguments) const;
    QJsonValue pathBetween(const QStringList& words) const;
    QString verdictOn(const QStringList& places) const;
    QString crowdAfter(const QString& seconds, const QStringList& places) const;

    Program program_;
    QString file_, agent_;
    QMap<QString, QString> options_;
    QMap<QString, QStringList> conditions_; ///< JSON values, by the key of a conditions file
};

} // namespace cairn::test
