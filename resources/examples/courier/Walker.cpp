#include "Walker.h"

#include <cmath>
#include <utility>

namespace courier {

void Walker::follow(std::vector<cairn::Waypoint> points, bool loop) {
    points_ = std::move(points);
    loop_ = loop && points_.size() > 2;
    next_ = 0;
    if (!points_.empty()) position_ = points_.front().position;
}

void Walker::advance(double distance) {
    while (!arrived()) {
        const cairn::WorldPoint to = points_[next_].position;
        const double left = std::hypot(to.x - position_.x, to.y - position_.y, to.z - position_.z);
        if (left > distance) {
            const double part = distance / left;
            position_ = {std::lerp(position_.x, to.x, part), std::lerp(position_.y, to.y, part),
                         std::lerp(position_.z, to.z, part)};
            return;
        }
        position_ = to;
        distance -= left;
        if (++next_ == points_.size() && loop_) {
            next_ = 0;
            ++laps_;
        }
    }
}

} // namespace courier
