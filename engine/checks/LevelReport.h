#pragma once

#include "engine/bake/Bake.h"
#include "engine/route/RouteSolver.h"

namespace cairn {

/// From worst to mildest.
enum class Severity : std::uint8_t { Error, Warning, Info };
inline constexpr std::array<std::string_view, 3> severityNames{"error", "warning", "info"};

struct Problem {
    std::string kind; ///< such as "broken-route"
    Severity severity = Severity::Error;
    Spot spot;
    std::string message;
};

struct CheckResult {
    bool passed = false;
    std::string reason; ///< why it failed
};

/// The verdicts on one level. Routes and checks are in the level's order.
struct LevelReport {
    std::vector<std::shared_ptr<const RouteResult>> routes;
    std::vector<CheckResult> checks;
    std::vector<Problem> problems; ///< the worst first

    std::size_t count(Severity severity) const {
        return static_cast<std::size_t>(std::ranges::count(problems, severity, &Problem::severity));
    }
    /// No errors; and if `strict`, no warnings either.
    bool passes(bool strict = false) const {
        return count(Severity::Error) == 0 && (!strict || count(Severity::Warning) == 0);
    }
};

LevelReport checkLevel(const BakedLevel& baked, const Progress& progress = {});

} // namespace cairn
