#pragma once

#include <cairn/Types.h>

#include <algorithm>

namespace cairn {

inline constexpr int maxAgentSize = 8;
inline constexpr int maxLeap = 16; ///< cells of gap

/// Walks and steps go both ways, and a straight line may cross them.
constexpr bool isOnFoot(MoveKind kind) {
    return kind <= MoveKind::Step;
}

inline constexpr std::int16_t sky = 32767;

/// The air over a surface.
struct Gap {
    std::int16_t top = 0; ///< the surface's own height
    std::int16_t ceiling = sky;
    bool operator==(const Gap&) const = default;
};

constexpr Gap sharedAir(Gap a, Gap b) {
    return {std::max(a.top, b.top), std::min(a.ceiling, b.ceiling)};
}

constexpr bool overlaps(Gap a, Gap b) {
    return a.top < b.ceiling && b.top < a.ceiling;
}

/// The height of the air that two gaps have in common.
constexpr int headroom(Gap a, Gap b) {
    constexpr int unlimited = 1 << 20;
    const int ceiling = std::min(a.ceiling, b.ceiling);
    return ceiling == sky ? unlimited : ceiling - std::max(a.top, b.top);
}

constexpr bool leaps(const Mobility& agent) {
    return agent.leap > 0 && agent.radius == 0 && agent.size == 1;
}

/// In cells along a side's direction. A large body jumps and drops by its own length.
constexpr int longestMoveOf(const Mobility& agent) {
    return leaps(agent) ? agent.leap + 1 : agent.size;
}

/// By how much a rise is too high for the agent, or, if negative, too deep. 0 if some move can take it.
constexpr int excessRise(const Mobility& agent, int rise) {
    return rise - std::clamp(rise, -std::max(agent.drop, agent.step), std::max(agent.jump, agent.step));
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
