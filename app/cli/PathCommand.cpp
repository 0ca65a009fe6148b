#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "editor/headless/import/QueryFile.h"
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
    bool partial = false;
    bool brief = false;
    bool json = false;
};

void printPathJson(const PathResult& result, bool brief) {
    JsonWriter out = jsonOutput();
    out.beginObject().member("status", nameIn(pathStatusNames, result.status));
    out.key("cost").raw(result.hasPath() ? costText(result.path.cost) : "null");
    if (!brief) writePathMembers(out, result.path, result.smooth);
    out.member("optimal", result.optimal).member("expanded", result.expanded).member("reason", result.reason).end();
}

void printPath(const PathResult& result, bool brief) {
    std::cout << nameIn(pathStatusNames, result.status) << ": " << printable(result.reason);
    if (result.hasPath())
        std::cout << (result.reason.empty() ? "" : "; ") << "cost " << costText(result.path.cost) << " in "
                  << counted(result.path.moves.size(), "move")
                  << (result.optimal ? "" : " (the heuristic may have missed a cheaper path)");
    std::cout << '\n';
    if (brief || !result.hasPath()) return;
    std::cout << "  smoothed, cost " << costText(result.smooth.cost) << ": " << spotText(result.smooth.points.front());
    for (std::size_t i = 0; i < result.smooth.moves.size(); ++i)
        std::cout << ' ' << nameIn(moveKindNames, result.smooth.moves[i]) << ' '
                  << spotText(result.smooth.points[i + 1]);
    std::cout << '\n';
}

/// Answers on every core, a batch at a time so that memory stays bounded, and prints in order.
template <class Print>
void answerAll(const SearchInput& input, PathQuery query, std::span<const PlacePair> pairs, Print print) {
    constexpr std::size_t batch = 512, worthTables = 400;
    const bool many = pairs.size() >= worthTables && query.heuristic == Heuristic::Auto;
    const NavGraphPtr graph = input.graph();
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
    const auto pairs =
        single ? std::vector<PlacePair>{{placeFromFlag("--from", flags.from), placeFromFlag("--to", flags.to)}}
               : loadQueries(pathFromUtf8(flags.queries));
    const SearchInput input(flags.level, flags.agent, flags.blocked);
    const PathQuery query{.from = {},
                          .to = {},
                          .heuristic = static_cast<Heuristic>(std::ranges::find(heuristicNames, flags.heuristic) -
                                                              heuristicNames.begin()),
                          .closed = input.closed(),
                          .partial = flags.partial,
                          .smooth = !flags.brief};
    bool allOk = true;
    answerAll(input, query, pairs, [&](const PathResult& result) {
        (flags.json ? printPathJson : printPath)(result, flags.brief);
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
