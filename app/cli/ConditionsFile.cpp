#include "app/cli/ConditionsFile.h"

#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/ReadFile.h"

#include <CLI/CLI.hpp>

namespace cairn::cli {
namespace {

/// `noNode` in an empty column.
NodeId surfaceNamedBy(const JsonField& field, const NavGraph& graph) {
    const std::vector<JsonField> parts = field.items();
    if (parts.size() != 2 && parts.size() != 3) field.fail("expected a place: [x, y] or [x, y, z]");
    const auto part = [&](std::size_t index) { return parts[index].whole(-farthestPlace, farthestPlace); };
    const Place place{part(0), part(1), parts.size() == 3 ? std::optional(part(2)) : std::nullopt};
    if (!graph.grid().contains(place.cell()))
        field.fail(cellText(place.cell()) + " is off the map, which is " + std::to_string(graph.grid().width) + " x " +
                   std::to_string(graph.grid().height));
    return graph.surfaceAt(place);
}

/// A mistyped key would otherwise open a way in silence.
void refuseOtherKeys(const JsonField& object, const std::string& known) {
    if (const auto others = object.unread(); !others.empty())
        object.fail("unknown key " + excerpt(others.begin()->first) + "; expected " + known);
}

} // namespace

void addConditionsFlag(CLI::App& command, std::string& file) {
    command.add_option("--conditions", file, "JSON with the closed places, halts and extra costs of this query")
        ->type_name("FILE");
}

ConditionsPtr readConditions(const std::string& file, const NavGraph& graph) {
    if (file.empty()) return nullptr;
    const nlohmann::json document = parseJson(readText(pathFromUtf8(file)), file);
    const JsonField root(document, file);
    const auto conditions = std::make_shared<Conditions>();
    for (const JsonField& place : root.list("closed"))
        if (const NodeId node = surfaceNamedBy(place, graph); node != noNode) conditions->setClosed(node);
    for (const JsonField& place : root.list("halt"))
        if (const NodeId node = surfaceNamedBy(place, graph); node != noNode) conditions->setHalt(node);
    for (const JsonField& entry : root.list("extra")) {
        const NodeId node = surfaceNamedBy(entry.require("place"), graph);
        const Cost cost = toCost(entry.require("cost").number(0, costValue(Conditions::highestExtra)));
        if (node != noNode) conditions->setExtra(node, conditions->extra(node) + cost);
    }
    refuseOtherKeys(root, R"("closed", "halt" or "extra")");
    return conditions;
}

} // namespace cairn::cli
