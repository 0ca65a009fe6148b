#include "app/cli/Command.h"
#include "app/cli/ConditionsFile.h"
#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/search/MovementRange.h"
#include "engine/runtime/search/Straighten.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <functional>
#include <iostream>

namespace cairn::cli {
namespace {

struct RangeFlags {
    std::string level;
    std::string from;
    double maxCost = 0;
    std::string agent;
    std::vector<std::string> blocked;
    std::string conditions;
    bool paths = false;
    bool json = false;
};

/// Empty unless the paths are wanted.
using PathToReached = std::function<Path(const Reached&)>;

void printRangeJson(const NavGraph& graph, const std::vector<Reached>& range, const PathToReached& pathTo,
                    const std::string& reason) {
    JsonWriter out = jsonOutput();
    out.beginObject().member("status",
                             nameIn(pathStatusNames, range.empty() ? PathStatus::StartBlocked : PathStatus::Ok));
    out.list("cells", range, [&](const Reached& reached) { writeSpot(out, graph.spot(reached.node)); });
    out.list("costs", range, [&](const Reached& reached) { out.raw(costText(reached.cost)); });
    if (pathTo) {
        out.list("paths", range, [&](const Reached& reached) {
            out.beginArray();
            for (const Spot spot : pathTo(reached).cells)
                writeSpot(out, spot);
            out.end();
        });
    }
    out.member("reason", reason).end();
}

ExitStatus runRange(const RangeFlags& flags) {
    if (!std::isfinite(flags.maxCost) || flags.maxCost < 0)
        throw UsageError("--max-cost: expected a number that is 0 or more");
    const Place from = placeFromFlag("--from", flags.from);
    const SearchInput input(flags.level, flags.agent, flags.blocked);
    const NavGraphPtr graph = input.graph();
    const RangeQuery query{from, toCostLimit(flags.maxCost), input.closed(), readConditions(flags.conditions, *graph)};
    const OpenGraph view = viewOf(*graph, query);
    AStar search;
    const std::vector<Reached> range = movementRange(*graph, query, search);
    const auto obstacle = obstacleAt(view, from);
    const std::string reason = obstacle ? obstacle->text : std::string();
    PathToReached pathTo;
    if (flags.paths) {
        pathTo = [&](const Reached& reached) {
            Path path = search.pathTo(reached.node);
            straighten(view, path);
            return path;
        };
    }
    if (flags.json) {
        printRangeJson(*graph, range, pathTo, reason);
    } else if (range.empty()) {
        std::cout << "start-blocked: " << printable(reason) << '\n';
    } else {
        std::cout << "ok: " << counted(range.size(), "surface") << " within cost " << costText(query.maxCost) << '\n';
        for (const Reached& reached : range) {
            std::cout << "  " << spotText(graph->spot(reached.node)) << ' ' << costText(reached.cost)
                      << (pathTo ? ":" : "");
            for (const Spot spot : pathTo ? pathTo(reached).cells : std::vector<Spot>())
                std::cout << ' ' << spotText(spot);
            std::cout << '\n';
        }
    }
    return range.empty() ? No : Yes;
}

} // namespace

Action rangeCommand(CLI::App& command) {
    const auto flags = std::make_shared<RangeFlags>();
    command.add_option("LEVEL", flags->level, "The level, or a .cairnnav")->required();
    command.add_option("--from", flags->from, "The start; without Z, the highest surface")
        ->type_name("X,Y[,Z]")
        ->required();
    command.add_option("--max-cost", flags->maxCost, "The most that a path may cost; a plain cell costs 10")
        ->type_name("N")
        ->required();
    command.add_option("--agent", flags->agent, "Who moves; by default the first agent")->type_name("NAME");
    command.add_option("--block", flags->blocked, "Close a layer, like a door; may be repeated")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    addConditionsFlag(command, flags->conditions);
    command.add_flag("--paths", flags->paths, "Give the path to each surface too");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runRange(*flags); };
}

} // namespace cairn::cli
