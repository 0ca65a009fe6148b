#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "engine/io/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

void writeRouteResult(JsonWriter& out, const Route& route, const RouteResult& result) {
    out.beginObject().member("name", route.name).member("status", nameIn(routeStatusNames, result.status));
    out.member("cost", costValue(result.path.cost));
    writePathMembers(out, result.path, result.smooth);
    out.list("legs", result.legs, [&](const Leg& leg) {
        out.beginObject().member("status", nameIn(routeStatusNames, leg.status)).member("reason", leg.reason()).end();
    });
    out.end();
}

void printReportJson(const Level& level, const LevelReport& report) {
    JsonWriter out = jsonOutput();
    out.beginObject().key("routes").beginArray();
    for (std::size_t i = 0; i < level.routes.size(); ++i)
        writeRouteResult(out, level.routes[i], *report.routes[i]);
    out.end().key("checks").beginArray();
    for (std::size_t i = 0; i < level.checks.size(); ++i) {
        out.beginObject().member("name", level.checks[i].name).member("passed", report.checks[i].passed);
        out.member("reason", report.checks[i].reason).end();
    }
    out.end().list("problems", report.problems, [&](const Problem& problem) {
        out.beginObject().member("kind", problem.kind).member("severity", nameIn(severityNames, problem.severity));
        writeSpot(out.key("place"), problem.spot);
        out.member("message", problem.message).end();
    });
    out.end();
}

void printReport(const Level& level, const LevelReport& report) {
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const RouteResult& result = *report.routes[i];
        std::cout << "route " << printable(level.routes[i].name) << ": " << nameIn(routeStatusNames, result.status)
                  << (result.status == RouteStatus::Broken ? "" : ", cost " + costText(result.path.cost)) << '\n';
    }
    for (std::size_t i = 0; i < level.checks.size(); ++i)
        std::cout << "check " << printable(level.checks[i].name)
                  << (report.checks[i].passed ? ": passed\n" : ": failed\n");
    printProblems(std::cout, report, Severity::Info);
    std::cout << counted(report.count(Severity::Error), "error") << ", "
              << counted(report.count(Severity::Warning), "warning") << '\n';
}

} // namespace

Action checkCommand(CLI::App& command) {
    struct CheckFlags {
        std::string level;
        bool strict = false;
        bool json = false;
    };
    const auto flags = std::make_shared<CheckFlags>();
    command.add_option("LEVEL", flags->level, "The level")->required();
    command.add_flag("--strict", flags->strict, "Also fail for a detour or any other warning");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] {
        const LevelPtr level = readLevel(flags->level);
        const LevelReport report = checkLevel(bakeAll(level));
        (flags->json ? printReportJson : printReport)(*level, report);
        return report.passes(flags->strict) ? Yes : No;
    };
}

} // namespace cairn::cli
