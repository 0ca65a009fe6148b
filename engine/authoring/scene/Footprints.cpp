#include "engine/authoring/scene/Footprints.h"

#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/strategies/strategies.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(cairn::Point, double, boost::geometry::cs::cartesian, x, y)

namespace cairn {
namespace {

/// A shape drawn exactly through centres or along the lines between them is moved this little, so that a wall one cell
/// thick always covers one cell, whatever the rounding.
constexpr Point nudge{-1.1e-6, -1.3e-6};

/// Works a shape out a row of centres at a time, so the time follows its outline and not its area.
class ShapeScanner {
public:
    ShapeScanner(std::span<const Point> points, bool closed, const Grid& grid, CellRect within)
        : grid_(grid), within_(within), step_(spacingOf(grid)) {
        edges_.reserve(points.size());
        for (std::size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index)
            edges_.emplace_back(points[index] + nudge, points[(index + 1) % points.size()] + nudge);
    }

    /// By the even-odd rule.
    void cover() {
        // Where columns are shifted, the even and the odd ones have their centres on different lines.
        const int parities = grid_.shiftsColumns() ? 2 : 1;
        for (int parity = 0; parity < parities; ++parity) {
            std::vector<std::pair<int, double>> crossings;
            for (const auto& [from, to] : edges_) {
                const auto [top, bottom] = std::minmax(from.y, to.y);
                for (int y = rowNear(top - 1); y < rowNear(bottom + 2); ++y)
                    if (const double line = grid_.centre({parity, y}).y; top <= line && line < bottom)
                        crossings.emplace_back(y, from.x + (to.x - from.x) * (line - from.y) / (to.y - from.y));
            }
            std::ranges::sort(crossings);
            for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
                const int y = crossings[index].first;
                const double start = grid_.centre({0, y}).x;
                const int first = columnFrom(crossings[index].second - start),
                          end = columnFrom(crossings[index + 1].second - start);
                if (parities == 1 && first < end) result_.covered.push_back({{first, y}, end - first});
                for (int x = first + ((first + parity) & 1); parities == 2 && x < end; x += 2)
                    result_.covered.push_back({{x, y}});
            }
        }
        std::ranges::sort(result_.covered, {}, rowOrder);
    }

    void cut() {
        const double reach = grid_.shiftsColumns() ? 1.5 : 1; // in rows, to the lowest neighbour
        for (const Segment& edge : edges_) {
            const auto& [from, to] = edge;
            const auto [top, bottom] = std::minmax(from.y, to.y);
            for (int y = rowNear(top - 1); y < rowNear(bottom + 2); ++y) {
                if ((y + reach) * step_.y < top || y * step_.y > bottom) continue;
                // The part of the edge that a line from this row to a neighbour could meet.
                const auto xAt = [&](double line, const Point& otherwise) {
                    return bottom - top < 1e-9
                               ? otherwise.x
                               : std::lerp(from.x, to.x, std::clamp((line - from.y) / (to.y - from.y), 0.0, 1.0));
                };
                const double one = xAt(y * step_.y - 0.5, from), other = xAt(y * step_.y + 1.5, to);
                for (int x = columnFrom(std::min(one, other) - 1.5); x < columnFrom(std::max(one, other) + 1); ++x)
                    cutSidesOf({x, y}, edge);
            }
        }
        std::ranges::sort(result_.cut);
        result_.cut.erase(std::ranges::unique(result_.cut).begin(), result_.cut.end());
    }

    WallFootprint take() { return std::move(result_); }

private:
    using Segment = boost::geometry::model::segment<Point>;

    static std::pair<int, int> rowOrder(const WallFootprint::Run& run) { return {run.first.y, run.first.x}; }
    int rowNear(double y) const {
        return static_cast<int>(std::clamp<double>(std::floor(y / step_.y), within_.top, within_.bottom));
    }
    int columnFrom(double x) const {
        return static_cast<int>(std::clamp<double>(std::ceil(x / step_.x), within_.left, within_.right));
    }

    bool isCovered(Cell cell) const {
        const auto after = std::ranges::upper_bound(result_.covered, std::pair(cell.y, cell.x), {}, rowOrder);
        if (after == result_.covered.begin()) return false;
        const WallFootprint::Run& run = *std::prev(after);
        return run.first.y == cell.y && cell.x < run.first.x + run.length;
    }

    void cutSidesOf(Cell cell, const Segment& edge) {
        const Point here = grid_.centre(cell), along = edge.second - edge.first;
        const auto sideOfEdge = [&](Point point) {
            return along.x * (point.y - edge.first.y) - along.y * (point.x - edge.first.x);
        };
        for (int side = 0; side < grid_.sideCount() / 2; ++side) {
            const Cell next = grid_.neighbour(cell, side);
            const Point there = grid_.centre(next);
            if (sideOfEdge(here) * sideOfEdge(there) <= 0 && !isCovered(cell) && !isCovered(next) &&
                boost::geometry::intersects(Segment(here, there), edge))
                result_.cut.emplace_back(cell, side);
        }
    }

    const Grid& grid_;
    CellRect within_;
    Point step_; ///< from one column, and one row, to the next
    std::vector<Segment> edges_;
    WallFootprint result_;
};

} // namespace

WallFootprint footprintOf(std::span<const Point> points, Tracing tracing, const Grid& grid, CellRect within) {
    if (!std::ranges::all_of(points, [](Point point) { return std::abs(point.x) < 1e12 && std::abs(point.y) < 1e12; }))
        return {};
    ShapeScanner scanner(points, tracing != Tracing::Line, grid, within);
    if (tracing != Tracing::Line) scanner.cover();
    if (tracing != Tracing::Inside) scanner.cut();
    return scanner.take();
}

} // namespace cairn
