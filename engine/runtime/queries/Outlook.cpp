#include "engine/runtime/queries/Outlook.h"

#include <bit>

namespace cairn {

Outlook::Outlook(const Sight& sight, NodeId eye, CellRect cells)
    : sight_(sight), grid_(sight.graph().grid()), eye_(eye), height_(sight.eyeOver(eye)),
      origin_(grid_.axial(cellOf(eye))) {
    for (const int y : {cells.top, cells.bottom - 1}) {
        for (const int x : {cells.left, cells.right - 1}) {
            const Axial corner = grid_.axial({x, y});
            box_ = box_.united(CellRect::of({corner.q, corner.r}));
        }
    }
    box_ = box_.grown(1); // a line may touch a hex that lies beyond both of its ends
    known_.reserve(box_.area());
}

bool Outlook::prepare(std::size_t cells) {
    known_.resize(std::min(box_.area(), known_.size() + cells));
    return known_.size() == box_.area();
}

bool Outlook::sees(NodeId to) {
    return grid_.isHex() ? follow<3>(to) : follow<2>(to);
}

bool Outlook::getsThrough(Passage passage, NodeId to) {
    const Cell cell = grid_.cellOf({box_.left + passage.index % box_.width(), box_.top + passage.index / box_.width()});
    Known& known = known_[passage.index];
    if (!passage.keepsTo(known.air)) {
        if (sight_.stopIn(cell, passage.heightIn, passage.heightOut, eye_, to)) return false;
        known = {sight_.clearAir(cell, passage.heightIn).value_or(known.air), sight_.walledSides(cell)};
    }
    const auto stops = [&](unsigned side, double height) {
        return (known.walledSides & side) != 0 && sight_.stopOnSide(cell, std::countr_zero(side), height);
    };
    return !stops(passage.sideIn, passage.heightIn) && !stops(passage.sideOut, passage.heightOut);
}

/// Crosses the cells that `LineWalk` does, but counts in one unit for all sides, and goes round a corner by one way.
template <std::size_t Exits>
bool Outlook::follow(NodeId to) {
    constexpr bool isHex = Exits == 3;
    const auto doubledDot = [](Axial a, Axial b) -> std::int64_t {
        return 2 * (a.q * b.q + a.r * b.r) + (isHex ? a.q * b.r + a.r * b.q : 0);
    };
    const Axial way = grid_.axial(cellOf(to)) - origin_;

    // Of each two opposite sides, the line leaves cells only by one. Its whole length is `length` units.
    std::array<Axial, Exits> steps{};
    std::array<int, Exits> strides{};
    std::array<unsigned, Exits> bits{}, bitsBeyond{};
    std::array<std::int64_t, Exits> towards{}, due{};
    std::int64_t length = 1;
    for (std::size_t exit = 0; exit < Exits; ++exit) {
        const Axial step = grid_.offset(static_cast<int>(exit));
        const std::int64_t along = doubledDot(way, step);
        steps[exit] = along < 0 ? Axial() - step : step;
        strides[exit] = steps[exit].r * box_.width() + steps[exit].q;
        bits[exit] = 1U << (along < 0 ? exit + Exits : exit);
        bitsBeyond[exit] = 1U << (along < 0 ? exit : exit + Exits);
        towards[exit] = std::abs(along);
        length *= std::max<std::int64_t>(towards[exit], 1);
    }
    std::array<std::array<std::int64_t, Exits>, Exits> delays{}; // that leaving by one exit adds to each
    for (std::size_t exit = 0; exit < Exits; ++exit) {
        due[exit] = towards[exit] == 0 ? 2 * length : 1;
        for (std::size_t other = 0; other < Exits && towards[exit] != 0; ++other)
            due[exit] *= other == exit ? 1 : std::max<std::int64_t>(towards[other], 1);
        for (std::size_t taken = 0; taken < Exits && towards[exit] != 0; ++taken)
            delays[taken][exit] = due[exit] * doubledDot(steps[taken], steps[exit]);
    }

    const double last = sight_.eyeOver(to), slope = (last - height_) / static_cast<double>(length);
    const int end = indexOf(origin_ + way);
    Passage passage{.index = indexOf(origin_), .heightIn = height_};
    unsigned corners = 0; // a bit for each crossing, the latest lowest
    while (true) {
        std::size_t exit = 0;
        std::int64_t soonest = due[0];
        bool tied = false;
        for (std::size_t other = 1; other < Exits; ++other) {
            tied = due[other] == soonest || (tied && due[other] > soonest);
            exit = due[other] < soonest ? other : exit;
            soonest = std::min(soonest, due[other]);
        }
        const bool arrived = passage.index == end;
        corners = corners << 1 | (tied && !arrived ? 1 : 0);
        passage.heightOut = arrived ? last : height_ + slope * static_cast<double>(soonest);
        passage.sideOut = arrived ? 0 : bits[exit];
        const Known known = known_[passage.index];
        if (!passage.keepsTo(known.air) || (known.walledSides & (passage.sideIn | passage.sideOut)) != 0) [[unlikely]] {
            // Next to a corner, the other way round may be open.
            if (!getsThrough(passage, to)) return (corners & 7) != 0 && sight_.sees(eye_, to);
        }
        if (arrived) return true;
        passage.index += strides[exit];
        passage.sideIn = bitsBeyond[exit];
        passage.heightIn = passage.heightOut;
        for (std::size_t each = 0; each < Exits; ++each)
            due[each] += delays[exit][each];
    }
}

} // namespace cairn
