#include "engine/authoring/tuning/Trips.h"

#include "engine/authoring/checks/DoorZones.h"
#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/support/Text.h"

#include <queue>

namespace cairn {
namespace {

/// A* over the orders in which keys can be taken. A leg is searched only once its order is the most promising.
class TripFinder {
public:
    TripFinder(const BakedLevel& baked, std::size_t agent, ConditionsPtr conditions, const Progress& progress)
        : markers_(baked.level->markers), graph_(*baked.graphs[agent]), conditions_(std::move(conditions)),
          progress_(progress) {
        for (std::size_t marker = 0; marker < markers_.size(); ++marker) {
            if (markers_[marker].opens.empty()) continue;
            keys_.push_back(marker);
            doors_ |= opensOf(marker);
        }
        if (doors_ != 0) zones_.emplace(baked.graphs[agent], doors_, stage(progress, 0, 0));
    }

    void solve(std::vector<Trip>& trips) {
        total_ = trips.size();
        for (Trip& trip : trips) {
            trip = {trip.agent, trip.spawn, trip.goal};
            solve(trip);
            ++done_;
        }
        std::map<std::size_t, double> first;
        for (const Trip& trip : trips)
            if (trip.seconds)
                first[trip.goal] = std::min(first.try_emplace(trip.goal, *trip.seconds).first->second, *trip.seconds);
        for (Trip& trip : trips)
            if (trip.seconds) trip.behind = *trip.seconds - first[trip.goal];
    }

private:
    struct TripLeg {
        PathResult found;
        double seconds = 0;
        double length = 0;
    };
    using LegPtr = std::shared_ptr<const TripLeg>;

    struct Stage {
        std::size_t marker = 0;
        LayerMask closed = 0; ///< on the way here
        std::size_t before = 0;
        LegPtr leg = {}; ///< null until it is searched
        double seconds = 0;
        int keys = 0;
    };

    LayerMask opensOf(std::size_t marker) const {
        return markers_[marker].opens.empty() ? 0 : graph_.layerNamed(markers_[marker].opens);
    }

    /// Null if there is no way.
    LegPtr legBetween(std::size_t from, std::size_t to, LayerMask closed) {
        if (const auto known = legs_.find({from, to, closed}); known != legs_.end()) return known->second;
        const PathQuery query{
            .from = markers_[from].place, .to = markers_[to].place, .closed = closed, .conditions = conditions_};
        TripLeg leg{runInSlices(PathSearch(graph_, query, scratch_), progress_, done_, total_)};
        const Timeline timeline(graph_, leg.found.smooth);
        leg.seconds = timeline.seconds();
        leg.length = timeline.length();
        return legs_[{from, to, closed}] =
                   leg.found.status == PathStatus::Ok ? std::make_shared<const TripLeg>(std::move(leg)) : nullptr;
    }

    /// By zone. It spares the searches that would flood all ground before a door.
    std::vector<bool> zonesInReach(std::size_t marker, LayerMask closed) const {
        std::vector<bool> reached(zones_->count());
        std::vector<ZoneId> open{zones_->at(markers_[marker].place)};
        for (reached[open.front()] = true; !open.empty();) {
            const ZoneId zone = open.back();
            open.pop_back();
            for (const DoorZones::Passage& passage : zones_->exitsOf(zone)) {
                if (reached[passage.to] || zones_->shutBy(passage, closed) != 0) continue;
                reached[passage.to] = true;
                open.push_back(passage.to);
            }
        }
        return reached;
    }

    std::vector<std::size_t> nextStops(std::size_t marker, LayerMask closed, std::size_t goal) const {
        std::vector<std::size_t> stops{goal};
        if (closed == 0) return stops;
        std::ranges::copy_if(keys_, std::back_inserter(stops),
                             [&](std::size_t key) { return (opensOf(key) & closed) != 0; });
        const std::vector<bool> reached = zonesInReach(marker, closed);
        std::erase_if(stops, [&](std::size_t stop) {
            const ZoneId zone = zones_->at(markers_[stop].place);
            return zone == noZone || !reached[zone];
        });
        return stops;
    }

    void solve(Trip& trip) {
        // With many keys there are too many orders. Past the first limit it takes any order that works.
        constexpr std::size_t mostCompared = 500, mostTried = 5000;
        if (!legBetween(trip.spawn, trip.goal, 0)) return;
        std::vector<Stage> stages{{trip.spawn, doors_}};
        std::set<std::pair<std::size_t, LayerMask>> settled;
        std::priority_queue<std::pair<double, std::size_t>, std::vector<std::pair<double, std::size_t>>, std::greater<>>
            open;
        const auto offer = [&](std::size_t index) {
            const Stage& stage = stages[index];
            const LegPtr rest = legBetween(stage.marker, trip.goal, 0);
            const double hurry =
                settled.size() < mostCompared ? 0 : 1e9 * (stage.marker == trip.goal ? maxLayers : stage.keys);
            if (rest) open.emplace(stage.seconds + rest->seconds - hurry, index);
        };
        for (offer(0); !open.empty() && settled.size() < mostTried;) {
            const std::size_t index = open.top().second;
            open.pop();
            const Stage here = stages[index];
            const LayerMask closed = here.closed & ~opensOf(here.marker);
            if (settled.contains({here.marker, closed})) continue;
            if (index > 0 && !here.leg) {
                stages[index].leg = legBetween(stages[here.before].marker, here.marker, here.closed);
                if (!stages[index].leg) continue;
                stages[index].seconds = stages[here.before].seconds + stages[index].leg->seconds;
                offer(index);
                continue;
            }
            if (here.marker == trip.goal) return record(trip, stages, index);
            settled.emplace(here.marker, closed);
            for (const std::size_t stop : nextStops(here.marker, closed, trip.goal)) {
                const LegPtr atBest = legBetween(here.marker, stop, 0);
                stages.push_back(
                    {stop, closed, index, nullptr, here.seconds + (atBest ? atBest->seconds : 0), here.keys + 1});
                if (atBest) offer(stages.size() - 1);
            }
        }
    }

    static void record(Trip& trip, const std::vector<Stage>& stages, std::size_t last) {
        trip.seconds = stages[last].seconds;
        std::vector<std::size_t> order;
        for (std::size_t index = last; index != 0; index = stages[index].before)
            order.insert(order.begin(), index);
        for (const std::size_t index : order) {
            const TripLeg& leg = *stages[index].leg;
            const int joint = index == order.front() ? 0 : 1;
            if (index != last) trip.keys.push_back(stages[index].marker);
            trip.length += leg.length;
            trip.cells.insert(trip.cells.end(), leg.found.path.cells.begin() + joint, leg.found.path.cells.end());
            trip.way.points.insert(trip.way.points.end(), leg.found.smooth.points.begin() + joint,
                                   leg.found.smooth.points.end());
            trip.way.moves.insert(trip.way.moves.end(), leg.found.smooth.moves.begin(), leg.found.smooth.moves.end());
        }
    }

    const std::vector<Marker>& markers_;
    const NavGraph& graph_;
    ConditionsPtr conditions_;
    const Progress& progress_;
    std::size_t done_ = 0;
    std::size_t total_ = 1;
    std::vector<std::size_t> keys_;
    LayerMask doors_ = 0;
    std::optional<DoorZones> zones_;
    AStar scratch_;
    std::map<std::tuple<std::size_t, std::size_t, LayerMask>, LegPtr> legs_;
};

} // namespace

std::string whyTooManyTrips(const Level& level) {
    const std::size_t count = level.agents.size() * std::ranges::count(level.markers, "spawn", &Marker::kind) *
                              std::ranges::count(level.markers, "goal", &Marker::kind);
    if (count <= mostTrips) return {};
    return "its agents, spawns and goals make " + counted(count, "trip") + ", and Cairn times at most " +
           std::to_string(mostTrips);
}

std::vector<Trip> findTrips(const BakedLevel& baked, std::size_t agent, const Progress& progress) {
    const std::vector<Marker>& markers = baked.level->markers;
    if (const std::string why = whyTooManyTrips(*baked.level); !why.empty()) throw std::length_error(why);
    std::vector<std::size_t> spawns;
    for (std::size_t marker = 0; marker < markers.size(); ++marker)
        if (markers[marker].kind == "spawn") spawns.push_back(marker);
    std::vector<Trip> trips;
    for (std::size_t goal = 0; goal < markers.size(); ++goal)
        for (std::size_t index = 0; markers[goal].kind == "goal" && index < spawns.size(); ++index)
            trips.push_back({agent, spawns[index], goal});
    if (!trips.empty()) TripFinder(baked, agent, nullptr, progress).solve(trips);
    return trips;
}

std::vector<Trip> tripsWithout(const BakedLevel& baked, std::vector<Trip> trips, std::span<const NodeId> closed,
                               const Progress& progress) {
    const auto conditions = std::make_shared<Conditions>();
    for (const NodeId node : closed)
        conditions->setClosed(node);
    if (!trips.empty()) TripFinder(baked, trips.front().agent, conditions, progress).solve(trips);
    return trips;
}

std::optional<std::pair<const Trip*, const Trip*>> widestGap(std::span<const Trip> trips) {
    std::optional<std::pair<const Trip*, const Trip*>> widest;
    std::map<std::size_t, const Trip*> first;
    for (const Trip& trip : trips)
        if (trip.seconds && trip.behind == 0) first.try_emplace(trip.goal, &trip);
    for (const Trip& trip : trips)
        if (trip.seconds && &trip != first[trip.goal] && (!widest || trip.behind > widest->second->behind))
            widest = {first[trip.goal], &trip};
    return widest;
}

} // namespace cairn
