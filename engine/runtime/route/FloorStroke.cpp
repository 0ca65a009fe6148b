#include "engine/runtime/route/FloorStroke.h"

#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

constexpr double anchorSpacing = 5;     // cells
constexpr double cornerDepth = 0.9;     // cells off the straight line; less is a shaky hand
constexpr std::size_t longestGraze = 3; // cells; beyond that, the stroke has really moved to other ground

/// The column must not be empty.
Gap gapNearest(const std::vector<Gap>& column, int z) {
    return column[floorNearest(static_cast<int>(column.size()), z, [&](int floor) { return column[floor].top; })];
}

} // namespace

FloorStroke::FloorStroke(const Grid& grid, GapsIn gapsIn, const Mobility& mobility, Spot start,
                         std::optional<int> slice)
    : grid_(grid), gapsIn_(std::move(gapsIn)), mobility_(mobility), slice_(slice), trace_{{start, true, true}} {}

Gap FloorStroke::gapAt(Spot spot) const {
    const std::vector<Gap> column = gapsIn_(spot.cell());
    return column.empty() ? Gap{static_cast<std::int16_t>(std::clamp(spot.z, -maxHeight, maxHeight))}
                          : gapNearest(column, spot.z);
}

FloorStroke::Trace FloorStroke::stepInto(Cell cell) const {
    const auto footing = std::find_if(trace_.rbegin(), trace_.rend(), [](const Trace& t) { return t.grounded; });
    const Spot last = footing->spot;
    const std::vector<Gap> column = gapsIn_(cell);
    const Gap here = gapAt(last);

    std::optional<std::pair<bool, int>> best;
    Trace next{{cell.x, cell.y, last.z}, false};
    for (const Gap gap : column) {
        const MoveVerdict verdict = classifyMove(mobility_, here, gap);
        const std::pair rank(!verdict.onFoot() && isCut(gap), std::abs(gap.top - last.z));
        if (!verdict.possible() || (best && *best <= rank)) continue;
        best = rank;
        next = {{cell.x, cell.y, gap.top}};
    }
    if (!best && !column.empty() && static_cast<std::size_t>(footing - trace_.rbegin()) >= longestGraze)
        return {{cell.x, cell.y, gapNearest(column, last.z).top}};
    return next;
}

/// If the stroke has just dropped off a floor that goes on in `cell`, it stays on that floor instead.
void FloorStroke::grazePitBefore(Cell cell) {
    const std::vector<Gap> column = gapsIn_(cell);
    for (auto pit = trace_.end() - 1; !pit->clicked && trace_.end() - pit <= std::ptrdiff_t{longestGraze}; --pit) {
        const Trace& rim = *(pit - 1);
        if (!rim.grounded || rim.spot.z - pit->spot.z <= mobility_.step) continue;
        if (column.empty() || !classifyMove(mobility_, gapAt(rim.spot), gapNearest(column, rim.spot.z)).onFoot())
            continue;
        for (Trace& grazed : std::span(pit, trace_.end())) {
            grazed.spot.z = rim.spot.z;
            grazed.grounded = false;
        }
        return;
    }
}

/// If the stroke has just crossed a gap that the agent can leap, it lands in `cell` instead of going through the gap.
std::optional<FloorStroke::Trace> FloorStroke::leapInto(Cell cell) {
    const std::vector<Gap> column = gapsIn_(cell);
    if (column.empty() || mobility_.size > 1 || mobility_.radius > 0) return std::nullopt;
    for (auto gap = trace_.end() - 1; !gap->clicked && trace_.end() - gap <= mobility_.leap; --gap) {
        Trace& rim = *(gap - 1);
        const Gap landing = gapNearest(column, rim.spot.z);
        const int top = landing.top;
        const std::span between(gap, trace_.end());
        const auto isGap = [&](const Trace& over) {
            const int z = over.grounded ? over.spot.z : gapAt(over.spot).top;
            return gapsIn_(over.spot.cell()).empty() || z < std::min(top, rim.spot.z) - mobility_.step;
        };
        if (!rim.grounded || isCut(landing) || !std::ranges::all_of(between, isGap) ||
            !classifyMove(mobility_, gapAt(rim.spot), landing).possible())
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

void FloorStroke::follow(Cell cell, bool freehand) {
    for (LineWalk walk(grid_, trace_.back().spot.cell(), cell); !walk.done();) {
        walk.next();
        const std::optional<Trace> landing = leapInto(walk.cell());
        if (!landing && !stepInto(walk.cell()).grounded) grazePitBefore(walk.cell());
        trace_.push_back(landing ? *landing : stepInto(walk.cell()));
        trace_.back().freehand = freehand;
    }
}

void FloorStroke::dragTo(Cell cell) {
    follow(cell, true);
}

void FloorStroke::clickAt(Cell cell, std::optional<int> seen) {
    follow(cell, false);
    Trace& end = trace_.back();
    end.clicked = true;
    // A click is no graze: if the floor does not lead there, the designer still meant the surface that they saw.
    if (!end.grounded && seen) {
        end.spot.z = *seen;
        end.grounded = true;
    }
}

void FloorStroke::removeLastPoint() {
    const std::vector<Place> kept = points();
    if (kept.size() < 2) return;
    do {
        trace_.pop_back();
    } while (trace_.size() > 1 && placeOf(trace_.back().spot) != kept[kept.size() - 2]);
}

void FloorStroke::keepCorners(std::size_t first, std::size_t last, std::vector<bool>& kept) const {
    const auto centre = [&](std::size_t i) { return grid_.centre(trace_[i].spot.cell()); };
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

std::vector<Place> FloorStroke::points() const {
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
