#include "engine/authoring/edit/objects/RouteEdits.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace cairn {
namespace {

/// `becomes(point)` gives a point's new index, or -1.
template <class Becomes>
void moveStops(DrawnLine& line, Becomes becomes) {
    for (LineStop& stop : line.stops)
        stop.point = becomes(stop.point);
    std::erase_if(line.stops, [](const LineStop& stop) { return stop.point < 0; });
    std::ranges::sort(line.stops, {}, &LineStop::point);
}

/// A point of a line that is being redrawn, with the index that it had.
struct TracedPoint {
    Place place;
    int was = -1;
};

/// Makes these the line's points, without repeats.
void takeTraced(DrawnLine& line, std::vector<TracedPoint> traced) {
    const auto hasStop = [&](const TracedPoint& point) {
        return point.was >= 0 && stopAt(line, static_cast<std::size_t>(point.was));
    };
    // A stroke that passes through a stop's point takes the stop over.
    for (const LineStop& stop : line.stops) {
        if (std::ranges::count(traced, stop.point, &TracedPoint::was) > 0) continue;
        const auto same = std::ranges::find_if(traced, [&](const TracedPoint& point) {
            return point.was < 0 && point.place.cell() == line.points[stop.point].cell();
        });
        if (same != traced.end()) same->was = stop.point;
    }
    std::vector<int> becomes(line.points.size(), -1);
    line.points.clear();
    for (bool stopped = false; const TracedPoint& point : traced) {
        if (line.points.empty() || line.points.back() != point.place || (stopped && hasStop(point))) {
            line.points.push_back(point.place);
            stopped = false;
        }
        stopped = stopped || hasStop(point);
        if (point.was >= 0) becomes[point.was] = static_cast<int>(line.points.size()) - 1;
    }
    moveStops(line, [&](int point) { return becomes[point]; });
}

/// The match where the whole line was shifted or reversed, which places alone would get wrong.
std::optional<std::vector<int>> matchAsAWhole(const std::vector<Place>& earlier, const std::vector<Place>& later) {
    if (earlier.size() != later.size() || earlier.empty()) return std::nullopt;
    std::vector<int> match(earlier.size());
    std::iota(match.begin(), match.end(), 0);
    const auto sameShift = [&](const Place& was, const Place& now) {
        return std::int64_t{now.x} - was.x == std::int64_t{later[0].x} - earlier[0].x &&
               std::int64_t{now.y} - was.y == std::int64_t{later[0].y} - earlier[0].y;
    };
    if (std::ranges::equal(earlier, later, sameShift)) return match;
    for (const int kept : {0, 1}) {
        if ((kept == 1 && earlier[0] != later[0]) || !std::equal(earlier.begin() + kept, earlier.end(), later.rbegin()))
            continue;
        std::reverse(match.begin() + kept, match.end());
        return match;
    }
    return std::nullopt;
}

} // namespace

LinePosition nearestOnLine(const Grid& grid, const DrawnLine& line, Point point) {
    const std::size_t count = line.points.size();
    LinePosition nearest;
    for (std::size_t segment = 0; segment < (line.loop || count < 2 ? count : count - 1); ++segment) {
        const Point from = grid.centre(line.points[segment].cell()),
                    to = grid.centre(line.points[(segment + 1) % count].cell());
        if (const double away = distanceToSegment(point, from, to); away < nearest.distance)
            nearest = {segment, nearestAlong(point, from, to), away};
    }
    return nearest;
}

void insertPoint(DrawnLine& line, std::size_t index, const Place& point) {
    const int at = static_cast<int>(index);
    line.points.insert(line.points.begin() + at, point);
    moveStops(line, [at](int old) { return old < at ? old : old + 1; });
}

void removePoint(DrawnLine& line, std::size_t index) {
    const int at = static_cast<int>(index);
    line.points.erase(line.points.begin() + at);
    moveStops(line, [at](int old) { return old < at ? old : old == at ? -1 : old - 1; });
}

void replacePoints(DrawnLine& line, std::vector<Place> points) {
    if (!line.stops.empty() && points != line.points) {
        const std::vector<int> match = matchPoints(line.points, points);
        moveStops(line, [&](int old) { return match[old]; });
    }
    line.points = std::move(points);
}

void reverseLine(DrawnLine& line) {
    std::reverse(line.points.begin() + (line.loop ? 1 : 0), line.points.end());
    const int count = static_cast<int>(line.points.size());
    moveStops(line, [&](int old) { return line.loop ? (count - old) % count : count - 1 - old; });
}

void redrawStretch(const Grid& grid, DrawnLine& line, const std::vector<Place>& drawn) {
    constexpr double rejoins = 2.5; // cells
    if (drawn.size() < 2) return;
    LinePosition first = nearestOnLine(grid, line, grid.centre(drawn.front().cell()));
    LinePosition last = nearestOnLine(grid, line, grid.centre(drawn.back().cell()));
    std::vector<TracedPoint> points, stroke;
    points.reserve(line.points.size());
    stroke.reserve(drawn.size());
    for (const Place& place : line.points)
        points.push_back({place, static_cast<int>(points.size())});
    for (const Place& place : drawn)
        stroke.push_back({place});
    const auto after = [&](const LinePosition& position) {
        return points.begin() + static_cast<std::ptrdiff_t>(position.segment) + 1;
    };

    if (!line.loop && last.distance > rejoins) {
        if (first.segment == 0 && first.along == 0) {
            points.insert(points.begin(), stroke.rbegin(), stroke.rend());
        } else {
            points.erase(after(first), points.end());
            points.insert(points.end(), stroke.begin(), stroke.end());
        }
    } else {
        if (std::pair(last.segment, last.along) < std::pair(first.segment, first.along)) {
            std::swap(first, last);
            std::reverse(stroke.begin(), stroke.end());
        }
        if (line.loop && 2 * (last.segment - first.segment) > points.size()) {
            points = std::vector(after(first), after(last));
            points.insert(points.end(), stroke.rbegin(), stroke.rend());
        } else {
            points.insert(points.erase(after(first), after(last)), stroke.begin(), stroke.end());
        }
    }
    takeTraced(line, std::move(points));
}

LineStop& ensureStop(DrawnLine& line, std::size_t point) {
    if (LineStop* stop = stopAt(line, point)) return *stop;
    const int at = static_cast<int>(point);
    const auto next = std::ranges::find_if(line.stops, [at](const LineStop& stop) { return stop.point > at; });
    return *line.stops.insert(next, LineStop{at});
}

void removeStop(DrawnLine& line, std::size_t point) {
    std::erase_if(line.stops, [point](const LineStop& stop) { return static_cast<std::size_t>(stop.point) == point; });
}

std::vector<int> matchPoints(const std::vector<Place>& earlier, const std::vector<Place>& later) {
    if (auto whole = matchAsAWhole(earlier, later)) return std::move(*whole);
    std::vector<int> match(earlier.size(), -1);
    int first = 0, oldEnd = static_cast<int>(earlier.size()), newEnd = static_cast<int>(later.size());
    for (; first < std::min(oldEnd, newEnd) && earlier[first] == later[first]; ++first)
        match[first] = first;
    while (first < std::min(oldEnd, newEnd) && earlier[oldEnd - 1] == later[newEnd - 1])
        match[--oldEnd] = --newEnd;

    // Between the ends that agree, a place that both have equally often is the same point.
    std::map<std::tuple<int, int, std::optional<int>>, std::pair<std::vector<int>, std::vector<int>>> indices;
    for (int index = first; index < oldEnd; ++index)
        indices[{earlier[index].x, earlier[index].y, earlier[index].z}].first.push_back(index);
    for (int index = first; index < newEnd; ++index)
        indices[{later[index].x, later[index].y, later[index].z}].second.push_back(index);
    std::vector<bool> taken(later.size());
    for (const auto& [place, lists] : indices) {
        if (lists.first.size() != lists.second.size()) continue;
        for (std::size_t turn = 0; turn < lists.first.size(); ++turn) {
            match[lists.first[turn]] = lists.second[turn];
            taken[lists.second[turn]] = true;
        }
    }

    // So is each of a run that has as many points as before between the same neighbours.
    for (int from = first, to = first; from < oldEnd; from = ++to) {
        while (to < oldEnd && match[to] < 0)
            ++to;
        const int start = from == 0 ? 0 : match[from - 1] + 1, end = to == oldEnd ? newEnd : match[to];
        if (end - start == to - from &&
            std::find(taken.begin() + start, taken.begin() + end, true) == taken.begin() + end)
            std::iota(match.begin() + from, match.begin() + to, start);
    }
    return match;
}

} // namespace cairn
