#include "engine/authoring/edit/objects/RouteStroke.h"

#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

constexpr double anchorSpacing = 5;     // cells
constexpr double cornerDepth = 0.9;     // cells off the straight line; less is a shaky hand
constexpr std::size_t longestGraze = 3; // cells; beyond that, the stroke has really moved to other ground

} // namespace

RouteStroke::RouteStroke(LevelPtr level, const Mobility& mobility, Spot start, std::optional<int> slice)
    : level_(std::move(level)), mobility_(mobility), slice_(slice), trace_{{start, true, true}} {}

Gap RouteStroke::gapAt(Spot spot) const {
    const ColumnView column = level_->columns.at(spot.cell());
    return column.empty() ? Gap{clampedHeight(spot.z)} : gapAbove(column, floorAt(column, spot.z));
}

RouteStroke::Trace RouteStroke::stepInto(Cell cell) const {
    const auto footing = std::find_if(trace_.rbegin(), trace_.rend(), [](const Trace& t) { return t.grounded; });
    const Spot last = footing->spot;
    const ColumnView column = level_->columns.at(cell);
    const Gap here = gapAt(last);

    std::optional<std::pair<bool, int>> best;
    Trace next{{cell.x, cell.y, last.z}, false};
    for (std::size_t floor = 0; floor < column.size(); ++floor) {
        const MoveVerdict verdict = classifyMove(mobility_, here, gapAbove(column, floor));
        const std::pair rank(!verdict.onFoot() && isCut(column[floor], slice_), std::abs(column[floor].top - last.z));
        if (!verdict.possible() || (best && *best <= rank)) continue;
        best = rank;
        next = {{cell.x, cell.y, column[floor].top}};
    }
    if (!best && !column.empty() && static_cast<std::size_t>(footing - trace_.rbegin()) >= longestGraze)
        return {level_->spotOf(placeOf(next.spot))};
    return next;
}

/// If the stroke has just dropped off a floor that goes on in `cell`, it stays on that floor instead.
void RouteStroke::grazePitBefore(Cell cell) {
    const ColumnView column = level_->columns.at(cell);
    for (auto pit = trace_.end() - 1; !pit->clicked && trace_.end() - pit <= std::ptrdiff_t{longestGraze}; --pit) {
        const Trace& rim = *(pit - 1);
        if (!rim.grounded || rim.spot.z - pit->spot.z <= mobility_.step) continue;
        const int floor = floorAt(column, rim.spot.z);
        if (floor < 0 || !classifyMove(mobility_, gapAt(rim.spot), gapAbove(column, floor)).onFoot()) continue;
        for (Trace& grazed : std::span(pit, trace_.end())) {
            grazed.spot.z = rim.spot.z;
            grazed.grounded = false;
        }
        return;
    }
}

/// If the stroke has just crossed a gap that the agent can leap, it lands in `cell` instead of going through the gap.
std::optional<RouteStroke::Trace> RouteStroke::leapInto(Cell cell) {
    const ColumnView column = level_->columns.at(cell);
    if (column.empty() || mobility_.size > 1 || mobility_.radius > 0) return std::nullopt;
    for (auto gap = trace_.end() - 1; !gap->clicked && trace_.end() - gap <= mobility_.leap; --gap) {
        Trace& rim = *(gap - 1);
        const int floor = floorAt(column, rim.spot.z), top = column[floor].top;
        const std::span between(gap, trace_.end());
        const auto isGap = [&](const Trace& over) {
            const int z = over.grounded ? over.spot.z : level_->spotOf(placeOf(over.spot)).z;
            return level_->columns.at(over.spot.cell()).empty() || z < std::min(top, rim.spot.z) - mobility_.step;
        };
        if (!rim.grounded || isCut(column[floor], slice_) || !std::ranges::all_of(between, isGap) ||
            !classifyMove(mobility_, gapAt(rim.spot), gapAbove(column, floor)).possible())
            continue;
        for (Trace& over : between) {
            over.spot.z = rim.spot.z;
            over.grounded = false;
        }
        rim.leapEnd = true;
        return Trace{.spot = {cell.x, cell.y, top}, .leapEnd = true};
    }
    return std::nullopt;
}

void RouteStroke::follow(Cell cell, bool freehand) {
    for (LineWalk walk(level_->grid, trace_.back().spot.cell(), cell); !walk.done();) {
        walk.next();
        const std::optional<Trace> landing = leapInto(walk.cell());
        if (!landing && !stepInto(walk.cell()).grounded) grazePitBefore(walk.cell());
        trace_.push_back(landing ? *landing : stepInto(walk.cell()));
        trace_.back().freehand = freehand;
    }
}

void RouteStroke::dragTo(Cell cell) {
    follow(cell, true);
}

void RouteStroke::clickAt(Cell cell, std::optional<int> seen) {
    follow(cell, false);
    Trace& end = trace_.back();
    end.clicked = true;
    // A click is no graze: if the floor does not lead there, the designer still meant the surface that they saw.
    if (!end.grounded && seen) {
        end.spot.z = *seen;
        end.grounded = true;
    }
}

void RouteStroke::removeLastPoint() {
    const std::vector<Place> kept = points();
    if (kept.size() < 2) return;
    do {
        trace_.pop_back();
    } while (trace_.size() > 1 && placeOf(trace_.back().spot) != kept[kept.size() - 2]);
}

void RouteStroke::keepCorners(std::size_t first, std::size_t last, std::vector<bool>& kept) const {
    const auto centre = [&](std::size_t i) { return level_->grid.centre(trace_[i].spot.cell()); };
    std::size_t corner = first;
    double deepest = cornerDepth;
    for (std::size_t i = first + 1; i < last; ++i) {
        const double depth = distanceToSegment(centre(i), centre(first), centre(last));
        if (depth <= deepest) continue;
        deepest = depth;
        corner = i;
    }
    if (corner == first) {
        const auto pieces = static_cast<std::size_t>(std::ceil(distance(centre(first), centre(last)) / anchorSpacing));
        for (std::size_t piece = 1; piece < pieces; ++piece)
            kept[first + (last - first) * piece / pieces] = true;
        return;
    }
    kept[corner] = true;
    keepCorners(first, corner, kept);
    keepCorners(corner, last, kept);
}

std::vector<Place> RouteStroke::points() const {
    std::vector<bool> kept(trace_.size());
    kept.back() = true;
    for (std::size_t i = 0; i < trace_.size(); ++i) {
        const bool climbs = i > 0 && trace_[i].freehand && trace_[i].spot.z != trace_[i - 1].spot.z;
        if (trace_[i].clicked || climbs || (trace_[i].leapEnd && trace_[i].freehand)) kept[i] = true;
        // Both ends of a jump or drop are kept, so that the route makes it where it was drawn.
        if (climbs && std::abs(trace_[i].spot.z - trace_[i - 1].spot.z) > mobility_.step) kept[i - 1] = true;
    }
    for (std::size_t first = 0, last = 1; last < trace_.size(); ++last) {
        if (!kept[last]) continue;
        if (trace_[last].freehand) keepCorners(first, last, kept);
        first = last;
    }
    std::vector<Place> result;
    for (std::size_t i = 0; i < trace_.size(); ++i)
        if (kept[i]) result.push_back(placeOf(trace_[i].spot));
    return result;
}

} // namespace cairn
