#include "engine/authoring/timing/Timeline.h"

#include "engine/runtime/grid/LineWalk.h"
#include "engine/runtime/support/Text.h"

#include <numbers>

namespace cairn {
namespace {

double secondsACell(const NavGraph& graph, NodeId node) {
    const double penalty = node == noNode || graph.layers(node) == 0 ? 0 : penaltyValue(graph.terrainPenalty(node));
    return (1 + penalty / 10) / graph.mobility().speed;
}

Timeline::Moment startOf(const NavGraph& graph, const SmoothPath& path) {
    return {0, graph.grid().centre(path.points.front().cell()), path.points.front().z};
}

} // namespace

Timeline::Timeline(const NavGraph& graph, const SmoothPath& path) {
    if (!path.points.empty()) moments_.push_back(startOf(graph, path));
    for (std::size_t segment = 0; segment < path.moves.size(); ++segment)
        walk(graph, path, segment);
}

Timeline::Timeline(const NavGraph& graph, const RouteResult& route) : loops_(route.line.loop) {
    const SmoothPath& path = route.smooth;
    std::multimap<std::size_t, const LineStop*> stops;
    for (std::size_t index = 0; index < route.stopPoints.size(); ++index)
        stops.emplace(route.stopPoints[index], &route.line.stops[index]);
    if (!path.points.empty()) moments_.push_back(startOf(graph, path));
    for (std::size_t point = 0; point < path.points.size(); ++point) {
        if (point > 0) walk(graph, path, point - 1);
        for (auto [stop, end] = stops.equal_range(point); stop != end; ++stop) {
            Moment after = moments_.back();
            after.seconds += stop->second->wait;
            if (const std::optional<double> degrees = stop->second->facing)
                after.heading = {std::cos(*degrees * std::numbers::pi / 180),
                                 std::sin(*degrees * std::numbers::pi / 180)};
            moments_.push_back(after);
            if (point == 0) firstWait_ += stop->second->wait;
            if (point > 0 && point + 1 == path.points.size()) lastWait_ += stop->second->wait;
        }
    }
}

void Timeline::walk(const NavGraph& graph, const SmoothPath& path, std::size_t segment) {
    const Spot from = path.points[segment], to = path.points[segment + 1];
    const Point start = graph.grid().centre(from.cell()), along = graph.grid().centre(to.cell()) - start;
    const double cells = distance(along, {});
    const Point heading = cells > 0 ? along * (1 / cells) : moments_.back().heading;
    length_ += cells * graph.grid().cellSize;
    double done = 0;
    const auto pass = [&](double until, NodeId node, int z) {
        const double seconds = (until - std::exchange(done, until)) * cells * secondsACell(graph, node);
        moments_.push_back({moments_.back().seconds + seconds, start + along * until, z, heading});
    };
    NodeId node = graph.surfaceAt(placeOf(from));
    const NodeId end = graph.surfaceAt(placeOf(to));
    const Edge* link = path.moves[segment] == MoveKind::Link && node != noNode
                           ? OpenGraph(graph).edgeBetween(node, end, MoveKind::Link)
                           : nullptr;
    if (link) {
        moments_.push_back({moments_.back().seconds + costValue(link->cost()) / 10 / graph.mobility().speed,
                            start + along, to.z, heading});
        return;
    }
    if (!isOnFoot(path.moves[segment])) pass(0.5, node, from.z);
    for (LineWalk line(graph.grid(), from.cell(), to.cell()); isOnFoot(path.moves[segment]) && !line.done();) {
        const int z = node == noNode ? moments_.back().z : graph.spot(node).z;
        pass(line.next().at, node, z);
        node = graph.surfaceAt({line.cell().x, line.cell().y, z});
    }
    pass(1, end, to.z);
}

Timeline::Moment Timeline::at(double seconds) const {
    double time = period() > 0 ? std::fmod(seconds, period()) : 0;
    const bool returns = time > this->seconds();
    if (returns) time = 2 * this->seconds() - lastWait_ - time;
    const auto next = std::ranges::upper_bound(moments_, time, {}, &Moment::seconds);
    if (next == moments_.end() || next == moments_.begin()) return moments_.back();
    const Moment& last = *std::prev(next);
    const double share = (time - last.seconds) / (next->seconds - last.seconds);
    return {seconds, last.point + (next->point - last.point) * share, next->z,
            next->heading * (returns && last.point != next->point ? -1 : 1)};
}

std::string secondsText(double seconds) {
    if (seconds < 99.95) return numberText(seconds, 1) + " s";
    const auto whole = std::llround(seconds);
    return std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60);
}

std::string timingText(const Timeline& timeline) {
    return numberText(timeline.length(), 1) + " long, " + secondsText(timeline.seconds());
}

} // namespace cairn
