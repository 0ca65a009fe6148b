#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace cairn {

enum class MoveKind : std::uint8_t { Walk, Step, Jump, Drop, Link };
inline constexpr std::array<std::string_view, 5> moveKindNames{"walk", "step", "jump", "drop", "link"};

/// Walks and steps go both ways at one cost, and a straight line may cross them.
constexpr bool isOnFoot(MoveKind kind) {
    return kind <= MoveKind::Step;
}

/// What an agent's body can do. Heights are in steps of z.
struct Mobility {
    int height = 2; ///< headroom needed, at least 1
    int step = 1;   ///< 0 to `height`
    int jump = 2;
    int drop = 3;
    int radius = 0; ///< cells kept clear of walls
    double stepCost = 0;
    double jumpCost = 20;
    double dropCost = 5;

    double surcharge(MoveKind kind) const {
        return kind == MoveKind::Step   ? stepCost
               : kind == MoveKind::Jump ? jumpCost
               : kind == MoveKind::Drop ? dropCost
                                        : 0;
    }
    bool operator==(const Mobility&) const = default;
};

inline constexpr std::int16_t sky = 32767;

/// The air over a surface.
struct Gap {
    std::int16_t top = 0; ///< the surface's own height
    std::int16_t ceiling = sky;
    bool operator==(const Gap&) const = default;
};

/// The air that two gaps have in common.
constexpr int headroom(Gap a, Gap b) {
    constexpr int unlimited = 1 << 20;
    const int ceiling = std::min(a.ceiling, b.ceiling);
    return ceiling == sky ? unlimited : ceiling - std::max(a.top, b.top);
}

enum class Hindrance : std::uint8_t { None, TooHigh, TooDeep, NoHeadroom };

struct MoveVerdict {
    MoveKind kind = MoveKind::Walk;
    Hindrance hindrance = Hindrance::None;
    bool possible() const { return hindrance == Hindrance::None; }
    bool onFoot() const { return possible() && isOnFoot(kind); }
};

/// Which move joins the surfaces of two neighbouring columns, or why none does. The bake and every explanation ask
/// here.
constexpr MoveVerdict classifyMove(const Mobility& agent, Gap from, Gap to) {
    const int rise = to.top - from.top;
    MoveKind kind = rise == 0 ? MoveKind::Walk : MoveKind::Step;
    if (rise > agent.step) {
        kind = MoveKind::Jump;
        if (rise > agent.jump) return {kind, Hindrance::TooHigh};
    } else if (-rise > agent.step) {
        kind = MoveKind::Drop;
        if (-rise > agent.drop) return {kind, Hindrance::TooDeep};
    }
    return {kind, headroom(from, to) < agent.height ? Hindrance::NoHeadroom : Hindrance::None};
}

} // namespace cairn
