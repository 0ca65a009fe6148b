#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "editor/headless/import/queries/QueryFile.h"
#include "engine/runtime/requests/RequestManager.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct BenchFlags {
    std::string level;
    std::string queries;
    std::string agent;
    unsigned threads = 1;
    unsigned budgetMiB = defaultTableBudget >> 20;
    bool json = false;
};

template <class Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

ExitStatus runBench(const BenchFlags& flags) {
    const std::vector<PlacePair> pairs = loadQueries(pathFromUtf8(flags.queries));
    const SearchInput input(flags.level, flags.agent);
    NavGraphPtr graph;
    SearchTablesPtr tables;
    const double prepareMs = millisecondsOf([&] {
        graph = input.graph();
        tables =
            input.storedTables() ? input.storedTables() : buildSearchTables(*graph, std::size_t{flags.budgetMiB} << 20);
    });

    RequestManager manager({.threads = flags.threads, .queueLimit = pairs.size(), .cacheBytes = 0});
    const double searchMs = millisecondsOf([&] {
        for (std::size_t i = 0; i < pairs.size(); ++i)
            manager.submit({.owner = i,
                            .graph = graph,
                            .query = PathQuery{.from = pairs[i].from, .to = pairs[i].to, .smooth = false},
                            .tables = tables});
        manager.waitUntilIdle();
    });
    Cost totalCost = 0;
    std::size_t found = 0;
    for (const Reply& reply : manager.drain()) {
        if (!reply.path) throw std::bad_alloc();
        totalCost += reply.path->path.cost;
        found += reply.path->hasPath() ? 1 : 0;
    }

    const std::string_view method = tables->hierarchy ? "hierarchy" : tables->landmarks ? "landmarks" : "none";
    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().member("queries", pairs.size()).member("threads", flags.threads);
        out.key("prepareMs").raw(numberText(prepareMs, 3)).key("searchMs").raw(numberText(searchMs, 4));
        out.member("totalCost", costValue(totalCost)).member("found", found);
        out.member("tables", method).member("tableBytes", tables->bytes()).end();
    } else {
        std::cout << "prepared in " << numberText(prepareMs, 1) << " ms; tables: " << method << ", "
                  << numberText(static_cast<double>(tables->bytes()) / (1 << 20), 1) << " MiB\n"
                  << "found " << found << " of " << counted(pairs.size(), "path") << " on "
                  << counted(flags.threads, "thread") << " in " << numberText(searchMs, 2) << " ms; total cost "
                  << costText(totalCost) << '\n';
    }
    return Yes;
}

} // namespace

Action benchCommand(CLI::App& command) {
    const auto flags = std::make_shared<BenchFlags>();
    command.add_option("LEVEL", flags->level, "The level, or a .cairnnav")->required();
    command.add_option("--queries", flags->queries, "A Moving AI .scen, or lines of X,Y[,Z] X,Y[,Z]")
        ->type_name("FILE")
        ->required();
    command.add_option("--threads", flags->threads, "Workers; 1 by default")->check(CLI::Range(1, 256));
    command.add_option("--agent", flags->agent, "Who moves; by default the first agent")->type_name("NAME");
    command.add_option("--table-budget", flags->budgetMiB, "Memory for search tables; 256 by default")
        ->type_name("MIB");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runBench(*flags); };
}

} // namespace cairn::cli
