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

void addLeap(const Grid& grid, std::vector<Station>& stations, Spot landing) {
    const Spot start = stations.back().spot;
    for (const Cell cell : cellsAlong(grid, start.cell(), landing.cell()))
        if (cell != start.cell() && cell != landing.cell())
            stations.push_back({.spot = {cell.x, cell.y, std::max(start.z, landing.z)}, .leaptOver = true});
    stations.push_back({landing, MoveKind::Leap});
}

/// Where a leap lands that passes over just the cells that come next on a line.
std::optional<Spot> leapAlong(const OpenGraph& view, Spot last, std::span<const Cell> ahead) {
    const NavGraph& graph = view.graph();
    const NodeId from = view.nodeAt(placeOf(last));
    if (from == noNode) return std::nullopt;
    for (const Edge& edge : graph.edges(from)) {
        if (edge.kind() != MoveKind::Leap || !view.allows(from, edge)) continue;
        const auto flight = cellsAlong(graph.grid(), last.cell(), cellOf(edge.target()));
        if (std::mismatch(flight.begin() + 1, flight.end(), ahead.begin(), ahead.end()).first == flight.end())
            return graph.spot(edge.target());
    }
    return std::nullopt;
}

void extendSection(const OpenGraph& view, std::vector<Station>& stations, Cell to) {
    const Grid& grid = view.graph().grid();
    const Cell from = stations.back().spot.cell();
    if (!grid.contains(from) || !grid.contains(to)) return;
    const auto cells = cellsAlong(grid, from, to);
    const std::size_t first = stations.size() - 1;
    while (stations.size() - first < cells.size()) {
        const auto ahead = std::span(cells).subspan(stations.size() - first);
        if (const auto landing = leapAlong(view, stations.back().spot, ahead))
            addLeap(grid, stations, *landing);
        else
            stations.push_back(stationAfter(view, stations.back().spot, ahead.front()));
    }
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
        for (std::size_t move = 0; move < leg.path.moves.size(); ++move) {
            if (leg.path.moves[move] == MoveKind::Leap)
                addLeap(view.graph().grid(), stations, leg.path.cells[move + 1]);
            else
                stations.push_back({leg.path.cells[move + 1], leg.path.moves[move]});
        }
        if (leg.status != RouteStatus::Broken) continue;
        for (const Place& point : leg.line)
            extendSection(view, stations, point.cell());
    }
    return stations;
}

} // namespace cairn
