#pragma once

// What a running game asks besides paths: flow fields, sight, and the ground nearby. Any number of threads may ask at
// once. A location off the map or over an empty column counts as blocked.

#include <cairn/Navigation.h>

#include <functional>

namespace cairn {

class FlowField;

/// A flow field: the cheapest way from every surface to the nearest of some goals, for any number of units to share.
/// It never changes, and copies are cheap.
class GoalField {
public:
    /// A goal where the agent cannot stand, or that is closed, is passed over. An agent with a `turnCost` throws
    /// `std::invalid_argument`, since its best move depends on how it came.
    GoalField(const Navigator& navigator, std::span<const Location> goals, const Situation& situation = {});

    /// The field for a later bake of the level, or for other doors or conditions. It redoes only what they change.
    [[nodiscard]] GoalField updated(const Navigator& navigator, const Situation& situation = {}) const;
    /// The same, with other goals too.
    [[nodiscard]] GoalField updated(const Navigator& navigator, std::span<const Location> goals,
                                    const Situation& situation) const;

    std::vector<Location> goals() const;
    /// Visits every open surface that can reach a goal, with what that costs.
    void forEachSurface(const std::function<void(Spot, double cost)>& visit) const;

    // These also answer for a unit whose own surface the conditions close.

    /// Nothing if no goal can be reached.
    std::optional<double> costFrom(const Location& from) const;
    /// Where to go next, and by which move. Nothing at a goal too.
    std::optional<Waypoint> nextFrom(const Location& from) const;
    /// Every surface from here to the goal, both included. Empty if no goal can be reached.
    std::vector<Waypoint> pathFrom(const Location& from) const;

private:
    friend struct detail::Access;
    GoalField(Navigator navigator, std::shared_ptr<const FlowField> field);

    Navigator navigator_;
    std::shared_ptr<const FlowField> field_;
};

struct SightVerdict {
    bool visible = false;
    std::string reason = {};           ///< for people, such as "wall at (4, 7) is in the way"; empty if visible
    std::optional<Cell> obstacle = {}; ///< the cell that `reason` is about
};

/// Whether the agent's eyes over two surfaces see each other. It need not be able to stand on them.
SightVerdict sight(const Navigator& navigator, const Location& from, const Location& to,
                   const Situation& situation = {});

// A `range` is in cells, seen from above, and may be infinite. One below 0 throws `std::invalid_argument`.

/// Every surface within the range for which `sight` says yes, by y, then x, then z.
std::vector<Waypoint> seenFrom(const Navigator& navigator, const Location& from, double range,
                               const Situation& situation = {});

/// The open surface nearest to a location, height included, where the agent can stand. The location may be off the map.
std::optional<Waypoint> nearestStandingPlace(const Navigator& navigator, const Location& location, double range,
                                             const Situation& situation = {});

struct StandingPlace {
    Waypoint at;
    double penalty = 0;
};

/// Every open surface where the agent can stand, as for a minimap or a debug drawing.
std::vector<StandingPlace> standingPlaces(const Navigator& navigator, const Situation& situation = {});

/// Whether the straight line needs only walks and steps, passes through no halt, and keeps the agent's `bodyRadius`
/// from the walls, or as far as an end already is. World positions are exact; a place is its centre.
bool canWalkStraight(const Navigator& navigator, const Location& from, const Location& to,
                     const Situation& situation = {});

/// Thins the pointer's track to places for a route or for `Navigator::validate`, as the editor does: it loses
/// `smoothing` cells of wobble, and keeps corners and both ends of each jump or drop. It stays on the floor that it
/// began on, so only the first height counts. Throws `std::invalid_argument` unless `smoothing` is 0 or more.
std::vector<Location> thinStroke(const Navigator& navigator, std::span<const Location> stroke, double smoothing = 0.5);

struct Neighbour {
    Waypoint to;
    double cost = 0; ///< with any extra cost, and with none for turning
};

/// Each open move from a surface, leaps and links included.
std::vector<Neighbour> neighbours(const Navigator& navigator, const Location& from, const Situation& situation = {});

/// Whether any path leads from one to the other. With one-way moves there may be none back.
bool connected(const Navigator& navigator, const Location& from, const Location& to, const Situation& situation = {});

/// Whether there is a path now, and would be none once the `built` surfaces are blocked.
bool wouldCut(const Navigator& navigator, const Location& from, const Location& to, std::span<const Location> built,
              const Situation& situation = {});

} // namespace cairn
