#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "engine/runtime/search/MovementRange.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct RangeFlags {
    std::string level;
    std::string from;
    double maxCost = 0;
    std::string agent;
    std::vector<std::string> blocked;
    bool json = false;
};

void printRangeJson(const NavGraph& graph, const std::vector<Reached>& range, const std::string& reason) {
    JsonWriter out = jsonOutput();
    out.beginObject().member("status",
                             nameIn(pathStatusNames, range.empty() ? PathStatus::StartBlocked : PathStatus::Ok));
    out.list("cells", range, [&](const Reached& reached) { writeSpot(out, graph.spot(reached.node)); });
    out.list("costs", range, [&](const Reached& reached) { out.raw(costText(reached.cost)); });
    out.member("reason", reason).end();
}

ExitStatus runRange(const RangeFlags& flags) {
    if (!std::isfinite(flags.maxCost) || flags.maxCost < 0)
        throw UsageError("--max-cost: expected a number that is 0 or more");
    const Place from = placeFromFlag("--from", flags.from);
    const SearchInput input(flags.level, flags.agent, flags.blocked);
    const RangeQuery query{from, toCost(std::min(flags.maxCost, costValue(noCost / 2))), input.closed()};
    const NavGraphPtr graph = input.graph();
    const std::vector<Reached> range = movementRange(*graph, query);
    // Worded as `path` words it.
    const std::string reason =
        range.empty() ? findPath(*graph, {.from = from, .to = from, .closed = query.closed}).reason : std::string();
    if (flags.json) {
        printRangeJson(*graph, range, reason);
    } else if (range.empty()) {
        std::cout << "start-blocked: " << printable(reason) << '\n';
    } else {
        std::cout << "ok: " << counted(range.size(), "surface") << " within cost " << costText(query.maxCost) << '\n';
        for (const Reached& reached : range)
            std::cout << "  " << spotText(graph->spot(reached.node)) << ' ' << costText(reached.cost) << '\n';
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
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runRange(*flags); };
}

} // namespace cairn::cli
