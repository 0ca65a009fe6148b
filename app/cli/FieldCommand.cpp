#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <map>

namespace cairn::cli {
namespace {

struct FieldFlags : QueryFlags {
    std::vector<std::string> goals;
};

struct FieldEntry {
    Spot spot;
    double cost = 0;
};

void printFieldJson(const GoalField& field, const std::vector<FieldEntry>& entries, const std::string& reason) {
    std::map<Spot, std::size_t> indexOf;
    for (const FieldEntry& entry : entries)
        indexOf.emplace(entry.spot, indexOf.size());
    JsonWriter out = jsonOutput();
    out.beginObject().member("status",
                             nameIn(pathStatusNames, entries.empty() ? PathStatus::GoalBlocked : PathStatus::Ok));
    out.list("cells", entries, [&](const FieldEntry& entry) { writeSpot(out, entry.spot); });
    out.list("costs", entries, [&](const FieldEntry& entry) { out.value(entry.cost); });
    out.list("next", entries, [&](const FieldEntry& entry) {
        const auto next = field.nextFrom(placeOf(entry.spot));
        out.raw(next ? std::to_string(indexOf.at(next->spot)) : "-1");
    });
    out.member("reason", reason).end();
}

GoalField fieldAskedFor(const FieldFlags& flags, const Navigation& navigation) {
    const Situation situation = flags.situationIn(navigation);
    std::vector<Location> goals;
    goals.reserve(flags.goals.size());
    for (const std::string& goal : flags.goals)
        goals.emplace_back(flags.placeOn(navigation, "--to", goal));
    try {
        return {navigation.navigator(), goals, situation};
    } catch (const std::invalid_argument& error) {
        throw UsageError(flags.level + ": " + error.what());
    }
}

ExitStatus runField(const FieldFlags& flags) {
    const Navigation navigation = SearchInput(flags).navigation();
    const GoalField field = fieldAskedFor(flags, navigation);
    std::vector<FieldEntry> entries;
    field.forEachSurface([&](Spot spot, double cost) { entries.push_back({spot, cost}); });
    std::ranges::stable_sort(entries, {}, &FieldEntry::cost);
    const std::string reason = entries.empty() ? navigation.agents().front() + " cannot stand on any goal" : "";
    if (flags.json) {
        printFieldJson(field, entries, reason);
    } else if (entries.empty()) {
        std::cout << "goal-blocked: " << printable(reason) << '\n';
    } else {
        std::cout << "ok: " << counted(entries.size(), "surface") << " can reach a goal\n";
        for (const auto& [spot, cost] : entries) {
            const auto next = field.nextFrom(placeOf(spot));
            std::cout << "  " << spotText(spot) << ' ' << numberText(cost) << ' '
                      << (next ? "-> " + spotText(next->spot) : "goal") << '\n';
        }
    }
    return entries.empty() ? No : Yes;
}

} // namespace

Action fieldCommand(CLI::App& command) {
    const auto flags = std::make_shared<FieldFlags>();
    command.add_option("--to", flags->goals, "A goal; may be repeated")->type_name("X,Y[,Z]")->required();
    flags->declare(command);
    return [flags] { return runField(*flags); };
}

} // namespace cairn::cli
