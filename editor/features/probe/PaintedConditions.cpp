#include "editor/features/probe/PaintedConditions.h"

#include "engine/runtime/api/Access.h"

namespace cairn {

PaintedConditions& PaintedConditions::of(Workspace& workspace) {
    auto* found = workspace.findChild<PaintedConditions*>();
    return found ? *found : *new PaintedConditions(workspace);
}

PaintedConditions::PaintedConditions(Workspace& workspace) : QObject(&workspace), grid_(workspace.level().grid) {
    connect(&workspace, &Workspace::aboutToSwitch, this, &PaintedConditions::clear);
    connect(&workspace, &Workspace::levelChanged, this, [this, &workspace] { follow(workspace.level()); });
}

void PaintedConditions::follow(const Level& level) {
    // A resize moves the ground from under the marks.
    if (std::exchange(grid_, level.grid).bounds() != level.grid.bounds()) clear();
    Marks settled;
    for (const auto& [spot, mark] : marks_)
        settled.emplace_hint(settled.end(), level.spotOf(placeOf(spot)), mark);
    marks_ = std::move(settled);
}

PaintedConditions::Mark PaintedConditions::at(Spot spot) const {
    const auto found = marks_.find(spot);
    return found == marks_.end() ? Mark{} : found->second;
}

void PaintedConditions::set(const Marks& marks) {
    if (std::ranges::all_of(marks, [this](const auto& each) { return at(each.first) == each.second; })) return;
    for (const auto& [spot, mark] : marks) {
        if (mark == Mark{})
            marks_.erase(spot);
        else
            marks_[spot] = mark;
    }
    conditions_.reset();
    emit changed();
}

void PaintedConditions::clear() {
    if (marks_.empty()) return;
    marks_.clear();
    conditions_.reset();
    emit changed();
}

std::shared_ptr<const QueryConditions> PaintedConditions::conditionsOn(const NavGraphPtr& graph) const {
    if (marks_.empty() || (conditions_ && revision_ == graph->revision())) return conditions_;
    QueryConditions conditions(detail::Access::navigationOver(graph));
    for (const auto& [spot, mark] : marks_) {
        if (!graph->grid().contains(spot.cell())) continue;
        conditions.setClosed(placeOf(spot), mark.closed);
        conditions.setHalt(placeOf(spot), mark.halts);
        conditions.setExtra(placeOf(spot), costValue(mark.extra));
    }
    revision_ = graph->revision();
    conditions_ = std::make_shared<const QueryConditions>(std::move(conditions));
    return conditions_;
}

} // namespace cairn
