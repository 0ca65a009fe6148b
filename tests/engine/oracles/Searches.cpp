#include "tests/engine/oracles/Searches.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <numeric>

namespace cairn::test::oracle {

std::map<Spot, double> costsFrom(const Model& model, Spot start, const std::function<bool(Spot)>& accepts,
                                 const Tolls& tolls) {
    // A state is a surface and, where the next turn costs anything, the cell that the last move came from.
    using State = std::pair<Spot, Cell>;
    std::vector<State> states{{start, start.cell()}};
    std::map<State, std::size_t> indices{{states[0], 0}};
    std::vector<std::pair<std::size_t, std::size_t>> arcs;
    std::vector<double> weights;
    std::map<Spot, std::vector<Model::Move>> moves;
    for (std::size_t index = 0; index < states.size(); ++index) {
        const auto [from, before] = states[index];
        if (accepts && !accepts(from)) continue;
        if (from != start && tolls.halts.contains(from)) continue;
        if (!moves.contains(from)) moves[from] = model.moves(from);
        for (const Model::Move& move : moves[from]) {
            if (accepts && !accepts(move.to)) continue;
            const bool turns = move.kind != MoveKind::Link && model.mobility().turnCost > 0;
            const auto [next, isNew] = indices.emplace(State{move.to, (turns ? from : move.to).cell()}, states.size());
            if (isNew) states.push_back(next->first);
            arcs.emplace_back(index, next->second);
            weights.push_back(
                move.cost + tolls.at(move.to) +
                (turns && before != from.cell() ? model.turnCost(before, from.cell(), move.to.cell()) : 0));
        }
    }
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_sorted, arcs.begin(), arcs.end(), states.size());
    std::vector<double> costs(states.size());
    const auto weightMap = boost::make_iterator_property_map(weights.data(), get(boost::edge_index, graph));
    boost::dijkstra_shortest_paths_no_color_map(graph, 0, boost::weight_map(weightMap).distance_map(costs.data()));
    std::map<Spot, double> reached;
    for (std::size_t i = 0; i < states.size(); ++i) {
        double& least = reached.try_emplace(states[i].first, costs[i]).first->second;
        least = std::min(least, costs[i]);
    }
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

bool isTruePath(const Model& model, const Path& path, const Tolls& tolls) {
    const auto costs = moveCosts(model, path);
    if (!costs) return false;
    double total = std::accumulate(costs->begin(), costs->end(), 0.0);
    for (std::size_t i = 1; i < path.cells.size(); ++i) {
        if (i > 1 && tolls.halts.contains(path.cells[i - 1])) return false;
        total += tolls.at(path.cells[i]);
    }
    for (std::size_t i = 1; i < path.moves.size(); ++i)
        if (path.moves[i - 1] != MoveKind::Link && path.moves[i] != MoveKind::Link)
            total += model.turnCost(path.cells[i - 1].cell(), path.cells[i].cell(), path.cells[i + 1].cell());
    return std::abs(total - costValue(path.cost)) < costSlack;
}

Place likelyPlace(Random& random, const Model& model) {
    Place place = randomPlace(random, model.grid());
    for (int tries = 0; tries < 3 && !model.standing(place); ++tries)
        place = randomPlace(random, model.grid());
    return place;
}

} // namespace cairn::test::oracle
