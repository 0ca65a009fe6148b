#pragma once

#include "engine/runtime/graph/OpenGraph.h"

#include <cairn/Properties.h>

namespace cairn {

inline constexpr double usualSmoothing = 0.5;
/// For exact positions, which have no stairs of cells to lose.
inline constexpr double usualExactSmoothing = 0.25;

/// A point of a line where the agent halts.
struct LineStop {
    int point = 0;                     ///< an index into the line's points
    double wait = 0;                   ///< seconds
    std::optional<double> facing = {}; ///< degrees clockwise from +x, seen from above
    Properties properties = {};
    std::map<std::string, std::string> unknown = {}; ///< keys of its file that this release does not know
    bool operator==(const LineStop&) const = default;
};

/// A line that somebody drew for an agent to follow.
struct DrawnLine {
    std::vector<Place> points;
    bool loop = false;          ///< goes on to the first point again
    double tolerance = 1.5;     ///< how far the path may stray, in cells, seen from above
    double heightTolerance = 2; ///< the same up and down, in steps of z
    bool rounded = false;       ///< also wants a curve, with corners rounded wherever that can be walked
    std::vector<LineStop> stops = {};
    double smoothing = usualSmoothing; ///< how much wobble it loses, in cells; `tolerance` limits that
    bool operator==(const DrawnLine&) const = default;
};

/// The stop on one of a line's points, or null.
template <class Line>
auto stopAt(Line& line, std::size_t point) -> decltype(line.stops.data()) {
    for (auto& stop : line.stops)
        if (static_cast<std::size_t>(stop.point) == point) return &stop;
    return nullptr;
}

/// For each of the line's points, whether it has a stop.
std::vector<bool> pointsWithStops(const DrawnLine& line);

/// Whether the agent can pass through a point, on a surface near enough to its `z`.
bool fitsLine(const OpenGraph& view, const DrawnLine& line, const Place& point);

/// The points of each leg, from one kept point to the next. An inner point is kept if it fits the line or has a stop.
std::vector<std::vector<Place>> splitIntoLegs(const OpenGraph& view, const DrawnLine& line);

/// The surfaces that a leg may use and still count as following its line.
class Corridor {
public:
    /// The agent must be able to stand on both ends of the leg.
    Corridor(const NavGraph& graph, const DrawnLine& line, const std::vector<Place>& leg);

    bool nearLine(NodeId node) const { return withinReach(graph_->grid().centre(cellOf(node)), centres_, tolerance_); }
    bool nearHeight(NodeId node) const {
        const int top = graph_->surface(node).gap.top;
        return top >= lowest_ && top <= highest_;
    }
    bool operator()(NodeId node) const { return nearHeight(node) && nearLine(node); }

private:
    const NavGraph* graph_;
    std::vector<Point> centres_;
    double tolerance_;
    double lowest_ = -maxHeight;
    double highest_ = maxHeight;
};

} // namespace cairn
