#include "engine/runtime/route/Section.h"

#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

Station stationAt(const OpenGraph& view, const Place& place) {
    if (const auto obstacle = obstacleAt(view, place)) return {obstacle->spot, {}, obstacle->text};
    return {view.graph().spot(view.nodeAt(place))};
}

Station stationAfter(const OpenGraph& view, Spot last, Cell cell) {
    const NavGraph& graph = view.graph();
    const NodeId from = view.nodeAt(placeOf(last));
    if (from == noNode) return stationAt(view, {cell.x, cell.y, last.z});
    if (const auto obstacle = obstacleTowards(view, from, cell)) return {obstacle->spot, {}, obstacle->text};
    std::vector<Station> ways;
    for (const Edge& edge : graph.edges(from))
        if (cellOf(edge.target()) == cell && view.allows(from, edge))
            ways.push_back({graph.spot(edge.target()), edge.kind()});
    return std::ranges::min(ways, {}, [&](const Station& way) { return std::abs(way.spot.z - last.z); });
}

void extendSection(const OpenGraph& view, std::vector<Station>& stations, Cell to) {
    const Grid& grid = view.graph().grid();
    const Cell from = stations.back().spot.cell();
    if (!grid.contains(from) || !grid.contains(to)) return;
    for (const Cell cell : cellsAlong(grid, from, to))
        if (cell != from) stations.push_back(stationAfter(view, stations.back().spot, cell));
}

} // namespace

std::vector<Station> sectionAlongLine(const OpenGraph& view, const Place& from, Cell to) {
    std::vector<Station> stations{stationAt(view, from)};
    extendSection(view, stations, to);
    return stations;
}

std::vector<Station> sectionAlongRoute(const OpenGraph& view, const RouteResult& route) {
    std::vector<Station> stations;
    for (const Leg& leg : route.legs) {
        const Station start = stationAt(view, leg.line.front());
        if (stations.empty() || stations.back().spot != start.spot) stations.push_back(start);
        for (std::size_t move = 0; move < leg.path.moves.size(); ++move)
            stations.push_back({leg.path.cells[move + 1], leg.path.moves[move]});
        if (leg.status != RouteStatus::Broken) continue;
        for (const Place& point : leg.line)
            extendSection(view, stations, point.cell());
    }
    return stations;
}

} // namespace cairn
