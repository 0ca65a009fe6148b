#include "engine/runtime/api/Questions.h"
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
    PathResult result;
    result.path = data_->paths.pathTo(view, view.nodeAt(place));
    if (!result.hasPath()) return {PathStatus::Unreachable, {}, 0, cellText(place.cell()) + " is out of range"};
    result.status = PathStatus::Ok;
    // Either would move the cells on which the turns end.
    if (!data_->byTurns) straighten(view, result.path);
    if (!data_->byTurns && smooth) result.smooth = smoothPath(view, result.path);
    return translator.answer(result);
}

} // namespace cairn
