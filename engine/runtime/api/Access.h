#pragma once

#include "engine/runtime/api/AreaIndex.h"
#include "engine/runtime/api/IdleSearches.h"
#include "engine/runtime/grid/WorldMapping.h"
#include "engine/runtime/navfile/NavSet.h"

#include <cairn/Queries.h>

#include <mutex>

namespace cairn::detail {

/// What the copies of one `Navigation` and its navigators share.
struct NavigationData {
    explicit NavigationData(NavSet navSet);

    Waypoint waypoint(Spot spot, MoveKind arrival = MoveKind::Walk) const {
        return {spot, world.toWorld(spot), arrival};
    }
    /// `moves` has one fewer than `spots`.
    std::vector<Waypoint> waypoints(std::span<const Spot> spots, std::span<const MoveKind> moves) const;

    NavSet set;
    WorldMapping world;
    std::vector<std::string> agents;
    std::vector<std::string> layers;
    std::vector<PlacedRoute> routes;
    std::vector<PlacedMarker> markers;
    std::vector<PlacedArea> areas;
    AreaIndex areaIndex;

    mutable std::once_flag hashed;
    mutable std::string lateHash;

    /// The conditions of another bake that were last asked with here.
    mutable struct {
        std::mutex mutex;
        std::uint64_t version = 0;
        std::uint64_t fromRevision = 0;
        ConditionsPtr moved; ///< null if they fit as they are
    } carried;

    mutable IdleSearches idleSearches;
};

/// The engine's way into the public classes.
struct Access {
    static Navigation navigationOf(NavSet set) {
        return Navigation(std::make_shared<const NavigationData>(std::move(set)));
    }
    /// Of one agent's graph, with none of the level's objects.
    static Navigation navigationOver(NavGraphPtr graph, const WorldFrame& world = {},
                                     const std::optional<PixelMap>& pixels = {});
    static Navigator navigatorOf(std::shared_ptr<const NavigationData> data, std::size_t agent) {
        return {std::move(data), agent};
    }
    static Range rangeOf(std::shared_ptr<const RangeData> data) { return Range(std::move(data)); }
    static GoalField goalFieldOf(Navigator navigator, std::shared_ptr<const FlowField> field) {
        return {std::move(navigator), std::move(field)};
    }
    static const FlowField& flowFieldOf(const GoalField& field) { return *field.field_; }
    /// The names of these layers.
    static Doors doorsOf(const NavGraph& graph, LayerMask closed);
    static const NavigationData& dataOf(const Navigator& navigator) { return *navigator.data_; }
    static const std::shared_ptr<const NavigationData>& sharedDataOf(const Navigation& navigation) {
        return navigation.data_;
    }
    /// A snapshot, on the surfaces of this bake; null if there are none.
    static ConditionsPtr conditionsOf(const std::optional<QueryConditions>& conditions, const NavigationData& data);
    static const NavGraphPtr& graphOf(const Navigator& navigator) {
        return navigator.data_->set.graphs[navigator.agent_];
    }
};

} // namespace cairn::detail
