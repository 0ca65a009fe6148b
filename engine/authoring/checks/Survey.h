#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/tables/Regions.h"

#include <mutex>

namespace cairn {

/// A move that is not there, between two regions, across one side or straight over a few cells.
struct NearMiss {
    NodeId from = noNode;
    NodeId to = noNode;
    int side = 0;
    int distance = 1; ///< cells
    int effort = 0;   ///< how much would have to change: steps of height, and more for each cell between
};

/// How one agent's ground hangs together. Immutable, so any thread may read it.
class Survey {
public:
    enum class Role : std::uint8_t {
        Home, ///< holds a spawn; with no spawns, it is the largest region of its island
        Trap, ///< can be reached from a home, with no way back
        Other
    };
    static constexpr int farthestClearance = 12;

    Survey(NavGraphPtr graph, const Level& level, const Progress& progress = {});
    /// For another agent of the same level, with the same moves on the same ground. It shares the regions.
    Survey(NavGraphPtr graph, const Survey& same);

    /// Whether surveying this graph and level would give the same again.
    bool isOf(const NavGraphPtr& graph, const Level& level) const {
        return graph == graph_ && spawnsOf(level) == spawns_;
    }
    const NavGraph& graph() const { return *graph_; }
    const std::shared_ptr<const Regions>& regions() const { return regions_; }
    Role roleOf(RegionId region) const { return roles_[region]; }
    /// An island that holds no spawn; with no spawns, every island but the largest.
    bool isCutOff(RegionId region) const { return cutOff_[regions_->all()[region].island]; }

    /// The least effort between each two regions that come near each other.
    const std::vector<NearMiss>& nearMisses() const { return *nearMisses_; }
    /// The move that comes closest to making a way between two nodes that have none.
    std::optional<NearMiss> closestMove(NodeId from, NodeId to) const;
    /// Such as "rise of 3 at (4, 7); guard jumps 2".
    std::string causeOf(const NearMiss& miss) const;

    /// The largest radius with which the agent could still stand here, up to `farthestClearance`. Worked out on first
    /// use.
    int clearanceAt(NodeId node) const;

private:
    static std::vector<Place> spawnsOf(const Level& level);
    void assignRoles();

    NavGraphPtr graph_;
    std::vector<Place> spawns_;
    std::shared_ptr<const Regions> regions_;
    std::vector<Role> roles_;
    std::vector<bool> cutOff_; ///< by island
    std::shared_ptr<const std::vector<NearMiss>> nearMisses_;
    mutable std::once_flag clearanceMeasured_;
    mutable NodeTable<std::uint8_t> clearance_{farthestClearance};
};

std::vector<NearMiss> findNearMisses(const NavGraph& graph, const Regions& regions, const Progress& progress);

} // namespace cairn
