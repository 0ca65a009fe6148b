#pragma once

#include "engine/runtime/api/Translator.h"

#include <cairn/Queries.h>

#include <stdexcept>

namespace cairn {

/// Does for the queries of `Queries.h` what `Translator` does for paths. It keeps all that it refers to alive.
class QueryTranslator {
public:
    explicit QueryTranslator(const Navigator& navigator, const Situation& situation = {})
        : navigator_(navigator), closed_(Translator(navigator).mask(situation.closed)),
          conditions_(Translator(navigator).conditions(situation.conditions)) {}

    const NavGraph& graph() const { return *detail::Access::graphOf(navigator_); }
    OpenGraph view(NodeId start = noNode) const { return {graph(), closed_, conditions_.get(), start}; }
    Place place(const Location& location) const { return Translator(navigator_).place(location); }
    /// Whether or not the agent can stand on it; `noNode` if there is none.
    NodeId surface(const Location& location) const { return graph().surfaceAt(place(location)); }

    Waypoint waypoint(NodeId node, MoveKind arrival = MoveKind::Walk) const {
        return detail::Access::dataOf(navigator_).waypoint(graph().spot(node), arrival);
    }

private:
    Navigator navigator_;
    LayerMask closed_;
    ConditionsPtr conditions_;
};

inline double checkedRange(double range) {
    if (std::isnan(range) || range < 0) throw std::invalid_argument("a range must be 0 or more");
    return range;
}

} // namespace cairn
