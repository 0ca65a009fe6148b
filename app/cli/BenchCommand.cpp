#include "app/cli/Command.h"
#include "app/cli/EditsFile.h"
#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "editor/headless/import/queries/QueryFile.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/api/Access.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>
#include <cairn/PathRequests.h>

#include <iostream>

namespace cairn::cli {
namespace {

struct BenchFlags : QueryFlags {
    std::string queries;
    std::string edits;
    unsigned threads = 1;
    unsigned budgetMiB = defaultTableBudget >> 20;
    bool smooth = false;
};

template <class Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

class Benchmark {
public:
    explicit Benchmark(const BenchFlags& flags)
        : flags_(flags), pairs_(loadQueries(pathFromUtf8(flags.queries))),
          requests_({.threads = flags.threads, .queueLimit = pairs_.size(), .cacheBytes = 0}) {}

    void runStill() {
        const SearchInput input(flags_);
        prepareMs_ = millisecondsOf([&] { navigator_ = input.navigation().withSearchTables(budget()).navigator(); });
        first_ = ask();
    }

    /// As a game would: through `LevelBuilder`.
    void runWithEdits() {
        const Level level = loadLevel(pathFromUtf8(flags_.level));
        if (!flags_.agent.empty()) indexNamed(level.agents, &Agent::name, "agent", flags_.agent, flags_.level);
        const Agent& agent = level.agents[level.agentIndex(flags_.agent)];
        if (!agent.exported)
            throw UsageError(flags_.level + ": the level leaves " + excerpt(agent.name) + " out of its exports");
        const auto rounds = loadEdits(flags_.edits, level);
        LevelBuilder builder = LevelBuilder::open(pathFromUtf8(flags_.level));
        builder.keepSearchTables(budget());
        const auto bake = [&] { navigator_ = builder.bake().navigator(agent.name); };
        prepareMs_ = millisecondsOf(bake);
        first_ = ask();
        for (const std::vector<ColumnEdit>& round : rounds) {
            updateMs_ += millisecondsOf([&] {
                for (const ColumnEdit& edit : round)
                    builder.setColumn(edit.cell, edit.spans);
                bake();
            });
            roundCosts_.push_back(ask().cost);
        }
    }

    void printJson() const {
        JsonWriter out = jsonOutput();
        out.beginObject().member("queries", pairs_.size()).member("threads", flags_.threads);
        out.key("prepareMs").raw(numberText(prepareMs_, 3)).key("searchMs").raw(numberText(searchMs_, 4));
        out.member("totalCost", costValue(first_.cost)).member("found", first_.found);
        out.member("tables", method()).member("tableBytes", tableBytes());
        if (!roundCosts_.empty()) {
            out.key("updateMs").raw(numberText(updateMs_, 4)).key("roundCosts").beginArray();
            for (const Cost cost : roundCosts_)
                out.value(costValue(cost));
            out.end();
        }
        out.end();
    }

    void printText() const {
        std::cout << "prepared in " << numberText(prepareMs_, 1) << " ms; tables: " << method() << ", "
                  << numberText(static_cast<double>(tableBytes()) / (1 << 20), 1) << " MiB\n"
                  << "found " << first_.found << " of " << counted(pairs_.size(), "path") << " on "
                  << counted(flags_.threads, "thread") << " in " << numberText(first_.milliseconds, 2)
                  << " ms; total cost " << costText(first_.cost) << '\n';
        if (!roundCosts_.empty())
            std::cout << counted(roundCosts_.size(), "round") << " of edits: " << numberText(updateMs_, 2)
                      << " ms to update, " << numberText(searchMs_ - first_.milliseconds, 2)
                      << " ms to search; last total cost " << costText(roundCosts_.back()) << '\n';
    }

private:
    struct Round {
        Cost cost = 0;
        std::size_t found = 0;
        double milliseconds = 0;
    };

    std::size_t budget() const { return std::size_t{flags_.budgetMiB} << 20; }
    std::size_t tableBytes() const {
        const SearchTables* tables = tablesOf(*detail::Access::graphOf(*navigator_));
        return tables ? tables->bytes : 0;
    }
    std::string_view method() const { return tableBytes() > 0 ? "hierarchy" : "none"; }

    Round ask() {
        Round round;
        const PathOptions options{.smooth = flags_.smooth, .detail = PathDetail::CostOnly};
        round.milliseconds = millisecondsOf([&] {
            for (std::size_t i = 0; i < pairs_.size(); ++i)
                requests_.findPath(i, *navigator_, pairs_[i].from, pairs_[i].to, options);
            requests_.waitUntilIdle();
        });
        searchMs_ += round.milliseconds;
        for (const Answer& answer : requests_.drain()) {
            if (!answer.path) throw std::bad_alloc();
            round.cost += toCost(answer.path->cost);
            round.found += answer.path->hasPath() ? 1 : 0;
        }
        return round;
    }

    const BenchFlags& flags_;
    std::vector<PlacePair> pairs_;
    PathRequests requests_;
    std::optional<Navigator> navigator_;
    Round first_;
    std::vector<Cost> roundCosts_;
    double prepareMs_ = 0;
    double searchMs_ = 0;
    double updateMs_ = 0;
};

ExitStatus runBench(const BenchFlags& flags) {
    Benchmark benchmark(flags);
    flags.edits.empty() ? benchmark.runStill() : benchmark.runWithEdits();
    flags.json ? benchmark.printJson() : benchmark.printText();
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
    command.add_option("--table-budget", flags->budgetMiB, "Memory for search tables; 1024 by default")
        ->type_name("MIB");
    command.add_flag("--smooth", flags->smooth, "Also smooth each path");
    command
        .add_option("--edits", flags->edits,
                    "Rounds of changes, a line of X,Y=COLUMN words each; the queries follow each")
        ->type_name("FILE");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runBench(*flags); };
}

} // namespace cairn::cli
