#include "engine/runtime/api/TurnQuestions.h"
#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/search/Straighten.h"

namespace cairn {

Range::Range(std::shared_ptr<const detail::RangeData> data) : data_(std::move(data)) {}

const std::vector<InRange>& Range::surfaces() const {
    return data_->surfaces;
}

FoundPath Range::pathTo(const Location& location, bool smooth) const {
    const Translator translator(data_->navigator);
    const OpenGraph view = viewOf(translator.graph(), data_->query);
    const Place place = translator.place(location);
    if (const auto obstacle = obstacleAt(view, data_->query.from))
        return {PathStatus::StartBlocked, {}, 0, obstacle->text};
    if (const auto obstacle = obstacleAt(view, place)) return {PathStatus::GoalBlocked, {}, 0, obstacle->text};
    if (data_->byTurns) return pathInRangeByTurns(*data_, view.nodeAt(place), smooth);
    PathResult result;
    result.path = data_->paths.pathTo(view, view.nodeAt(place));
    if (!result.hasPath()) return {PathStatus::Unreachable, {}, 0, cellText(place.cell()) + " is out of range"};
    result.status = PathStatus::Ok;
    straighten(view, result.path);
    if (smooth) result.smooth = smoothPath(view, result.path);
    if (!smooth) result.costs = result.path.runningCosts(view, data_->query.heading);
    return translator.answer(result);
}

} // namespace cairn
