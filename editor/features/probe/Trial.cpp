#include "editor/features/probe/Trial.h"

namespace cairn {

Trial& Trial::of(Workspace& workspace) {
    auto* found = workspace.findChild<Trial*>();
    return found ? *found : *new Trial(workspace);
}

Trial::Trial(Workspace& workspace) : QObject(&workspace), grid_(workspace.level().grid) {
    connect(&workspace, &Workspace::aboutToSwitch, this, &Trial::clear);
    connect(&workspace, &Workspace::levelChanged, this, [this, &workspace] { follow(workspace.level()); });
}

void Trial::follow(const Level& level) {
    // A resize moves the ground from under the marks.
    if (std::exchange(grid_, level.grid).bounds() != level.grid.bounds()) clear();
    Marks settled;
    for (const auto& [spot, mark] : marks_)
        settled.emplace_hint(settled.end(), level.spotOf(placeOf(spot)), mark);
    marks_ = std::move(settled);
}

Trial::Mark Trial::at(Spot spot) const {
    const auto found = marks_.find(spot);
    return found == marks_.end() ? Mark{} : found->second;
}

void Trial::set(const Marks& marks) {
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

void Trial::clear() {
    if (marks_.empty()) return;
    marks_.clear();
    conditions_.reset();
    emit changed();
}

ConditionsPtr Trial::conditionsOn(const NavGraph& graph) const {
    if (marks_.empty() || (conditions_ && revision_ == graph.revision())) return conditions_;
    Conditions conditions;
    for (const auto& [spot, mark] : marks_) {
        const NodeId node = graph.surfaceAt(placeOf(spot));
        if (node == noNode) continue;
        conditions.setClosed(node, mark.closed);
        conditions.setHalt(node, mark.halts);
        conditions.setExtra(node, mark.extra);
    }
    revision_ = graph.revision();
    conditions_ = std::make_shared<const Conditions>(std::move(conditions));
    return conditions_;
}

} // namespace cairn
