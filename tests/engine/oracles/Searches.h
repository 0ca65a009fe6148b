#pragma once

#include "engine/runtime/graph/Path.h"
#include "tests/engine/oracles/Model.h"
#include "tests/support/RandomLevel.h"

#include <functional>

namespace cairn::test::oracle {

/// How far a path's cost may differ from the model's, which does not round an edge to thousandths.
inline constexpr double costSlack = 0.02;

/// The conditions of a query, but for closed surfaces, which a model takes as a door.
struct Tolls {
    std::set<Spot> halts;
    std::map<Spot, double> extra;

    double at(Spot spot) const { return extra.contains(spot) ? extra.at(spot) : 0; }
};

/// The cost of every surface that can be reached through accepted ones, by Boost's own Dijkstra.
std::map<Spot, double> costsFrom(const Model& model, Spot start, const std::function<bool(Spot)>& accepts = {},
                                 const Tolls& tolls = {});
/// The cost of each move of a path, or nothing if one of them does not exist.
std::optional<std::vector<double>> moveCosts(const Model& model, const Path& path);
/// Whether every move exists, and together they cost what the path says.
bool isTruePath(const Model& model, const Path& path, const Tolls& tolls = {});
/// Mostly a place where the agent can stand.
Place likelyPlace(Random& random, const Model& model);

} // namespace cairn::test::oracle
