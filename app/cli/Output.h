#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/runtime/support/JsonWriter.h"

#include <iosfwd>

namespace cairn::cli {

/// Writes to standard output.
JsonWriter jsonOutput();

void writeSpot(JsonWriter& out, Spot spot);

std::string costText(Cost cost);
/// "4,7,0", as the flags take it.
std::string spotText(Spot spot);
/// One line for each problem that is at least this bad.
void printProblems(std::ostream& stream, const LevelReport& report, Severity mildest);

} // namespace cairn::cli
