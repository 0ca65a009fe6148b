#include "engine/authoring/edit/objects/RouteEdits.h"
#include "engine/authoring/merge/FieldMerge.h"
#include "engine/authoring/merge/MergeSteps.h"

#include <array>
#include <map>

namespace cairn {
namespace {

using StopsByPoint = std::map<int, LineStop>;

/// A line's stops, on the points that are to be. A stop whose point has gone is filed below 0, by where it was.
StopsByPoint stopsOnto(const DrawnLine& line, const std::vector<Place>& points) {
    const std::vector<int> match = matchPoints(line.points, points);
    StopsByPoint stops;
    for (LineStop stop : line.stops) {
        stop.point = match[stop.point] >= 0 ? match[stop.point] : -1 - stop.point;
        stops.emplace(stop.point, stop);
    }
    return stops;
}

class LineMerge {
public:
    LineMerge(const DrawnLine& base, const DrawnLine& ours, const DrawnLine& theirs, const Disputes& disputes)
        : points_(ours.points), disputes_(disputes) {
        if (!mergeValue(base.points, points_, theirs.points)) {
            clashes_.emplace_back("both sides changed the points");
            points_.clear();
            return;
        }
        std::map<int, std::array<std::optional<LineStop>, 3>> versions;
        for (std::size_t side = 0; const DrawnLine* line : {&base, &ours, &theirs}) {
            for (auto& [point, stop] : stopsOnto(*line, points_))
                versions[point][side] = std::move(stop);
            ++side;
        }
        for (const auto& [point, stop] : versions) {
            if (point >= 0) {
                mergeStop(points_[point], stop[0], stop[1], stop[2]);
            } else if (const auto& kept = stop[1] ? stop[1] : stop[2]; kept && kept != stop[0]) {
                clashes_.push_back("one side changed the stop at " + cellText(base.points[-1 - point].cell()) +
                                   ", and the other removed its point");
                if (points_ == ours.points) continue;
                points_.clear();
                return;
            }
        }
    }

    /// With our side where the two clash. `ours` is the line that it was made with.
    DrawnLine result(DrawnLine ours) const {
        if (points_.empty()) return ours;
        ours.points = points_;
        ours.stops = stops_;
        return ours;
    }
    const std::vector<std::string>& clashes() const { return clashes_; }

private:
    void mergeStop(const Place& place, const std::optional<LineStop>& was, std::optional<LineStop> mine,
                   const std::optional<LineStop>& other) {
        if (!mergeValue(was, mine, other)) {
            const std::string title = "the stop at " + cellText(place.cell());
            std::vector<Conflict> found;
            if (mine && other)
                FieldMerge(disputes_, found, nullptr, title)
                    .mergeFields({"stops"}, was.value_or(LineStop{mine->point}), *mine, *other);
            else
                clashes_.push_back(
                    title + (mine ? ": we changed it and they removed it" : ": we removed it and they changed it"));
            for (Conflict& conflict : found)
                clashes_.push_back(std::move(conflict.message));
        }
        if (mine) stops_.push_back(std::move(*mine));
    }

    std::vector<Place> points_; ///< empty if the two lines cannot be combined at all
    std::vector<LineStop> stops_;
    std::vector<std::string> clashes_;
    const Disputes& disputes_;
};

/// Returns what our line becomes.
DrawnLine mergeLine(const Route& ours, const DrawnLine& base, const DrawnLine& theirs, const Disputes& disputes,
                    std::vector<Conflict>& conflicts) {
    const auto same = [](const DrawnLine& one, const DrawnLine& other) {
        return one.points == other.points && one.stops == other.stops;
    };
    const FieldPath points{"routes", ours.id, "points"}, stops{"routes", ours.id, "stops"};
    const auto clash = [&](const std::string& what, const DrawnLine& theirWay) {
        conflicts.push_back({.message = subjectText(ours) + ": " + what,
                             .place = ours.line.points.front(),
                             .edits = {{points, jsonOf(theirWay.points)}, {stops, jsonOf(theirWay.stops)}}});
    };
    if (same(ours.line, theirs)) return ours.line;
    if (disputes.covers(points) || disputes.covers(stops)) {
        clash("both sides changed the points or stops", theirs);
        return ours.line;
    }
    if (same(base, theirs)) return ours.line;
    if (same(base, ours.line)) return theirs;
    const LineMerge merge(base, ours.line, theirs, disputes);
    std::string what;
    for (const std::string& each : merge.clashes())
        what += (what.empty() ? "" : "; ") + each;
    if (!what.empty()) clash(what, LineMerge(base, theirs, ours.line, disputes).result(theirs));
    return merge.result(ours.line);
}

} // namespace

void shareStops(MergeSides& sides) {
    Level &base = sides.base, &theirs = sides.theirs;
    const Disputes disputes = sides.disputes();
    const ByIdentity<Route> inBase(base.routes), inTheirs(theirs.routes);
    for (Route& route : sides.ours.routes) {
        const Route *was = inBase.like(route), *other = inTheirs.like(route);
        if (!was || !other || (was->line.stops.empty() && route.line.stops.empty() && other->line.stops.empty()))
            continue;
        const DrawnLine merged = mergeLine(route, was->line, other->line, disputes, sides.conflicts);
        for (Route* each :
             {&route, &base.routes[was - base.routes.data()], &theirs.routes[other - theirs.routes.data()]}) {
            each->line.points = merged.points;
            each->line.stops = merged.stops;
        }
    }
}

} // namespace cairn
