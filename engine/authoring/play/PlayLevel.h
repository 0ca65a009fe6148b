#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/runtime/api/Access.h"

namespace cairn {

/// What the editor gives to play mode.
struct PlayInput {
    BakedLevel baked;
    std::optional<Place> target = {}; ///< of the seekers, in place of the goal markers
    LayerMask closed = 0;             ///< layers that are shut, beside those that have a key
};

/// A level as a game would get it, but with every agent.
class PlayLevel {
public:
    /// The routes of an earlier one are used where they still hold.
    explicit PlayLevel(const PlayInput& input, const PlayLevel* earlier = nullptr);

    const detail::NavigationData& data() const { return *detail::Access::sharedDataOf(navigation); }
    const Grid& grid() const { return data().set.grid(); }
    const NavGraph& graph(std::size_t type) const { return *data().set.graphs[type]; }
    Doors closedTo(const Doors& held) const;
    OpenGraph view(std::size_t type, const Doors& held = {}) const;
    /// The key to fetch next on the way to a goal. Null if the goal can be reached, or no key can.
    const PlacedMarker* keyFor(std::size_t type, const Place& from, const Place& goal, const Doors& held) const;

private:
    LevelReport solved_;

public:
    Navigation navigation;
    Doors locked; ///< that a key opens
    Doors closed; ///< those too
    std::vector<Place> spawns;
    std::vector<Place> goals;
    std::vector<PlacedMarker> keys;
};

} // namespace cairn
