#include "engine/runtime/api/TurnQuestions.h"
#include "engine/runtime/graph/Obstacle.h"

namespace cairn {
namespace {

FoundPath outOfRange(const Place& place) {
    return {PathStatus::Unreachable, {}, 0, cellText(place.cell()) + " is out of range"};
}

} // namespace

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
    if (data_->byTurns) return pathInRangeByTurns(*data_, location, smooth);
    if (data_->surfaces.empty()) return outOfRange(place);
    const RangeQuestion& asked = data_->question;
    FoundPath path = data_->navigator.findPath(asked.from, location,
                                               {.closed = asked.situation.closed,
                                                .smooth = smooth,
                                                .conditions = asked.situation.conditions,
                                                .maxCost = asked.maxCost,
                                                .heading = asked.heading});
    if (path.status == PathStatus::Unreachable) return outOfRange(place);
    return path;
}

} // namespace cairn
