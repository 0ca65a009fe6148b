#pragma once

#include "tests/resources/loaders/Exam.h"

namespace cairn::test {

/// Exports a level in which everything has properties of each type, and asks for them, for its ids and for its checks.
void askAboutProperties(Exam& exam);
/// Files without ids and properties, with unusual ones, and with ones that a loader must refuse.
void askAboutOddProperties(Exam& exam);

} // namespace cairn::test
