#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct RangeFlags : QueryFlags {
    std::string from;
    double maxCost = 0;
    bool paths = false;
    std::optional<double> heading;
};

void printRangeJson(const Range& range, const FoundPath& toStart, bool paths) {
    JsonWriter out = jsonOutput();
    out.beginObject().member("status", nameIn(pathStatusNames, toStart.status));
    out.list("cells", range.surfaces(), [&](const InRange& surface) { writeSpot(out, surface.spot); });
    out.list("costs", range.surfaces(), [&](const InRange& surface) { out.value(surface.cost); });
    if (paths) {
        out.list("paths", range.surfaces(), [&](const InRange& surface) {
            out.beginArray();
            for (const Waypoint& point : range.pathTo(placeOf(surface.spot), false).points)
                writeSpot(out, point.spot);
            out.end();
        });
    }
    out.member("reason", toStart.reason).end();
}

ExitStatus runRange(const RangeFlags& flags) {
    if (!std::isfinite(flags.maxCost) || flags.maxCost < 0)
        throw UsageError("--max-cost: expected a number that is 0 or more");
    checkHeading(flags.heading);
    const Place from = placeFromFlag("--from", flags.from);
    const Navigation navigation = SearchInput(flags).navigation();
    const RangeQuestion question{
        .from = from, .maxCost = flags.maxCost, .situation = flags.situationIn(navigation), .heading = flags.heading};
    const Range range = answerTo(navigation.navigator(), question).range.value();
    const FoundPath toStart = range.pathTo(from);
    if (flags.json) {
        printRangeJson(range, toStart, flags.paths);
    } else if (!toStart.hasPath()) {
        std::cout << "start-blocked: " << printable(toStart.reason) << '\n';
    } else {
        std::cout << "ok: " << counted(range.surfaces().size(), "surface") << " within cost "
                  << numberText(flags.maxCost) << '\n';
        for (const InRange& surface : range.surfaces()) {
            std::cout << "  " << spotText(surface.spot) << ' ' << numberText(surface.cost) << (flags.paths ? ":" : "");
            if (flags.paths)
                for (const Waypoint& point : range.pathTo(placeOf(surface.spot), false).points)
                    std::cout << ' ' << spotText(point.spot);
            std::cout << '\n';
        }
    }
    return toStart.hasPath() ? Yes : No;
}

} // namespace

Action rangeCommand(CLI::App& command) {
    const auto flags = std::make_shared<RangeFlags>();
    command.add_option("--from", flags->from, "The start; without Z, the highest surface")
        ->type_name("X,Y[,Z]")
        ->required();
    command.add_option("--max-cost", flags->maxCost, "The most that a path may cost; a plain cell costs 10")
        ->type_name("N")
        ->required();
    command.add_flag("--paths", flags->paths, "Give the path to each surface too");
    declareHeading(command, flags->heading);
    flags->declare(command);
    return [flags] { return runRange(*flags); };
}

} // namespace cairn::cli
