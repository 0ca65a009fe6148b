#pragma once

#include <cairn/Navigation.h>

#include <vector>

namespace courier {

/// Somebody who moves along waypoints, in world units.
class Walker {
public:
    /// Starts at the first point. On a loop, the last point must be the first again.
    void follow(std::vector<cairn::Waypoint> points, bool loop = false);
    void advance(double distance);

    cairn::WorldPoint position() const { return position_; }
    bool arrived() const { return next_ == points_.size(); }
    int laps() const { return laps_; }

private:
    std::vector<cairn::Waypoint> points_;
    std::size_t next_ = 0;
    cairn::WorldPoint position_;
    bool loop_ = false;
    int laps_ = 0;
};

} // namespace courier
