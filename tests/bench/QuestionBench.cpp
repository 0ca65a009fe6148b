#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/api/Access.h"
#include "tests/bench/GeneratedLevel.h"

#include <benchmark/benchmark.h>
#include <cairn/PathRequests.h>

namespace cairn::bench {
namespace {

enum class Asked : std::uint8_t { NearRange, WholeRange, Field, MovedGoal, Watchers, Line };

Navigator navigatorOnHills(int side) {
    const Level level = generatedLevel(Landscape::Terrain, side);
    return detail::Access::navigationOver(bake(level, level.agents.front())).navigator();
}

Question questionFor(Asked asked, const Navigator& unit, int side) {
    const auto near = [&](int x, int y) { return placeOf(nearestStandingPlace(unit, Place{x, y}, side).value().spot); };
    const std::vector<Location> middle{near(side / 2, side / 2)};
    switch (asked) {
    case Asked::NearRange: return RangeQuestion{middle.front(), 170};
    case Asked::WholeRange: return RangeQuestion{middle.front(), 1e9};
    case Asked::Field: return FieldQuestion{middle};
    case Asked::MovedGoal: return FieldQuestion{{near(0, 0)}, {}, GoalField(unit, middle)};
    case Asked::Line: return LineQuestion{{near(0, 0), near(side - 1, side - 1)}};
    case Asked::Watchers: break;
    }
    ViewQuestion all;
    for (int y = 0; y < side; y += 40)
        for (int x = 0; x < side; x += 40)
            all.watchers.push_back({Place{x, y}, 15});
    return all;
}

/// The argument is the map's side.
void answerAtOnce(benchmark::State& state, Asked asked) {
    const auto side = static_cast<int>(state.range(0));
    const Navigator unit = navigatorOnHills(side);
    const Question question = questionFor(asked, unit, side);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(answerTo(unit, question));
}
BENCHMARK_CAPTURE(answerAtOnce, nearRange, Asked::NearRange)->Arg(64)->Arg(128)->Arg(512);
BENCHMARK_CAPTURE(answerAtOnce, wholeRange, Asked::WholeRange)->Arg(64)->Arg(128)->Arg(512);
BENCHMARK_CAPTURE(answerAtOnce, field, Asked::Field)->Arg(64)->Arg(128)->Arg(512);

/// The longest call of each sort, at 1024 x 1024 with no threads and a millisecond a frame.
void longestCalls(benchmark::State& state, Asked asked) {
    const Navigator unit = navigatorOnHills(1024);
    const Question question = questionFor(asked, unit, 1024);
    const auto timed = [&](const char* name, const auto& call) {
        const auto start = std::chrono::steady_clock::now();
        auto result = call();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        state.counters[name] = std::max(state.counters[name].value, taken.count());
        return result;
    };
    PathRequests requests({.threads = 0});
    while (state.KeepRunning()) {
        timed("ask_ms", [&] { return requests.ask(1, unit, question); });
        for (bool busy = true; busy;) {
            busy = timed("workFor_ms", [&] { return requests.workFor(std::chrono::milliseconds(1)); });
            timed("drain_ms", [&] { return requests.drain(); });
        }
    }
}
BENCHMARK_CAPTURE(longestCalls, wholeRange, Asked::WholeRange)->Iterations(1);
BENCHMARK_CAPTURE(longestCalls, field, Asked::Field)->Iterations(1);
BENCHMARK_CAPTURE(longestCalls, movedGoal, Asked::MovedGoal)->Iterations(1);
BENCHMARK_CAPTURE(longestCalls, watchers, Asked::Watchers)->Iterations(1);
BENCHMARK_CAPTURE(longestCalls, line, Asked::Line)->Iterations(1);

/// A path to where the unit stands, so that little but the call itself is left.
void emptyPath(benchmark::State& state) {
    const Navigator unit = navigatorOnHills(512);
    const Place here = placeOf(nearestStandingPlace(unit, Place{256, 256}, 512).value().spot);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(unit.findPath(here, here));
}
BENCHMARK(emptyPath);

} // namespace
} // namespace cairn::bench
