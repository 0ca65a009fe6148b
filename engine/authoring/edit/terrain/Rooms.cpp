#include "engine/authoring/edit/terrain/Rooms.h"

#include "engine/authoring/edit/terrain/Areas.h"
#include "engine/authoring/edit/terrain/BarrierEdits.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

#include <algorithm>

namespace cairn {
namespace {

bool isSolidUnder(const Column& column, int height) {
    return std::ranges::any_of(column, [&](const Span& span) { return span.bottom < height && span.top >= height; });
}

void supportRoomFloor(Column& column, const RoomPlan& plan) {
    if (isSolidUnder(column, plan.floor)) return;
    const int below = visibleFloor(column, plan.floor);
    if (column.empty() && !plan.upper)
        column.push_back(groundSpan(plan.floor));
    else
        layDeck(column, plan.upper || below < 0 ? plan.floor - 1 : column[below].top, plan.floor, 0);
}

} // namespace

RoomPlan standingOn(const Level& level, Spot surface, RoomPlan plan) {
    plan.floor = surface.z;
    const ColumnView column = level.columns.at(surface.cell());
    const int floor = floorAt(column, surface.z);
    if (floor < 0) return plan;
    plan.upper = column[floor].bottom != bedrock;
    if (floor + 1 < std::ssize(column)) plan.height = std::min(plan.height, column[floor + 1].bottom - surface.z);
    return plan;
}

void buildRoom(Level& level, const RoomPlan& plan, const Progress& progress) {
    const CellRect box = plan.box.clipped(level.grid.bounds());
    if (box.empty()) return;
    const LayerMask paint = plan.floorLayer ? layerMask(*plan.floorLayer) : 0, keep = guardedLayers(level);
    const int ceiling = plan.floor + plan.height;
    const auto build = [&](Cell cell, Column& column) {
        if (plan.within && !plan.within->contains(cell)) return;
        supportRoomFloor(column, plan);
        carveGap(column, plan.floor, ceiling, paint);
        if (plan.roof && !isSolidUnder(column, ceiling + 1)) layDeck(column, ceiling, ceiling + 1, paint);
        for (Span& span : column)
            if (span.top == plan.floor) span.layers = (span.layers & keep) | paint;
    };
    // As for the outline, a box can be too thin to be round.
    const bool round =
        plan.round && CellEllipse(level.grid, box).contains({box.left + box.width() / 2, box.top + box.height() / 2});
    level.columns.edit(round ? ellipseCells(level.grid, box, stage(progress, 0, 0.3)) : CellSet(box),
                       sparing(lockedLayers(level), build), stage(progress, 0.3, 1));
    if (plan.wallLayer)
        drawBarriers(level, outlineSides(level.grid, box, round), plan.wallLayer,
                     {.floors = {ceiling, plan.floor}, .keep = keep, .within = plan.within, .room = true});
}

} // namespace cairn
