#pragma once

#include "engine/runtime/api/Access.h"

#include <cairn/Crowd.h>

#include <map>

namespace cairn::test {

/// A crowd whose every step is held against its promises, from what a game can see of it.
class WatchedCrowd {
public:
    static constexpr double tick = 1.0 / 30;

    explicit WatchedCrowd(const Navigation& navigation, const CrowdOptions& options = {})
        : crowd(navigation, options), navigation_(navigation), onePerCell_(options.onePerCell) {}

    UnitId add(const Location& at, const std::string& agent = {});
    UnitId send(const Place& from, const Place& to, const std::string& agent = {});
    void setLevel(const Navigation& navigation);
    /// After a unit was moved by force.
    void excuseJumps() { before_.clear(); }

    void step(double seconds = tick);
    void run(double seconds);
    /// Until nobody has moved for a second. False if that takes longer.
    bool settles(double seconds);

    /// In cells, seen from above.
    Point at(UnitId unit) const { return world().pointAt(crowd.position(unit)); }
    double distanceTo(UnitId unit, Cell cell) const { return distance(at(unit), grid().centre(cell)); }
    std::size_t count(UnitEventKind kind, UnitId unit = 0) const;
    const Grid& grid() const { return detail::Access::sharedDataOf(navigation_)->set.grid(); }

    Crowd crowd;
    double now = 0;
    double lastMoved = 0;
    std::vector<UnitEvent> events;
    std::string fault; ///< the first promise that was broken

private:
    struct Seen {
        UnitPose pose;
        Point point;
        double z = 0;
        Navigator navigator;
        std::optional<Surface> surface;
    };

    const WorldMapping& world() const { return detail::Access::sharedDataOf(navigation_)->world; }
    void complain(UnitId unit, const std::string& what);
    void checkWalls(const Seen& unit);
    void checkGap(const Seen& one, const Seen& other);

    Navigation navigation_;
    bool onePerCell_;
    std::map<UnitId, std::string> agents_;
    std::map<UnitId, Seen> before_;
};

} // namespace cairn::test
