#include "app/cli/Command.h"
#include "app/cli/ConditionsFile.h"
#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "editor/headless/import/queries/QueryFile.h"
#include "engine/runtime/requests/RequestManager.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <thread>

namespace cairn::cli {
namespace {

struct PathFlags {
    std::string level;
    std::string from;
    std::vector<std::string> to;
    std::optional<double> within;
    std::optional<double> maxCost;
    std::string conditions;
    std::string queries;
    std::string agent;
    std::string heuristic = "auto";
    std::vector<std::string> blocked;
    FrameFlags frame;
    bool world = false;
    bool partial = false;
    bool brief = false;
    bool json = false;
};

/// Two numbers lie on the ground, and mean the highest surface there.
Place placeInWorld(const std::string& flag, const std::string& text, const WorldMapping& world, const NavGraph& graph) {
    const std::vector<double> parts = coordinatesIn(text);
    if (parts.size() != 2 && parts.size() != 3)
        throw UsageError(flag + ": expected a position of two or three numbers, such as 40,12.5, but found " +
                         excerpt(text));
    const bool skyIsY = world.strides()[2].y != 0;
    const WorldPoint position{parts[0], parts[1], parts.size() == 3 || skyIsY ? parts.back() : 0};
    const Cell cell = world.cellAt(position);
    const NodeId node = parts.size() == 3 ? graph.surfaceHolding(cell, world.heightAt(position)) : noNode;
    return node != noNode ? placeOf(graph.spot(node)) : Place{cell.x, cell.y};
}

/// "X,Y,Z"
std::string positionText(const WorldMapping& world, Spot spot) {
    const WorldPoint at = world.toWorld(spot);
    const auto text = [&](double value) { return numberText(value, world.decimals()); };
    return text(at.x) + "," + text(at.y) + "," + text(at.z);
}

void printPathJson(const PathResult& result, bool brief, const std::optional<WorldMapping>& world) {
    JsonWriter out = jsonOutput();
    out.beginObject().member("status", nameIn(pathStatusNames, result.status));
    out.key("cost").raw(result.hasPath() ? costText(result.path.cost) : "null");
    out.key("goal").raw(result.hasPath() ? std::to_string(result.goal) : "null");
    if (!brief) writePathMembers(out, result.path, result.smooth);
    if (!brief && world)
        out.list("world", result.smooth.points, [&](Spot spot) { out.raw("[" + positionText(*world, spot) + "]"); });
    out.member("optimal", result.optimal).member("expanded", result.expanded).member("reason", result.reason).end();
}

void printPath(const PathResult& result, const PathFlags& flags, const std::optional<WorldMapping>& world) {
    std::cout << nameIn(pathStatusNames, result.status) << ": " << printable(result.reason);
    if (result.hasPath())
        std::cout << (result.reason.empty() ? "" : "; ") << "cost " << costText(result.path.cost) << " in "
                  << counted(result.path.moves.size(), "move")
                  << (flags.to.size() > 1 ? " towards " + printable(flags.to[result.goal]) : "")
                  << (result.optimal ? "" : " (the heuristic may have missed a cheaper path)");
    std::cout << '\n';
    if (flags.brief || !result.hasPath()) return;
    const auto pointText = [&](Spot spot) { return world ? positionText(*world, spot) : spotText(spot); };
    std::cout << "  smoothed, cost " << costText(result.smooth.cost) << ": " << pointText(result.smooth.points.front());
    for (std::size_t i = 0; i < result.smooth.moves.size(); ++i)
        std::cout << ' ' << nameIn(moveKindNames, result.smooth.moves[i]) << ' '
                  << pointText(result.smooth.points[i + 1]);
    std::cout << '\n';
}

/// Answers on every core, a batch at a time so that memory stays bounded, and prints in order.
template <class Print>
void answerAll(const SearchInput& input, const NavGraphPtr& graph, PathQuery query, std::span<const PlacePair> pairs,
               Print print) {
    constexpr std::size_t batch = 512, worthTables = 400, worthRegions = 4;
    SearchTablesPtr tables = input.storedTables();
    if (!tables && query.heuristic == Heuristic::Auto && pairs.size() >= worthRegions)
        tables = pairs.size() >= worthTables ? buildSearchTables(*graph) : buildRegionTables(*graph);
    RequestManager manager({.threads = std::max(1U, std::thread::hardware_concurrency())});
    for (std::size_t first = 0; first < pairs.size(); first += batch) {
        for (std::size_t i = first; i < std::min(first + batch, pairs.size()); ++i) {
            query.from = pairs[i].from;
            query.to = pairs[i].to;
            manager.submit({.owner = i, .graph = graph, .query = query, .tables = tables});
        }
        manager.waitUntilIdle();
        std::vector<Reply> replies = manager.drain();
        std::ranges::sort(replies, {}, [](const Reply& reply) { return reply.ticket.id; });
        for (const Reply& reply : replies) {
            if (!reply.path) throw std::bad_alloc();
            print(*reply.path);
        }
    }
}

ExitStatus runPath(const PathFlags& flags) {
    const bool single = flags.queries.empty();
    if (single && flags.from.empty()) throw UsageError("path: give --from and --to, or --queries");
    const bool inWorld = flags.world || flags.frame.any();
    if (inWorld && !single)
        throw UsageError("--queries: its places are cells; give world positions with --from and --to");
    std::vector<PlacePair> pairs;
    if (!single) pairs = loadQueries(pathFromUtf8(flags.queries));
    for (const auto& [flag, limit] : {std::pair("--within", flags.within), std::pair("--max-cost", flags.maxCost)})
        if (limit && (!std::isfinite(*limit) || *limit < 0))
            throw UsageError(std::string(flag) + ": expected a number that is 0 or more");
    std::vector<Place> otherGoals;
    const auto readPlaces = [&](const auto& read) {
        pairs.push_back({read("--from", flags.from), read("--to", flags.to.front())});
        for (std::size_t goal = 1; goal < flags.to.size(); ++goal)
            otherGoals.push_back(read("--to", flags.to[goal]));
    };
    if (single && !inWorld) readPlaces(placeFromFlag);
    const SearchInput input(flags.level, flags.agent, flags.blocked);
    const auto world = inWorld ? std::optional(input.world(flags.frame)) : std::nullopt;
    const NavGraphPtr graph = input.graph();
    if (world)
        readPlaces(
            [&](const std::string& flag, const std::string& text) { return placeInWorld(flag, text, *world, *graph); });
    const PathQuery query{.from = {},
                          .to = {},
                          .heuristic = static_cast<Heuristic>(std::ranges::find(heuristicNames, flags.heuristic) -
                                                              heuristicNames.begin()),
                          .closed = input.closed(),
                          .partial = flags.partial,
                          .smooth = !flags.brief,
                          .conditions = readConditions(flags.conditions, *graph),
                          .otherGoals = otherGoals,
                          .within = flags.within,
                          .maxCost = flags.maxCost ? toCostLimit(*flags.maxCost) : noCost};
    bool allOk = true;
    answerAll(input, graph, query, pairs, [&](const PathResult& result) {
        if (flags.json)
            printPathJson(result, flags.brief, world);
        else
            printPath(result, flags, world);
        allOk = allOk && result.status == PathStatus::Ok;
    });
    return allOk || !single ? Yes : No;
}

} // namespace

Action pathCommand(CLI::App& command) {
    const auto flags = std::make_shared<PathFlags>();
    command.add_option("LEVEL", flags->level, "The level, or a .cairnnav")->required();
    auto* from =
        command.add_option("--from", flags->from, "The start; without Z, the highest surface")->type_name("X,Y[,Z]");
    auto* to = command.add_option("--to", flags->to, "The goal; if repeated, the cheapest to reach")
                   ->type_name("X,Y[,Z]")
                   ->allow_extra_args(false)
                   ->needs(from);
    from->needs(to);
    command.add_option("--queries", flags->queries, "A Moving AI .scen, or lines of X,Y[,Z] X,Y[,Z]")
        ->type_name("FILE")
        ->excludes(from);
    command.add_flag("--world", flags->world, "Take and print world positions; --axes, --scale and --origin imply it");
    flags->frame.addTo(command);
    command.add_option("--agent", flags->agent, "Who moves; by default the first agent")->type_name("NAME");
    command.add_option("--heuristic", flags->heuristic, "How A* estimates; auto never overestimates")
        ->check(CLI::IsMember(std::vector<std::string>(heuristicNames.begin(), heuristicNames.end())));
    command.add_option("--block", flags->blocked, "Close a layer, like a door; may be repeated")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    addConditionsFlag(command, flags->conditions);
    command.add_option("--within", flags->within, "Stop this many cells from a goal")->type_name("R");
    command.add_option("--max-cost", flags->maxCost, "The most that the path may cost")->type_name("N");
    command.add_flag("--partial", flags->partial, "If the goal cannot be reached, go as near as possible");
    command.add_flag("--brief", flags->brief, "Leave out the cells, the moves and the smoothed path");
    command.add_flag("--json", flags->json, "Print JSON, one line for each query");
    return [flags] { return runPath(*flags); };
}

} // namespace cairn::cli
