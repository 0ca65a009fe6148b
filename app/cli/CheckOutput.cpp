#include "app/cli/CheckOutput.h"

#include "app/cli/Output.h"
#include "editor/headless/report/ReportText.h"
#include "engine/authoring/checks/Survey.h"
#include "engine/authoring/timing/Timeline.h"

#include <sstream>

namespace cairn::cli {
namespace {

constexpr std::array<std::size_t, 3> linesOfOneKind{SIZE_MAX, 10, 3}; ///< by severity

const NavGraph& graphOfRoute(const Level& level, const LevelReport& report, std::size_t route) {
    return report.surveys[level.agentIndex(level.routes[route].agent)]->graph();
}

void writePathMembers(JsonWriter& out, const Path& path, const SmoothPath& smooth) {
    const auto spot = [&](Spot cell) { writeSpot(out, cell); };
    const auto move = [&](MoveKind kind) { out.value(nameIn(moveKindNames, kind)); };
    out.list("cells", path.cells, spot).list("moves", path.moves, move);
    out.key("smooth").beginObject().list("points", smooth.points, spot).list("moves", smooth.moves, move);
    out.member("cost", costValue(smooth.cost)).end();
}

void writeRouteResult(JsonWriter& out, const Route& route, const RouteResult& result, const NavGraph& graph) {
    out.beginObject().member("name", route.name).member("status", nameIn(routeStatusNames, result.status));
    out.member("cost", costValue(result.path.cost));
    const Timeline timeline(graph, result);
    out.key("length").raw(numberText(timeline.length(), 3)).key("seconds").raw(numberText(timeline.seconds(), 3));
    writePathMembers(out, result.path, result.smooth);
    out.list("legs", result.legs, [&](const Leg& leg) {
        out.beginObject().member("status", nameIn(routeStatusNames, leg.status)).member("reason", leg.reason()).end();
    });
    out.end();
}

void writeProblem(JsonWriter& out, const Problem& problem) {
    out.beginObject().member("kind", problem.kind).member("severity", nameIn(severityNames, problem.severity));
    writeSpot(out.key("place"), problem.spot);
    out.member("message", problem.message).member("agent", problem.agent).member("intended", problem.intended);
    if (problem.fix)
        out.member("fix", problem.fix->label);
    else
        out.key("fix").raw("null");
    if (problem.kind == "blur-changed-route")
        out.list("ways", problem.ways, [&](const Path& way) {
            out.beginObject().list("cells", way.cells, [&](Spot spot) { writeSpot(out, spot); }).end();
        });
    out.end();
}

void writeMission(JsonWriter& out, const Mission& mission) {
    const auto writeStep = [&](const MissionStep& step) {
        out.beginObject().member("id", step.id).member("name", step.name).member("opens", step.opens);
        writeSpot(out.key("place"), step.spot);
        out.end();
    };
    out.list("orders", mission.orders, [&](const MissionOrder& order) {
        out.beginObject().member("agent", order.agent).key("spawn");
        writeStep(order.spawn);
        out.list("steps", order.steps, writeStep).end();
    });
    out.list("lockedDoors", mission.shutDoors, [&](const ShutDoor& door) {
        out.beginObject().member("layer", door.layer).member("cause", door.cause);
        writeSpot(out.key("place"), door.spot);
        out.end();
    });
}

std::string orderLine(const MissionOrder& order) {
    std::string line = "order for " + order.agent + ": " + order.spawn.name;
    for (const MissionStep& step : order.steps)
        line += " -> " + step.name + (step.opens.empty() ? "" : " (opens " + step.opens + ")");
    return line;
}

} // namespace

std::string reportJson(const std::string& file, const Level& level, const LevelReport& report) {
    std::string json;
    JsonWriter out([&](std::string_view text) { json += text; });
    out.beginObject();
    if (!file.empty()) out.member("file", file);
    out.key("routes").beginArray();
    for (std::size_t i = 0; i < level.routes.size(); ++i)
        writeRouteResult(out, level.routes[i], *report.routes[i], graphOfRoute(level, report, i));
    out.end().key("checks").beginArray();
    for (std::size_t i = 0; i < level.checks.size(); ++i) {
        out.beginObject().member("name", level.checks[i].name).member("passed", report.checks[i].passed);
        if (const std::optional<double> seconds = report.checks[i].seconds)
            out.key("seconds").raw(numberText(*seconds, 3));
        out.member("reason", report.checks[i].reason).end();
    }
    out.end().list("problems", report.problems, [&](const Problem& problem) { writeProblem(out, problem); });
    writeMission(out, report.mission);
    out.end();
    return json;
}

std::string unreadableJson(const std::string& file, const std::string& error) {
    std::string json;
    JsonWriter out([&](std::string_view text) { json += text; });
    out.beginObject().member("file", file).member("error", error).end();
    return json;
}

std::string reportLines(const Level& level, const LevelReport& report, bool all) {
    std::ostringstream out;
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const RouteResult& result = *report.routes[i];
        out << "route " << plainText(level.routes[i].name) << ": " << nameIn(routeStatusNames, result.status)
            << (result.status == RouteStatus::Broken ? ""
                                                     : ", cost " + costText(result.path.cost) + ", " +
                                                           timingText(Timeline(graphOfRoute(level, report, i), result)))
            << '\n';
    }
    for (std::size_t i = 0; i < level.checks.size(); ++i)
        out << "check " << plainText(level.checks[i].name) << (report.checks[i].passed ? ": passed" : ": failed")
            << (report.checks[i].passed && report.checks[i].seconds
                    ? " in " + secondsText(report.checks[i].seconds.value_or(0))
                    : "")
            << '\n';
    for (const MissionOrder& order : report.mission.orders)
        out << plainText(orderLine(order)) << '\n';
    for (const ProblemBatch& batch : batchesOf(report)) {
        const Severity severity = batch.front()->severity;
        const std::size_t shown =
            all ? batch.size() : std::min(batch.size(), linesOfOneKind[static_cast<std::size_t>(severity)]);
        for (std::size_t i = 0; i < shown; ++i)
            out << nameIn(severityNames, severity) << ": " << plainText(problemLine(*batch[i])) << '\n';
        if (shown < batch.size())
            out << nameIn(severityNames, severity) << ": " << plainText(batchTitle(batch)) << ": "
                << batch.size() - shown << " more, which --all lists\n";
    }
    out << tallyText(report.count(Severity::Error), report.count(Severity::Warning)) << '\n';
    return out.str();
}

} // namespace cairn::cli
