#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/authoring/tuning/Narrows.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <set>

namespace cairn::cli {
namespace {

struct TravelFlags {
    std::string level;
    std::string agent; ///< empty for all
    bool json = false;
};

struct AgentsTravel {
    std::string agent;
    std::vector<Trip> trips;
    std::vector<Narrow> narrows;
};

void writeTravel(const Level& level, const std::vector<AgentsTravel>& all) {
    JsonWriter out = jsonOutput();
    out.beginObject().key("trips").beginArray();
    for (const AgentsTravel& travel : all)
        for (const Trip& trip : travel.trips) {
            out.beginObject()
                .member("agent", travel.agent)
                .member("spawn", level.markers[trip.spawn].name)
                .member("goal", level.markers[trip.goal].name);
            for (const auto& [key, value] :
                 {std::pair("seconds", trip.seconds.value_or(0)), {"length", trip.length}, {"behind", trip.behind}})
                out.key(key).raw(trip.seconds ? numberText(value, 3) : "null");
            out.list("keys", trip.keys, [&](std::size_t key) { out.value(level.markers[key].name); });
            out.list("points", trip.way.points, [&](Spot spot) { writeSpot(out, spot); }).end();
        }
    out.end().key("narrows").beginArray();
    for (const AgentsTravel& travel : all)
        for (const Narrow& narrow : travel.narrows) {
            out.beginObject().member("agent", travel.agent).list("cells", narrow.across, [&](Spot spot) {
                writeSpot(out, spot);
            });
            out.member("trips", narrow.trips)
                .member("cutOff", narrow.cutOff)
                .key("delay")
                .raw(numberText(narrow.delay, 3))
                .end();
        }
    out.end().end();
}

void printTravel(const Level& level, const AgentsTravel& travel) {
    const auto nameOf = [&](std::size_t marker) { return printable(level.markers[marker].name); };
    std::cout << printable(travel.agent) << ":\n";
    for (const Trip& trip : travel.trips) {
        std::cout << "  " << nameOf(trip.spawn) << " to " << nameOf(trip.goal) << ": "
                  << (trip.seconds ? secondsText(*trip.seconds) : "no way");
        if (trip.behind >= 0.05) std::cout << " (+" << secondsText(trip.behind) << ')';
        for (const std::size_t key : trip.keys)
            std::cout << (key == trip.keys.front() ? ", by " : ", ") << nameOf(key);
        std::cout << '\n';
    }
    for (const Narrow& narrow : travel.narrows)
        std::cout << "  narrow place at " << cellText(narrow.middle().cell()) << ": " << narrowText(narrow) << '\n';
}

ExitStatus runTravel(const TravelFlags& flags) {
    const LevelPtr level = readLevel(flags.level);
    if (const std::string why = whyTooManyTrips(*level); !why.empty()) throw FileError(flags.level, "", why);
    const Agent* only = flags.agent.empty() ? nullptr : &agentNamed(*level, flags.agent, flags.level);
    const BakedLevel baked = bakeAll(level);
    std::vector<AgentsTravel> all;
    std::set<std::pair<std::size_t, std::size_t>> pairs, walked;
    for (std::size_t agent = 0; agent < level->agents.size(); ++agent) {
        if (only && only != &level->agents[agent]) continue;
        AgentsTravel& travel = all.emplace_back(AgentsTravel{level->agents[agent].name, findTrips(baked, agent), {}});
        travel.narrows = findNarrows(baked, travel.trips);
        for (const Trip& trip : travel.trips) {
            pairs.emplace(trip.spawn, trip.goal);
            if (trip.seconds) walked.emplace(trip.spawn, trip.goal);
        }
    }
    if (flags.json)
        writeTravel(*level, all);
    else if (pairs.empty())
        std::cout << "no trips: that takes a marker of the kind \"spawn\" and one of the kind \"goal\"\n";
    else
        std::ranges::for_each(all, [&](const AgentsTravel& travel) { printTravel(*level, travel); });
    return pairs == walked ? Yes : No;
}

} // namespace

Action travelCommand(CLI::App& command) {
    const auto flags = std::make_shared<TravelFlags>();
    command.add_option("LEVEL", flags->level, "The level to read")->required();
    command.add_option("--agent", flags->agent, "Only this agent's trips")->type_name("NAME");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runTravel(*flags); };
}

} // namespace cairn::cli
