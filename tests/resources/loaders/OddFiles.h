#pragma once

#include "tests/resources/loaders/Exam.h"

namespace cairn::test {

/// Files that a loader must refuse, saying where and why.
void askAboutBadFiles(Exam& exam);
/// Files that it must read although today's Cairn does not write them, and questions about what is not there.
void askAboutUnusualFiles(Exam& exam);

} // namespace cairn::test
