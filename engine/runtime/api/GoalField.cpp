#include "engine/runtime/api/QueryTranslator.h"
#include "engine/runtime/queries/FlowField.h"

#include <cairn/Questions.h>

namespace cairn {
namespace {

NodeId surfaceInField(const Navigator& navigator, const Location& location) {
    const Translator translator(navigator);
    return translator.graph().surfaceAt(translator.place(location));
}

Waypoint arrivalBy(const Navigator& navigator, const Edge& edge) {
    return detail::Access::dataOf(navigator).waypoint(detail::Access::graphOf(navigator)->spot(edge.target()),
                                                      edge.kind());
}

} // namespace

GoalField::GoalField(Navigator navigator, std::shared_ptr<const FlowField> field)
    : navigator_(std::move(navigator)), field_(std::move(field)) {}

GoalField::GoalField(const Navigator& navigator, std::span<const Location> goals, const Situation& situation)
    : GoalField(answerTo(navigator, FieldQuestion{{goals.begin(), goals.end()}, situation}).field.value()) {}

GoalField GoalField::updated(const Navigator& navigator, const Situation& situation) const {
    return updated(navigator, goals(), situation);
}

GoalField GoalField::updated(const Navigator& navigator, std::span<const Location> goals,
                             const Situation& situation) const {
    return answerTo(navigator, FieldQuestion{{goals.begin(), goals.end()}, situation, *this}).field.value();
}

std::vector<Location> GoalField::goals() const {
    return {field_->query().goals.begin(), field_->query().goals.end()};
}

void GoalField::forEachSurface(const std::function<void(Spot, double cost)>& visit) const {
    field_->graph()->forEachNode([&](NodeId node) {
        if (const Cost cost = field_->costAt(node); cost != noCost) visit(field_->graph()->spot(node), costValue(cost));
    });
}

std::optional<double> GoalField::costFrom(const Location& from) const {
    const Cost cost = field_->stepFrom(surfaceInField(navigator_, from)).cost;
    return cost == noCost ? std::nullopt : std::optional(costValue(cost));
}

std::optional<Waypoint> GoalField::nextFrom(const Location& from) const {
    const Edge* edge = field_->stepFrom(surfaceInField(navigator_, from)).edge;
    return edge ? std::optional(arrivalBy(navigator_, *edge)) : std::nullopt;
}

std::vector<Waypoint> GoalField::pathFrom(const Location& from) const {
    const NodeId start = surfaceInField(navigator_, from);
    FlowField::Step step = field_->stepFrom(start);
    if (step.cost == noCost) return {};
    std::vector<Waypoint> points{QueryTranslator(navigator_).waypoint(start)};
    for (; step.edge; step = field_->stepFrom(step.edge->target()))
        points.push_back(arrivalBy(navigator_, *step.edge));
    return points;
}

} // namespace cairn
