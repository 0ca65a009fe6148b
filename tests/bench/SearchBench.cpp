#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/requests/RequestManager.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"
#include "tests/bench/Reachable.h"
#include "tests/bench/Textbook.h"

namespace cairn::bench {
namespace {

struct SearchableLevel {
    SearchableLevel(Landscape landscape, int side, double turnCost = 0)
        : graph(bake(generatedLevel(landscape, side), Agent{"agent", {.turnCost = turnCost}})) {
        buildTables(*graph);
    }

    /// Sends them all through the manager, waits, and gives the sum of their costs.
    Cost answer(RequestManager& manager, const std::vector<PathQuery>& queries) const {
        OwnerId owner = 0;
        for (const PathQuery& query : queries)
            manager.submit({++owner, graph, query});
        manager.waitUntilIdle();
        Cost total = 0;
        for (const Reply& reply : manager.drain())
            total += reply.path ? reply.path->path.cost : 0;
        return total;
    }

    NavGraphPtr graph;
};

void textbookOverCairn(benchmark::State& state, Landscape landscape) {
    const SearchableLevel level(landscape, 512);
    const std::vector<PathQuery> queries = reachableQueries(*level.graph, 100, 512);
    Textbook textbook(*level.graph);
    RequestManager manager({.cacheBytes = 0});
    Cost expected = 0, total = 0;
    const auto byTheBook = [&] {
        expected = 0;
        for (const PathQuery& query : queries)
            expected += textbook.solve(query).second;
    };
    reportRatio(state, {"textbook", byTheBook}, {"cairn", [&] { total = level.answer(manager, queries); }});
    if (total != expected) state.SkipWithError("the two disagree on the costs");
}
BENCHMARK_CAPTURE(textbookOverCairn, plain, Landscape::Plain)->Apply(inRounds);
BENCHMARK_CAPTURE(textbookOverCairn, terrain, Landscape::Terrain)->Apply(inRounds);
BENCHMARK_CAPTURE(textbookOverCairn, hexTerrain, Landscape::HexTerrain)->Apply(inRounds);

/// The textbook ignores turning, and so solves an easier problem.
void textbookOverTurning(benchmark::State& state, Landscape landscape) {
    const SearchableLevel level(landscape, 512, 10);
    std::vector<PathQuery> queries = reachableQueries(*level.graph, 200, 512);
    std::erase_if(queries, [](const PathQuery& query) {
        return std::hypot(query.to.x - query.from.x, query.to.y - query.from.y) < 300;
    });
    Textbook textbook(*level.graph);
    RequestManager manager({.cacheBytes = 0});
    const auto byTheBook = [&] {
        for (const PathQuery& query : queries)
            benchmark::DoNotOptimize(textbook.solve(query));
    };
    reportRatio(state, {"textbook", byTheBook}, {"turning", [&] { level.answer(manager, queries); }});
    state.counters["queries"] = static_cast<double>(queries.size());
}
BENCHMARK_CAPTURE(textbookOverTurning, plain, Landscape::Plain)->Apply(inRounds);
BENCHMARK_CAPTURE(textbookOverTurning, terrain, Landscape::Terrain)->Apply(inRounds);
BENCHMARK_CAPTURE(textbookOverTurning, hexTerrain, Landscape::HexTerrain)->Apply(inRounds);

/// On a small level, where a search is so short that the manager's own work shows.
void oneWorkerOverTwo(benchmark::State& state) {
    const SearchableLevel level(Landscape::Terrain, 128);
    const std::vector<PathQuery> queries = reachableQueries(*level.graph, 10000, 128);
    RequestManager one({.threads = 1, .cacheBytes = 0}), two({.threads = 2, .cacheBytes = 0});
    reportRatio(state, {"one", [&] { level.answer(one, queries); }}, {"two", [&] { level.answer(two, queries); }});
}
BENCHMARK(oneWorkerOverTwo)->Apply(inRounds);

/// The small level is the large one's top left corner, so both get the same queries.
void shortQueries2048Over64(benchmark::State& state) {
    const SearchableLevel small(Landscape::Terrain, 64), large(Landscape::Terrain, 2048);
    const std::vector<PathQuery> queries = reachableQueries(*small.graph, 10000, 10);
    RequestManager manager({.threads = 0, .cacheBytes = 0});
    reportRatio(state, {"large", [&] { large.answer(manager, queries); }},
                {"small", [&] { small.answer(manager, queries); }});
}
BENCHMARK(shortQueries2048Over64)->Apply(inRounds);

} // namespace
} // namespace cairn::bench
