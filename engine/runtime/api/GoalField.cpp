#include "engine/runtime/api/QueryTranslator.h"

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
    : navigator_(navigator),
      field_(std::make_shared<const FlowField>(
          flowField(detail::Access::graphOf(navigator), QueryTranslator(navigator, situation).fieldQuery(goals)))) {}

GoalField GoalField::updated(const Navigator& navigator, const Situation& situation) const {
    FieldQuery query = QueryTranslator(navigator, situation).fieldQuery(*field_);
    return QueryTranslator::wrap(navigator,
                                 flowField(detail::Access::graphOf(navigator), std::move(query), field_.get()));
}

GoalField GoalField::updated(const Navigator& navigator, std::span<const Location> goals,
                             const Situation& situation) const {
    FieldQuery query = QueryTranslator(navigator, situation).fieldQuery(goals);
    return QueryTranslator::wrap(navigator,
                                 flowField(detail::Access::graphOf(navigator), std::move(query), field_.get()));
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
