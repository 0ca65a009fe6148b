#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "editor/headless/import/queries/QueryFile.h"
#include "engine/authoring/files/AtomicFile.h"
#include "engine/runtime/api/Access.h"

#include <CLI/CLI.hpp>
#include <cairn/Crowd.h>

#include <iostream>

namespace cairn::cli {
namespace {

constexpr int stepsASecond = 30;

struct SimulateFlags : QueryFlags {
    std::string units;
    std::string trace;
    double seconds = 0;
    CrowdOptions options;
};

struct Simulation {
    std::vector<std::optional<double>> arrivals; ///< for each unit
    std::size_t blocked = 0;
    std::chrono::duration<double, std::milli> work{};
};

/// A line in cells and steps, whatever axes the file has.
std::string traceLine(const Crowd& crowd, const WorldMapping& world) {
    std::string line;
    JsonWriter out([&](std::string_view piece) { line += piece; });
    out.beginArray(JsonWriter::Layout::Packed);
    for (const UnitPose& pose : crowd.poses()) {
        const Point point = world.pointAt(pose.position);
        out.beginArray(JsonWriter::Layout::Packed);
        for (const double coordinate : {point.x, point.y, world.heightAt(pose.position)})
            out.raw(numberText(coordinate, 4));
        out.end();
    }
    out.end();
    return line;
}

void addUnits(Crowd& crowd, std::span<const PlacePair> units, const std::string& file) {
    try {
        for (const PlacePair& unit : units)
            crowd.add({}, unit.from);
    } catch (const std::length_error& error) {
        throw FileError(file, "unit " + std::to_string(crowd.size() + 1), error.what());
    }
    for (UnitId id = 0; const PlacePair& unit : units)
        crowd.moveTo(++id, unit.to);
}

Simulation simulate(const SimulateFlags& flags) {
    const std::vector<PlacePair> units = loadQueries(pathFromUtf8(flags.units));
    const Navigation navigation = SearchInput(flags).navigation();
    for (std::size_t index = 0; index < units.size(); ++index)
        for (const Place& place : {units[index].from, units[index].to})
            if (const std::string why = whyOffTheMap(navigation.width(), navigation.height(), place.cell());
                !why.empty())
                throw FileError(flags.units, "unit " + std::to_string(index + 1), why);
    std::optional<AtomicFile> trace;
    if (!flags.trace.empty()) {
        for (const std::string& input : {flags.level, flags.units})
            refuseToOverwrite(input, flags.trace);
        trace.emplace(pathFromUtf8(flags.trace));
    }
    Simulation run{decltype(run.arrivals)(units.size())};
    auto start = std::chrono::steady_clock::now();
    Crowd crowd(navigation, flags.options);
    crowd.setSituation(flags.situationIn(navigation));
    addUnits(crowd, units, flags.units);
    const auto steps = std::llround(flags.seconds * stepsASecond);
    for (long long step = 0; step <= steps; ++step) {
        for (const UnitEvent& event : crowd.step(step == 0 ? 0 : 1.0 / stepsASecond))
            if (event.kind == UnitEventKind::Arrived)
                run.arrivals[event.unit - 1] = static_cast<double>(step) / stepsASecond;
        run.work += std::chrono::steady_clock::now() - start;
        if (trace) trace->write(traceLine(crowd, detail::Access::sharedDataOf(navigation)->world));
        start = std::chrono::steady_clock::now();
    }
    if (trace) trace->commit();
    run.blocked = std::ranges::count(crowd.poses(), UnitState::Blocked, &UnitPose::state);
    return run;
}

ExitStatus runSimulate(const SimulateFlags& flags) {
    constexpr double aDay = 86400;
    if (std::isnan(flags.seconds) || flags.seconds < 0 || flags.seconds > aDay)
        throw UsageError("--seconds: expected a number from 0 to " + numberText(aDay));
    const Simulation run = simulate(flags);
    const std::size_t units = run.arrivals.size(), late = std::ranges::count(run.arrivals, std::optional<double>());
    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().member("units", units);
        out.list("arrivals", run.arrivals,
                 [&](std::optional<double> arrival) { out.raw(arrival ? numberText(*arrival, 3) : "null"); });
        out.member("blocked", run.blocked).key("stepMs").raw(numberText(run.work.count(), 4)).end();
    } else {
        std::cout << units - late << " of " << counted(units, "unit") << " arrived";
        if (late < units) std::cout << ", the last after " << numberText(*std::ranges::max(run.arrivals), 1) << " s";
        if (late > 0) std::cout << "; " << run.blocked << " blocked, " << late - run.blocked << " still on the way";
        std::cout << '\n';
    }
    return late == 0 ? Yes : No;
}

} // namespace

Action simulateCommand(CLI::App& command) {
    const auto flags = std::make_shared<SimulateFlags>();
    command.add_option("--units", flags->units, "Each unit's start and goal: lines of X,Y[,Z] X,Y[,Z], or a .scen")
        ->type_name("FILE")
        ->required();
    command.add_option("--seconds", flags->seconds, "How long to run, at 30 steps a second")
        ->type_name("N")
        ->required();
    command.add_flag("--one-per-cell", flags->options.onePerCell, "Move from centre to centre, and share no cell");
    command.add_option("--threads", flags->options.threads, "Workers for the searches; none by default")
        ->check(CLI::Range(0, 256));
    command.add_option("--trace", flags->trace, "Write every unit's [x, y, z], in a line of JSON for each step")
        ->type_name("FILE");
    flags->declare(command);
    return [flags] { return runSimulate(*flags); };
}

} // namespace cairn::cli
