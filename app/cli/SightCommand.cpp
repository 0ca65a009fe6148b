#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct SightFlags : QueryFlags {
    std::string from;
    std::optional<std::string> to;
    std::optional<double> range;
};

ExitStatus printSight(const std::string& reason, bool json) {
    if (json)
        jsonOutput().beginObject().member("visible", reason.empty()).member("reason", reason).end();
    else
        std::cout << (reason.empty() ? "visible" : "not visible: " + printable(reason)) << '\n';
    return reason.empty() ? Yes : No;
}

ExitStatus printSeen(const std::vector<Waypoint>& seen, const std::string& reason, bool json) {
    if (json) {
        JsonWriter out = jsonOutput();
        out.beginObject();
        out.list("cells", seen, [&](const Waypoint& point) { writeSpot(out, point.spot); });
        out.member("reason", reason).end();
    } else {
        std::cout << counted(seen.size(), "surface") << " seen" << (reason.empty() ? "" : ": " + printable(reason))
                  << '\n';
        for (const Waypoint& point : seen)
            std::cout << "  " << spotText(point.spot) << '\n';
    }
    return seen.empty() ? No : Yes;
}

ExitStatus runSight(const SightFlags& flags) {
    if (flags.to.has_value() == flags.range.has_value()) throw UsageError("expected either --to or --range");
    const double range = flags.range.value_or(0);
    if (std::isnan(range) || range < 0) throw UsageError("--range: expected a number that is 0 or more");
    const Navigation navigation = SearchInput(flags).navigation();
    const Navigator navigator = navigation.navigator();
    const Situation situation = flags.situationIn(navigation);
    const Place from = flags.placeOn(navigation, "--from", flags.from);
    const Place to = flags.to ? flags.placeOn(navigation, "--to", *flags.to) : from;
    const std::string reason = sight(navigator, from, to, situation).reason;
    if (flags.to) return printSight(reason, flags.json);
    return printSeen(seenFrom(navigator, from, range, situation), reason, flags.json);
}

} // namespace

Action sightCommand(CLI::App& command) {
    const auto flags = std::make_shared<SightFlags>();
    command.add_option("--from", flags->from, "Who looks; without Z, the highest surface")
        ->type_name("X,Y[,Z]")
        ->required();
    command.add_option("--to", flags->to, "What is looked at")->type_name("X,Y[,Z]");
    command.add_option("--range", flags->range, "Instead, list all that is seen within this many cells")
        ->type_name("N");
    flags->declare(command);
    return [flags] { return runSight(*flags); };
}

} // namespace cairn::cli
