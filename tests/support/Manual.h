#pragma once

#include "engine/runtime/support/ReadFile.h"
#include "tests/support/Levels.h"

#include <QString>

namespace cairn::test {

/// The first block of code in a language on a page of the manual.
inline std::string exampleIn(const char* page, const QString& language) {
    const QString text = QString::fromStdString(readText(sourceFile(page)));
    return text.section("```" + language + "\n", 1, 1).section("```", 0, 0).toStdString();
}

} // namespace cairn::test
