#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// The surfaces that each area's places name. Kept from one bake to the next, it looks again only at the rows that have
/// changed, so that a large area does not slow every edit.
class AreaSurfaces {
public:
    /// In the order of the level's areas. Every place has a height.
    const std::vector<PlaceSet>& of(const LevelPtr& level);

private:
    LevelPtr level_;
    std::vector<PlaceSet> surfaces_;
};

} // namespace cairn
