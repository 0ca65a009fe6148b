#pragma once

#include "tests/resources/loaders/Exam.h"

namespace cairn::test {

/// Files that are damaged, newer or something else.
void askAboutBadFiles(Exam& exam);
/// The first release's file, and files as other tools may leave them.
void askAboutUnusualFiles(Exam& exam);
/// Areas, checks, stops, facings, ids and properties.
void askAboutObjects(Exam& exam);

} // namespace cairn::test
