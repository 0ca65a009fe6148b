#include "app/cli/Command.h"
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
    std::string to;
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
    if (!brief) writePathMembers(out, result.path, result.smooth);
    if (!brief && world)
        out.list("world", result.smooth.points, [&](Spot spot) { out.raw("[" + positionText(*world, spot) + "]"); });
    out.member("optimal", result.optimal).member("expanded", result.expanded).member("reason", result.reason).end();
}

void printPath(const PathResult& result, bool brief, const std::optional<WorldMapping>& world) {
    std::cout << nameIn(pathStatusNames, result.status) << ": " << printable(result.reason);
    if (result.hasPath())
        std::cout << (result.reason.empty() ? "" : "; ") << "cost " << costText(result.path.cost) << " in "
                  << counted(result.path.moves.size(), "move")
                  << (result.optimal ? "" : " (the heuristic may have missed a cheaper path)");
    std::cout << '\n';
    if (brief || !result.hasPath()) return;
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
    constexpr std::size_t batch = 512, worthTables = 400;
    const bool many = pairs.size() >= worthTables && query.heuristic == Heuristic::Auto;
    const SearchTablesPtr tables = many && !input.storedTables() ? buildSearchTables(*graph) : input.storedTables();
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
    if (single && !inWorld) pairs.push_back({placeFromFlag("--from", flags.from), placeFromFlag("--to", flags.to)});
    const SearchInput input(flags.level, flags.agent, flags.blocked);
    const auto world = inWorld ? std::optional(input.world(flags.frame)) : std::nullopt;
    const NavGraphPtr graph = input.graph();
    if (world)
        pairs.push_back(
            {placeInWorld("--from", flags.from, *world, *graph), placeInWorld("--to", flags.to, *world, *graph)});
    const PathQuery query{.from = {},
                          .to = {},
                          .heuristic = static_cast<Heuristic>(std::ranges::find(heuristicNames, flags.heuristic) -
                                                              heuristicNames.begin()),
                          .closed = input.closed(),
                          .partial = flags.partial,
                          .smooth = !flags.brief};
    bool allOk = true;
    answerAll(input, graph, query, pairs, [&](const PathResult& result) {
        (flags.json ? printPathJson : printPath)(result, flags.brief, world);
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
    auto* to = command.add_option("--to", flags->to, "The goal")->type_name("X,Y[,Z]")->needs(from);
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
    command.add_flag("--partial", flags->partial, "If the goal cannot be reached, go as near as possible");
    command.add_flag("--brief", flags->brief, "Leave out the cells, the moves and the smoothed path");
    command.add_flag("--json", flags->json, "Print JSON, one line for each query");
    return [flags] { return runPath(*flags); };
}

} // namespace cairn::cli
