#pragma once

#include "tests/resources/loaders/Exam.h"

namespace cairn::test {

/// Areas, facings, keys, stops and closed layers, under every choice of axes. The C++ runtime's answers are the right
/// ones.
void askAboutMissions(Exam& exam);
void askAboutDamagedMissions(Exam& exam);

} // namespace cairn::test
