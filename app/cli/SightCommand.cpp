#include "app/cli/ConditionsFile.h"
#include "app/cli/Output.h"
#include "app/cli/QueryFlags.h"
#include "app/cli/SearchInput.h"
#include "engine/runtime/queries/Sight.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct SightFlags : QueryFlags {
    std::string from;
    std::optional<std::string> to;
    std::optional<double> range;
};

/// Empty if nothing is.
std::string whatHides(const OpenGraph& view, const Place& from, const Place& to) {
    const NavGraph& graph = view.graph();
    for (const Place& end : {from, to})
        if (graph.surfaceAt(end) == noNode) return whyNoSurface(graph.grid(), end.cell());
    const Sight sight(view);
    const auto stop = sight.stopBetween(graph.surfaceAt(from), graph.surfaceAt(to));
    return stop ? sight.reasonFor(*stop) : "";
}

ExitStatus printSight(const std::string& reason, bool json) {
    if (json)
        jsonOutput().beginObject().member("visible", reason.empty()).member("reason", reason).end();
    else
        std::cout << (reason.empty() ? "visible" : "not visible: " + printable(reason)) << '\n';
    return reason.empty() ? Yes : No;
}

ExitStatus printSeen(const OpenGraph& view, const Place& from, double range, bool json) {
    const NavGraph& graph = view.graph();
    const std::vector<NodeId> seen = seenFrom(view, graph.surfaceAt(from), range);
    const std::string reason = whatHides(view, from, from);
    if (json) {
        JsonWriter out = jsonOutput();
        out.beginObject();
        out.list("cells", seen, [&](NodeId node) { writeSpot(out, graph.spot(node)); });
        out.member("reason", reason).end();
    } else {
        std::cout << counted(seen.size(), "surface") << " seen" << (reason.empty() ? "" : ": " + printable(reason))
                  << '\n';
        for (const NodeId node : seen)
            std::cout << "  " << spotText(graph.spot(node)) << '\n';
    }
    return seen.empty() ? No : Yes;
}

ExitStatus runSight(const SightFlags& flags) {
    if (flags.to.has_value() == flags.range.has_value()) throw UsageError("expected either --to or --range");
    const double range = flags.range.value_or(0);
    if (std::isnan(range) || range < 0) throw UsageError("--range: expected a number that is 0 or more");
    const SearchInput input(flags.level, flags.agent, flags.blocked);
    const NavGraphPtr graph = input.graph();
    const ConditionsPtr conditions = readConditions(flags.conditions, *graph);
    const OpenGraph view(*graph, input.closed(), conditions.get());
    const Place from = flags.placeOn(graph->grid(), "--from", flags.from);
    if (!flags.to) return printSeen(view, from, range, flags.json);
    return printSight(whatHides(view, from, flags.placeOn(graph->grid(), "--to", *flags.to)), flags.json);
}

} // namespace

Action sightCommand(CLI::App& command) {
    const auto flags = std::make_shared<SightFlags>();
    command.add_option("--from", flags->from, "Who looks; without Z, the highest surface")
        ->type_name("X,Y[,Z]")
        ->required();
    command.add_option("--to", flags->to, "What is looked at")->type_name("X,Y[,Z]");
    command.add_option("--range", flags->range, "Instead, list all that is seen within this many cells")
        ->type_name("N");
    flags->declare(command);
    return [flags] { return runSight(*flags); };
}

} // namespace cairn::cli
