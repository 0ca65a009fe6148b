#pragma once

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn::crowds {

/// The ground that a unit is about to pass over.
class Lane {
public:
    struct Passing {
        Point nearest;    ///< the centre of the unit's body, as it passes
        double spare = 0; ///< below 0 if it needs the place
        double mileage = 0;
    };

    /// A unit with no way passes along its wish.
    Lane(const CrowdState& crowd, const Unit& unit, const Way& way) : crowd_(crowd), unit_(unit), way_(way) {}

    /// How it passes a body within so many cells of its way.
    Passing passing(const Body& body, bool isStacked, double cells) const;

private:
    const CrowdState& crowd_;
    const Unit& unit_;
    const Way& way_;
};

} // namespace cairn::crowds
