#include "tests/engine/oracles/Searches.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <numeric>

namespace cairn::test::oracle {

std::map<Spot, double> costsFrom(const Model& model, Spot start, const std::function<bool(Spot)>& accepts) {
    const std::vector<Spot> spots(model.spots().begin(), model.spots().end());
    const auto indexOf = [&](Spot spot) {
        return static_cast<std::size_t>(std::ranges::lower_bound(spots, spot) - spots.begin());
    };
    std::vector<std::pair<std::size_t, std::size_t>> arcs;
    std::vector<double> weights;
    for (const Spot from : spots) {
        if (accepts && !accepts(from)) continue;
        for (const Model::Move& move : model.moves(from)) {
            if (accepts && !accepts(move.to)) continue;
            arcs.emplace_back(indexOf(from), indexOf(move.to));
            weights.push_back(move.cost);
        }
    }
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_sorted, arcs.begin(), arcs.end(), spots.size());
    std::vector<double> costs(spots.size());
    const auto weightMap = boost::make_iterator_property_map(weights.data(), get(boost::edge_index, graph));
    boost::dijkstra_shortest_paths_no_color_map(graph, indexOf(start),
                                                boost::weight_map(weightMap).distance_map(costs.data()));
    std::map<Spot, double> reached;
    for (std::size_t i = 0; i < spots.size(); ++i)
        if (costs[i] < std::numeric_limits<double>::max()) reached[spots[i]] = costs[i];
    return reached;
}

std::optional<std::vector<double>> moveCosts(const Model& model, const Path& path) {
    if (path.cells.size() != path.moves.size() + 1) return std::nullopt;
    std::vector<double> costs;
    for (std::size_t i = 0; i < path.moves.size(); ++i) {
        std::set<double> offers;
        for (const Model::Move& move : model.moves(path.cells[i]))
            if (move.to == path.cells[i + 1] && move.kind == path.moves[i]) offers.insert(move.cost);
        if (offers.empty()) return std::nullopt;
        costs.push_back(*offers.begin());
    }
    return costs;
}

bool isTruePath(const Model& model, const Path& path) {
    const auto costs = moveCosts(model, path);
    return costs && std::abs(std::accumulate(costs->begin(), costs->end(), 0.0) - costValue(path.cost)) < costSlack;
}

Place likelyPlace(Random& random, const Model& model) {
    Place place = randomPlace(random, model.grid());
    for (int tries = 0; tries < 3 && !model.standing(place); ++tries)
        place = randomPlace(random, model.grid());
    return place;
}

} // namespace cairn::test::oracle
