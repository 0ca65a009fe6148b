#include "engine/runtime/route/FloorStroke.h"

#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

constexpr double bumpHeight = 1; // steps of z; what is higher or deeper gets a point, so that the route keeps its floor
constexpr std::size_t longestGraze = 3; // cells; beyond that, the stroke has really moved to other ground

/// The column must not be empty.
Gap gapNearest(const std::vector<Gap>& column, int z) {
    return column[floorNearest(static_cast<int>(column.size()), z, [&](int floor) { return column[floor].top; })];
}

} // namespace

FloorStroke::FloorStroke(const Grid& grid, GapsIn gapsIn, const Mobility& mobility, Spot start,
                         std::optional<int> slice)
    : grid_(grid), gapsIn_(std::move(gapsIn)), mobility_(mobility), slice_(slice), trace_{{start, true, true}},
      ink_{grid.centre(start.cell())} {}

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

void FloorStroke::follow(Cell cell, Point at, bool freehand) {
    const Point from = ink_.back();
    for (LineWalk walk(grid_, trace_.back().spot.cell(), cell); !walk.done();) {
        const double along = walk.next().at;
        const std::optional<Trace> landing = leapInto(walk.cell());
        if (!landing && !stepInto(walk.cell()).grounded) grazePitBefore(walk.cell());
        trace_.push_back(landing ? *landing : stepInto(walk.cell()));
        trace_.back().freehand = freehand;
        trace_.back().firstInk = ink_.size();
        ink_.push_back(walk.done() ? at : from + (at - from) * along);
    }
}

void FloorStroke::dragTo(Cell cell, std::optional<Point> at) {
    const Point point = at && grid_.cellAt(*at) == cell ? *at : grid_.centre(cell);
    if (cell != trace_.back().spot.cell())
        follow(cell, point, true);
    else if (trace_.back().clicked)
        ink_.back() = point; // a stroke sets out from the pointer, not from its cell's centre
    else if (point != ink_.back())
        ink_.push_back(point);
}

void FloorStroke::clickAt(Cell cell, std::optional<int> seen) {
    if (changedStorey_ && seen && cell == trace_.back().spot.cell() && *seen != trace_.back().spot.z) {
        trace_.push_back({.spot = trace_.back().spot, .firstInk = ink_.size()});
        ink_.push_back(grid_.centre(cell));
    }
    follow(cell, grid_.centre(cell), false);
    Trace& end = trace_.back();
    end.clicked = true;
    // A click is no graze: if the floor does not lead there, the designer still meant the surface that they saw.
    if (seen && (std::exchange(changedStorey_, false) || !end.grounded)) {
        end.spot.z = *seen;
        end.grounded = true;
    }
}

void FloorStroke::removeLastPoint(double smoothing) {
    const std::vector<std::size_t> kept = keptTraces(smoothing);
    if (kept.size() < 2) return;
    const std::size_t count = kept[kept.size() - 2] + 1;
    ink_.resize(trace_[count].firstInk);
    trace_.resize(count);
}

bool FloorStroke::isFixed(std::size_t index) const {
    const auto jumpsTo = [&](std::size_t i) {
        return i > 0 && i < trace_.size() && trace_[i].freehand &&
               std::abs(trace_[i].spot.z - trace_[i - 1].spot.z) > mobility_.step;
    };
    // Both ends of a jump or drop are kept, so that the route makes it where it was drawn.
    return trace_[index].clicked || trace_[index].leapEnd || jumpsTo(index) || jumpsTo(index + 1);
}

/// A corner lies anywhere in its cell, but a route turns at centres. A cell nearby may keep closer to the ink.
std::size_t FloorStroke::bestCorner(std::size_t before, std::size_t corner, std::size_t after) const {
    constexpr std::size_t reach = 2;
    const auto centre = [&](std::size_t i) { return grid_.centre(trace_[i].spot.cell()); };
    const auto misfit = [&](std::size_t by) {
        double sum = 0;
        for (std::size_t ink = trace_[before + 1].firstInk; ink < trace_[after].firstInk; ++ink) {
            const double away = std::min(distanceToSegment(ink_[ink], centre(before), centre(by)),
                                         distanceToSegment(ink_[ink], centre(by), centre(after)));
            sum += away * away * distance(ink_[ink - 1], ink_[ink]);
        }
        return sum;
    };
    std::size_t best = corner;
    double least = misfit(corner);
    for (std::size_t i = corner - std::min(reach, corner - before - 1); i <= corner + reach && i < after; ++i) {
        if (!trace_[i].grounded || trace_[i].spot.z != trace_[corner].spot.z) continue;
        if (const double other = misfit(i); other < least - 1e-9) {
            least = other;
            best = i;
        }
    }
    return best;
}

std::vector<std::size_t> FloorStroke::keptTraces(double smoothing) const {
    std::vector<InkPoint> line;
    std::vector<std::size_t> traceOf, kept;
    for (std::size_t i = 0; i < trace_.size(); ++i) {
        const Trace& trace = trace_[i];
        if (!trace.freehand && !trace.clicked && i + 1 < trace_.size() && !trace_[i + 1].freehand) continue;
        const std::size_t end = i + 1 < trace_.size() ? trace_[i + 1].firstInk : ink_.size();
        for (std::size_t ink = trace.firstInk; ink < end; ++ink) {
            line.push_back({ink_[ink], static_cast<double>(trace.spot.z), ink + 1 == end && isFixed(i)});
            traceOf.push_back(i);
        }
    }
    for (const std::size_t index : thinLine(line, {smoothing, bumpHeight}))
        if (kept.empty() || kept.back() != traceOf[index]) kept.push_back(traceOf[index]);
    for (std::size_t k = 1; k + 1 < kept.size(); ++k)
        if (!isFixed(kept[k])) kept[k] = bestCorner(kept[k - 1], kept[k], kept[k + 1]);
    return kept;
}

std::vector<Place> FloorStroke::points(double smoothing) const {
    std::vector<Place> result;
    for (const std::size_t index : keptTraces(smoothing))
        result.push_back(placeOf(trace_[index].spot));
    return result;
}

} // namespace cairn
