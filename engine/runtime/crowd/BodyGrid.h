#pragma once

#include "engine/runtime/grid/Grid.h"

#include <vector>

namespace cairn::crowds {

/// Of the sum of two radii: no two bodies ever come nearer.
inline constexpr double leastGap = 0.82;

/// Who makes room for whom, the meekest first.
enum class Precedence : std::uint8_t { Resting, Returning, Walking, GivingWay, Immovable };

/// What others see of a unit.
struct Body {
    Point centre;
    Point velocity = {}; ///< if it `sweeps`, the stretch that it holds instead
    Point wish = {};
    double radius = 0;
    float room = 0;          ///< how far it means to go
    std::uint32_t group = 0; ///< the same for those that gather at one cell, and otherwise 0
    std::int16_t bottom = 0;
    std::int16_t top = 0;
    Precedence precedence = Precedence::Resting;
    bool sweeps = false;
    bool hasHome = false;
    bool isInThrong = false; ///< oncoming units hold up it, or the queue that it is in

    bool isLevelWith(const Body& other) const { return bottom <= other.top && other.bottom <= top; }
    Point nearestTo(Point point) const {
        return sweeps ? centre + velocity * nearestAlong(point, centre, centre + velocity) : centre;
    }
};

/// Finds the bodies near a point, in an order that depends only on where they are. Its size does not grow with the map.
class BodyGrid {
public:
    using Index = std::uint32_t;

    /// The first `count` bodies can be read even before they are put.
    explicit BodyGrid(const Grid& grid, std::size_t count = 0);

    void put(Index index, const Body& body);
    void remove(Index index);
    const Body& operator[](Index index) const { return bodies_[index]; }

    /// Visits each body whose centre is within the range, which is at most 15 cells.
    template <class Visit>
    void forEachNear(Point point, double range, Visit&& visit) const {
        const int left = lineOf(point.x - range), right = lineOf(point.x + range), bottom = lineOf(point.y + range);
        for (int y = lineOf(point.y - range); y <= bottom; ++y)
            for (int x = left; x <= right; ++x)
                for (Index index = heads_[bucketAt(x, y)]; index != none; index = links_[index].next)
                    if (const Point away = links_[index].centre - point; dot(away, away) <= range * range)
                        visit(index, bodies_[index]);
    }

private:
    static constexpr Index none = 0xFFFFFFFF;

    struct Link {
        Point centre;
        Index next = none;
        Index bucket = none;
    };

    static int lineOf(double coordinate) { return static_cast<int>(coordinate * 0.5 + 64); }
    /// The buckets repeat across a large map.
    Index bucketAt(int x, int y) const { return static_cast<Index>((y & mask_) * (mask_ + 1) + (x & mask_)); }

    int mask_;
    std::vector<Index> heads_;
    std::vector<Link> links_;
    std::vector<Body> bodies_;
};

} // namespace cairn::crowds
