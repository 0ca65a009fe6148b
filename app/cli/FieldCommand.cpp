#include "app/cli/ConditionsFile.h"
#include "app/cli/Output.h"
#include "app/cli/QueryFlags.h"
#include "app/cli/SearchInput.h"
#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/queries/FlowField.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct FieldFlags : QueryFlags {
    std::vector<std::string> goals;
};

void printFieldJson(const FlowField& field, const std::vector<NodeId>& nodes, const std::string& reason) {
    NodeTable<int> indexOf(-1);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        indexOf[nodes[index]] = static_cast<int>(index);
    JsonWriter out = jsonOutput();
    out.beginObject().member("status",
                             nameIn(pathStatusNames, nodes.empty() ? PathStatus::GoalBlocked : PathStatus::Ok));
    out.list("cells", nodes, [&](NodeId node) { writeSpot(out, field.graph()->spot(node)); });
    out.list("costs", nodes, [&](NodeId node) { out.raw(costText(field.costAt(node))); });
    out.list("next", nodes, [&](NodeId node) { out.raw(std::to_string(indexOf.get(field.next(node)))); });
    out.member("reason", reason).end();
}

ExitStatus runField(const FieldFlags& flags) {
    const SearchInput input(flags.level, flags.agent, flags.blocked);
    const NavGraphPtr graph = input.graph();
    FieldQuery query{{}, input.closed(), readConditions(flags.conditions, *graph)};
    for (const std::string& goal : flags.goals)
        query.goals.push_back(flags.placeOn(graph->grid(), "--to", goal));
    try {
        requireFreeTurning(*graph);
    } catch (const std::invalid_argument& error) {
        throw UsageError(flags.level + ": " + error.what());
    }
    const FlowField field = flowField(graph, query);

    std::vector<NodeId> nodes;
    graph->forEachNode([&](NodeId node) {
        if (field.costAt(node) != noCost) nodes.push_back(node);
    });
    std::ranges::stable_sort(nodes, {}, [&](NodeId node) { return field.costAt(node); });
    const std::string reason = nodes.empty() ? graph->agent() + " cannot stand on any goal" : "";
    if (flags.json) {
        printFieldJson(field, nodes, reason);
    } else if (nodes.empty()) {
        std::cout << "goal-blocked: " << printable(reason) << '\n';
    } else {
        std::cout << "ok: " << counted(nodes.size(), "surface") << " can reach a goal\n";
        for (const NodeId node : nodes)
            std::cout << "  " << spotText(graph->spot(node)) << ' ' << costText(field.costAt(node)) << ' '
                      << (field.next(node) == noNode ? "goal" : "-> " + spotText(graph->spot(field.next(node))))
                      << '\n';
    }
    return nodes.empty() ? No : Yes;
}

} // namespace

Action fieldCommand(CLI::App& command) {
    const auto flags = std::make_shared<FieldFlags>();
    command.add_option("--to", flags->goals, "A goal; may be repeated")->type_name("X,Y[,Z]")->required();
    flags->declare(command);
    return [flags] { return runField(*flags); };
}

} // namespace cairn::cli
