#include "engine/runtime/smoothing/RoundCorners.h"

#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn {
namespace {

/// Where straight segments have led, and the dearest ground on their way.
struct GroundTrail {
    Stance at;
    Penalty penalty = std::numeric_limits<Penalty>::lowest();
    Cost extra = 0;
};

/// Its node is `noNode` once something has been in the way.
void extendTrail(const OpenGraph& view, GroundTrail& trail, Point to) {
    const Grid& grid = view.graph().grid();
    const Point from = std::exchange(trail.at.point, to);
    for (NodeId& node = trail.at.node; node != noNode;) {
        trail.penalty = std::max(trail.penalty, view.graph().surface(node).penalty);
        trail.extra = std::max(trail.extra, view.extraAt(node));
        int exit = -1;
        double soonest = 1;
        for (int side = 0; side < grid.sideCount(); ++side) {
            const Point normal = grid.towards(side);
            const double speed = dot(to - from, normal);
            if (speed < 1e-9) continue;
            if (const double at = (0.5 - dot(from - grid.centre(cellOf(node)), normal)) / speed; at < soonest) {
                soonest = at;
                exit = side;
            }
        }
        if (exit < 0) break;
        const Edge* edge = view.onFoot(node, exit);
        node = edge ? edge->target() : noNode;
    }
}

/// Empty unless it can be walked, on ground no dearer than the corner's own, at no more cost.
std::vector<CurvePoint> arcAround(const OpenGraph& view, NodeId cornerNode, Point start, Point corner, Point end) {
    constexpr int chords = 8;
    const Stance sharp{cornerNode, corner};
    GroundTrail in{sharp}, out{sharp};
    extendTrail(view, in, start);
    extendTrail(view, out, end);
    if (in.at.node == noNode || out.at.node == noNode) return {};
    double saved = straightWalkCost(view, in.at, sharp) + straightWalkCost(view, sharp, out.at);
    if (saved == noWay) return {};

    GroundTrail trail{in.at};
    std::vector<CurvePoint> arc{{start, view.graph().spot(in.at.node).z}};
    for (int chord = 1; chord <= chords; ++chord) {
        const double t = static_cast<double>(chord) / chords;
        const Stance last = trail.at;
        extendTrail(view, trail, start * ((1 - t) * (1 - t)) + corner * (2 * t * (1 - t)) + end * (t * t));
        if (trail.at.node == noNode || clearOfWalls(view, trail.at) != trail.at.point) return {};
        saved -= straightWalkCost(view, last, trail.at);
        arc.push_back({trail.at.point, view.graph().spot(trail.at.node).z});
    }
    const bool dearer = saved < -1e-6 || trail.penalty > std::max(in.penalty, out.penalty) ||
                        trail.extra > std::max(in.extra, out.extra);
    // At another node, it has strayed onto another floor.
    return dearer || trail.at.node != out.at.node ? std::vector<CurvePoint>() : arc;
}

} // namespace

std::vector<CurvePoint> roundCorners(const OpenGraph& view, const SmoothPath& path, std::span<std::size_t> sharp) {
    constexpr double widest = 2;
    constexpr int tries = 4;
    const auto at = [&](std::size_t index) {
        return path.positions.empty() ? view.graph().grid().centre(path.points[index].cell()) : path.positions[index];
    };
    std::vector<bool> staysSharp(path.points.size());
    for (const std::size_t index : sharp)
        staysSharp[index] = true;
    std::vector<CurvePoint> curve;
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        std::vector<CurvePoint> arc;
        starts.push_back(curve.size());
        if (!staysSharp[i] && i > 0 && i < path.moves.size() && isOnFoot(path.moves[i - 1]) &&
            isOnFoot(path.moves[i])) {
            const Point corner = at(i);
            const double in = distance(at(i - 1), corner), out = distance(corner, at(i + 1));
            // Just short of the middle, which is often on a border and so in either of two cells.
            double reach = 0.999 * std::min({widest, in / 2, out / 2});
            for (int attempt = 0; attempt < tries && arc.empty() && reach > 0; ++attempt, reach *= 0.6)
                arc = arcAround(view, view.graph().surfaceAt(placeOf(path.points[i])),
                                corner + (at(i - 1) - corner) * (reach / in), corner,
                                corner + (at(i + 1) - corner) * (reach / out));
        }
        if (arc.empty()) arc.push_back({at(i), path.points[i].z, i > 0 ? path.moves[i - 1] : MoveKind::Walk});
        curve.insert(curve.end(), arc.begin(), arc.end());
    }
    for (std::size_t& index : sharp)
        index = starts[index];
    return curve;
}

} // namespace cairn
