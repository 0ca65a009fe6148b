#include "engine/authoring/bake/Leaps.h"

namespace cairn {
namespace {

/// The layers under a leap in one cell, or nothing if the cell is no gap. `lower` is the lower end's top.
std::optional<LayerMask> passOver(const BakeWindow& window, Cell cell, int lower, int feet, int head) {
    const Span* under = nullptr;
    for (auto [index, end] = window.column(cell); index < end; ++index) {
        const Span& span = *window.spans[index];
        if (span.top <= feet)
            under = &span;
        else if (span.bottom < head)
            return std::nullopt;
    }
    if (!under) return 0;
    const Terrain ground = window.terrain->of(under->layers);
    if (ground.solid || (!ground.blocked && under->top >= lower - window.mobility.step)) return std::nullopt;
    return under->layers;
}

std::optional<BakeWindow::Move> leapBetween(const BakeWindow& window, BakeWindow::Index from, BakeWindow::Index to,
                                            int side, int cells) {
    const Gap here = window.surfaces[from].gap, there = window.surfaces[to].gap;
    if (!window.surfaces[to].stands() || !classifyMove(window.mobility, here, there).possible()) return std::nullopt;
    const auto [lower, feet] = std::minmax(here.top, there.top);
    const int head = feet + window.mobility.height;
    const Gap air{feet, static_cast<std::int16_t>(std::min<int>(head, sky))};
    BakeWindow::Move leap{to, MoveKind::Leap, cells};
    Cell cell = window.surfaces[from].cell();
    for (int travelled = 1;; ++travelled) {
        if (window.hasBarrier(cell, side, air)) return std::nullopt;
        if (travelled == cells) return leap;
        cell = window.grid.neighbour(cell, side);
        const auto under = passOver(window, cell, lower, feet, head);
        if (!under) return std::nullopt;
        leap.closers |= *under;
    }
}

} // namespace

void findLeaps(const BakeWindow& window, BakeWindow::Index from, int side, std::vector<BakeWindow::Move>& leaps) {
    // Ground that can be walked onto, with nothing over it, is no gap.
    if (const auto next = window.onFoot[side][from];
        next != BakeWindow::none && window.surfaces[next].gap.ceiling == sky)
        return;
    Cell cell = window.grid.neighbour(window.surfaces[from].cell(), side);
    for (int cells = 2; cells <= window.mobility.leap + 1; ++cells) {
        cell = window.grid.neighbour(cell, side);
        for (auto [to, end] = window.column(cell); to < end; ++to)
            if (const auto leap = leapBetween(window, from, to, side, cells)) leaps.push_back(*leap);
    }
}

} // namespace cairn
