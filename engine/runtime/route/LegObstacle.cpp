#include "engine/runtime/route/LegObstacle.h"

#include "engine/runtime/grid/LineWalk.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// Walks a line while keeping every floor that the agent could be on.
class LineFollower {
public:
    LineFollower(const OpenGraph& view, const DrawnLine& line, const std::vector<Place>& leg)
        : view_(view), graph_(view.graph()), line_(line), floors_{view.nodeAt(leg.front())} {
        if (view.nodeAt(leg.back()) != noNode) corridor_.emplace(graph_, line, leg);
    }

    NodeId node() const { return floors_.front(); }

    /// A line along a hex border may keep to either side of it, so the side that gets farther speaks.
    std::optional<Obstacle> follow(Cell from, Cell to, const std::function<void(Cell)>& looksAt) {
        const std::vector<NodeId> start = floors_;
        const std::optional<Flight> flightAtStart = flight_;
        std::optional<Obstacle> farthest;
        std::vector<NodeId> farthestFloors;
        double farthestAt = -1;
        for (const Lean lean : {Lean::Left, Lean::Right}) {
            floors_ = start;
            flight_ = flightAtStart;
            std::optional<Obstacle> obstacle;
            LineWalk::Crossing crossing;
            for (LineWalk cells(graph_.grid(), from, to, lean); !cells.done() && !obstacle;) {
                looksAt(cells.cell());
                crossing = cells.next();
                obstacle = cross(crossing, cells.cell());
            }
            if (!obstacle) return std::nullopt;
            if (crossing.at <= farthestAt) continue;
            farthest = obstacle;
            farthestAt = crossing.at;
            farthestFloors = floors_;
        }
        floors_ = std::move(farthestFloors);
        return farthest;
    }

private:
    /// A move of several cells, which the line follows until it has come as far.
    struct Flight {
        NodeId landing;
        Point direction;
        Obstacle otherwise;
    };

    std::optional<Obstacle> cross(const LineWalk::Crossing& crossing, Cell next) {
        if (flight_) return fly(next);
        if (view_.halts(node())) return haltHere();
        std::optional<Obstacle> obstacle = walk(crossing, next);
        if (!obstacle) return std::nullopt;
        for (const NodeId from : floors_)
            for (const Edge& edge : graph_.edges(from)) {
                const Point way = graph_.grid().centre(cellOf(edge.target())) - graph_.grid().centre(cellOf(from));
                const double length = distance(way, {});
                if (edge.kind() == MoveKind::Link || length < 1.5 ||
                    dot(way, graph_.grid().towards(crossing.side)) < 0.99 * length || !view_.allows(from, edge) ||
                    (corridor_ && !(*corridor_)(edge.target())))
                    continue;
                flight_ = Flight{edge.target(), way * (1 / length), *obstacle};
                return std::nullopt;
            }
        return obstacle;
    }

    std::optional<Obstacle> fly(Cell next) {
        const Point left = graph_.grid().centre(cellOf(flight_->landing)) - graph_.grid().centre(next);
        if (dot(left, flight_->direction) > 0.25) return std::nullopt;
        const Flight ended = *std::exchange(flight_, std::nullopt);
        const NodeId node = view_.nodeAt({next.x, next.y, graph_.spot(ended.landing).z});
        if (node == noNode) return ended.otherwise;
        floors_ = {node};
        return std::nullopt;
    }

    std::optional<Obstacle> walk(const LineWalk::Crossing& crossing, Cell next) {
        if (crossing.corner) {
            if (enter(next)) return std::nullopt;
            const Cell here = cellOf(node());
            const Cell first = graph_.grid().neighbour(here, crossing.side);
            const Cell second = graph_.grid().neighbour(here, (crossing.side + 1) % 4);
            if (!enter(first) && !enter(second)) {
                auto ahead = obstacleAt(view_, {next.x, next.y, graph_.spot(node()).z});
                return ahead ? ahead : whyNot(first);
            }
        }
        if (enter(next)) return std::nullopt;
        return whyNot(next);
    }

    bool enter(Cell cell) {
        std::vector<NodeId> reached;
        for (int floor = 0; floor < graph_.floorCount(cell); ++floor) {
            const NodeId target = nodeId(cell, floor);
            const auto leads = [&](NodeId from) { return !view_.halts(from) && view_.edgeBetween(from, target); };
            if (std::ranges::any_of(floors_, leads) && (!corridor_ || (*corridor_)(target))) reached.push_back(target);
        }
        if (reached.empty()) return false;
        const int height = graph_.spot(node()).z;
        std::ranges::stable_sort(reached, {}, [&](NodeId floor) { return std::abs(graph_.spot(floor).z - height); });
        floors_ = std::move(reached);
        return true;
    }

    Obstacle haltHere() const {
        return {Obstacle::Kind::Closed, graph_.spot(node()),
                graph_.agent() + " must halt at " + cellText(cellOf(node()))};
    }

    Obstacle whyNot(Cell cell) const {
        if (view_.halts(node())) return haltHere();
        if (auto obstacle = obstacleTowards(view_, node(), cell)) return *obstacle;
        // A move exists, so it must leave the corridor.
        NodeId target = nodeId(cell, 0);
        for (const Edge& edge : graph_.edges(node()))
            if (cellOf(edge.target()) == cell) target = edge.target();
        const Spot spot = graph_.spot(target);
        if (corridor_ && !corridor_->nearLine(target))
            return {Obstacle::Kind::OffLine, spot,
                    cellText(cell) + " is more than the tolerance of " + numberText(line_.tolerance) +
                        " from the line"};
        return {Obstacle::Kind::OffLine, spot,
                "height " + std::to_string(spot.z) + " at " + cellText(cell) + " is more than " +
                    numberText(line_.heightTolerance) + " off the line's floor"};
    }

    const OpenGraph& view_;
    const NavGraph& graph_;
    const DrawnLine& line_;
    std::optional<Corridor> corridor_;
    std::optional<Flight> flight_;
    std::vector<NodeId> floors_; ///< in the cell reached so far, the nearest in height first
};

} // namespace

Obstacle firstObstacleOnLeg(const OpenGraph& view, const DrawnLine& line, const std::vector<Place>& leg,
                            const std::function<void(Cell)>& looksAt) {
    const NavGraph& graph = view.graph();
    LineFollower follower(view, line, leg);
    for (std::size_t i = 1; i < leg.size(); ++i)
        if (auto obstacle = follower.follow(leg[i - 1].cell(), leg[i].cell(), looksAt)) return *obstacle;
    if (auto obstacle = obstacleAt(view, leg.back())) return *obstacle;
    const Spot end = graph.spot(view.nodeAt(leg.back()));
    return {Obstacle::Kind::OffLine, end,
            "the line reaches " + cellText(end.cell()) + " at height " + std::to_string(graph.spot(follower.node()).z) +
                ", but its point is on the floor at " + std::to_string(end.z)};
}

std::vector<Place> lineBeforeObstacle(const OpenGraph& view, const DrawnLine& line, const std::vector<Place>& leg) {
    LineFollower follower(view, line, leg);
    std::vector<Place> part{leg.front()};
    for (std::size_t i = 1; i < leg.size(); ++i) {
        if (follower.follow(leg[i - 1].cell(), leg[i].cell(), [](Cell) {})) break;
        if (i + 1 < leg.size()) part.push_back(leg[i]);
    }
    part.push_back(placeOf(view.graph().spot(follower.node())));
    return part;
}

} // namespace cairn
