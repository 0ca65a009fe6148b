#include "app/cli/Output.h"

#include "editor/headless/report/ReportText.h"
#include "engine/runtime/support/Text.h"

#include <iostream>

namespace cairn::cli {

JsonWriter jsonOutput() {
    return JsonWriter([](std::string_view text) { std::cout << text; });
}

void writeSpot(JsonWriter& out, Spot spot) {
    out.beginArray().value(spot.x).value(spot.y).value(spot.z).end();
}

std::string costText(Cost cost) {
    return numberText(costValue(cost));
}

std::string spotText(Spot spot) {
    return std::to_string(spot.x) + "," + std::to_string(spot.y) + "," + std::to_string(spot.z);
}

void printProblems(std::ostream& stream, const LevelReport& report, Severity mildest) {
    for (const Problem& problem : report.problems)
        if (problem.severity <= mildest)
            stream << nameIn(severityNames, problem.severity) << ": " << plainText(problem.message) << '\n';
}

} // namespace cairn::cli
