#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

/// Calls `visit(label, field...)` for each part of an `Item` that can change alone, in all the items at once.
/// Names, a layer's key and a grid's size are left to the caller.
template <class Item, class Visit, class... Items>
void forEachField(Visit visit, Items&... item) {
    if constexpr (std::is_same_v<Item, Layer>) {
        visit("penalty", item.penalty...);
        visit("blocked", item.blocked...);
        visit("blur", item.blur...);
        visit("color", item.color...);
        visit("hidden", item.hidden...);
        visit("locked", item.locked...);
    } else if constexpr (std::is_same_v<Item, Agent>) {
        visit("height", item.mobility.height...);
        visit("step", item.mobility.step...);
        visit("jump", item.mobility.jump...);
        visit("drop", item.mobility.drop...);
        visit("radius", item.mobility.radius...);
        visit("step cost", item.mobility.stepCost...);
        visit("jump cost", item.mobility.jumpCost...);
        visit("drop cost", item.mobility.dropCost...);
        visit("layers", item.layers...);
        visit("exported", item.exported...);
    } else if constexpr (std::is_same_v<Item, Route>) {
        visit("agent", item.agent...);
        visit("points", item.line.points...);
        visit("loop", item.line.loop...);
        visit("tolerance", item.line.tolerance...);
        visit("height tolerance", item.line.heightTolerance...);
        visit("rounded", item.line.rounded...);
    } else if constexpr (std::is_same_v<Item, Marker>) {
        visit("kind", item.kind...);
        visit("place", item.place...);
    } else if constexpr (std::is_same_v<Item, Link>) {
        visit("start", item.from...);
        visit("end", item.to...);
        visit("cost", item.cost...);
        visit("one way", item.oneWay...);
        visit("agents", item.agents...);
    } else if constexpr (std::is_same_v<Item, Check>) {
        visit("agent", item.agent...);
        visit("start", item.from...);
        visit("end", item.to...);
        visit("reachable", item.reachable...);
        visit("cost limit", item.maxCost...);
    } else {
        static_assert(std::is_same_v<Item, Level>);
        visit("shape", item.grid.shape...);
        visit("corners", item.grid.corners...);
        visit("diagonal cost", item.grid.diagonalCost...);
        visit("cell size", item.grid.cellSize...);
        visit("height unit", item.grid.heightUnit...);
        visit("other grid keys", item.unknownInGrid...);
        visit("blur radius", item.blur.radius...);
        visit("edge penalty", item.blur.edgePenalty...);
        visit("other blur keys", item.blur.unknown...);
        visit("source", item.source...);
        visit("backdrop", item.backdrop...);
        visit("export file", item.exportOptions.file...);
        visit("export axes", item.exportOptions.world.axes...);
        visit("export scale", item.exportOptions.world.scale...);
        visit("export origin", item.exportOptions.world.origin...);
        visit("export of search tables", item.exportOptions.searchTables...);
        visit("export on save", item.exportOptions.onSave...);
        visit("other export keys", item.exportOptions.unknown...);
    }
    visit("other keys", item.unknown...);
}

/// Empty for what is too long to spell out.
template <class Value>
std::string fieldText(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        return value ? "yes" : "no";
    else if constexpr (std::is_arithmetic_v<Value>)
        return numberText(value);
    else if constexpr (std::is_same_v<Value, std::string>)
        return excerpt(value);
    else if constexpr (std::is_same_v<Value, Shape>)
        return std::string(nameIn(shapeNames, value));
    else if constexpr (std::is_same_v<Value, Corners>)
        return std::string(nameIn(cornersNames, value));
    else if constexpr (std::is_same_v<Value, Axes>)
        return std::string(nameIn(axesNames, value));
    else if constexpr (std::is_same_v<Value, WorldPoint>)
        return "(" + numberText(value.x) + ", " + numberText(value.y) + ", " + numberText(value.z) + ")";
    else if constexpr (std::is_same_v<Value, std::optional<double>>)
        return value ? numberText(*value) : "none";
    else if constexpr (std::is_same_v<Value, Place>)
        return cellText(value.cell()) + (value.z ? " at height " + std::to_string(*value.z) : "");
    else
        return {};
}

} // namespace cairn
