#include "engine/runtime/smoothing/RoundCorners.h"

namespace cairn {
namespace {

/// Where a straight walk between any two positions ends, or `noNode` if something is in the way.
NodeId walkBetween(const OpenGraph& view, NodeId node, Point from, Point to) {
    const Grid& grid = view.graph().grid();
    while (node != noNode) {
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
    return node;
}

/// Empty if it cannot be walked.
std::vector<CurvePoint> arcAround(const OpenGraph& view, NodeId cornerNode, Point start, Point corner, Point end) {
    constexpr int chords = 8;
    std::vector<CurvePoint> arc;
    NodeId node = cornerNode;
    Point last = corner;
    for (int chord = 0; chord <= chords; ++chord) {
        const double t = static_cast<double>(chord) / chords;
        const Point next = start * ((1 - t) * (1 - t)) + corner * (2 * t * (1 - t)) + end * (t * t);
        node = walkBetween(view, node, std::exchange(last, next), next);
        if (node == noNode) return {};
        arc.push_back({next, view.graph().spot(node).z});
    }
    if (node != walkBetween(view, cornerNode, corner, end)) return {}; // it has strayed onto another floor
    return arc;
}

} // namespace

std::vector<CurvePoint> roundCorners(const OpenGraph& view, const SmoothPath& path, std::span<std::size_t> sharp) {
    constexpr double widest = 2;
    constexpr int tries = 4;
    const auto centre = [&](std::size_t index) { return view.graph().grid().centre(path.points[index].cell()); };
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
            const Point corner = centre(i);
            const double in = distance(centre(i - 1), corner), out = distance(corner, centre(i + 1));
            double reach = std::min({widest, in / 2, out / 2});
            for (int attempt = 0; attempt < tries && arc.empty() && reach > 0; ++attempt, reach *= 0.6)
                arc = arcAround(view, view.graph().surfaceAt(placeOf(path.points[i])),
                                corner + (centre(i - 1) - corner) * (reach / in), corner,
                                corner + (centre(i + 1) - corner) * (reach / out));
        }
        if (arc.empty()) arc.push_back({centre(i), path.points[i].z, i > 0 ? path.moves[i - 1] : MoveKind::Walk});
        curve.insert(curve.end(), arc.begin(), arc.end());
    }
    for (std::size_t& index : sharp)
        index = starts[index];
    return curve;
}

} // namespace cairn
