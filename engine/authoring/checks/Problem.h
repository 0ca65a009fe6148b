#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/graph/Path.h"

namespace cairn {

/// From worst to mildest.
enum class Severity : std::uint8_t { Error, Warning, Info };
inline constexpr std::array<std::string_view, 3> severityNames{"error", "warning", "info"};

/// One small edit that has been tried, and fixes a problem.
struct QuickFix {
    std::string label; ///< such as "Lower (4, 7) to 2"
    std::function<void(Level&)> apply;
};

struct Problem {
    std::string kind; ///< such as "broken-route"
    Severity severity = Severity::Error;
    Spot spot;
    std::string message;
    std::string agent = {};   ///< empty where it is no one agent's
    std::string subject = {}; ///< the name of the route, marker, link or check that it is about
    std::size_t cells = 0;    ///< of a trap or an island
    bool intended = false;    ///< the designer has said so, and its severity is then `Info`
    std::optional<QuickFix> fix = {};
    std::optional<QuickFix> otherFix = {}; ///< where there are two ways to settle it
    bool placed = true;                    ///< false where `spot` means nothing
    std::vector<Path> ways = {};           ///< for "blur-changed-route": with the blur, and without

    /// What a level keeps to mark it as intended. Errors cannot be.
    Intended asIntended() const { return {kind, agent, subject, placeOf(spot)}; }
};

} // namespace cairn
