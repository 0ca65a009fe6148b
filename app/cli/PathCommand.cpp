#include "app/cli/Output.h"
#include "app/cli/SearchInput.h"
#include "editor/headless/import/queries/QueryFile.h"
#include "engine/runtime/api/Access.h"

#include <CLI/CLI.hpp>
#include <cairn/PathRequests.h>

#include <iostream>
#include <thread>

namespace cairn::cli {
namespace {

struct PathFlags : QueryFlags {
    std::string from;
    std::vector<std::string> to;
    std::optional<double> within;
    std::optional<double> maxCost;
    std::string queries;
    std::string heuristic = "auto";
    FrameFlags frame;
    bool world = false;
    bool partial = false;
    bool brief = false;
    bool throughWalls = false;
    std::optional<double> perTurn;
    std::optional<double> left;
    std::optional<double> heading;
};

/// Two numbers lie on the ground, and mean the highest surface there.
Location locationInWorld(const std::string& flag, const std::string& text, const Navigator& navigator) {
    const std::vector<double> parts = coordinatesIn(text);
    if (parts.size() != 2 && parts.size() != 3)
        throw UsageError(flag + ": expected a position of two or three numbers, such as 40,12.5, but found " +
                         excerpt(text));
    if (parts.size() == 3) return WorldPoint{parts[0], parts[1], parts[2]};
    const WorldMapping& world = detail::Access::dataOf(navigator).world;
    const bool skyIsY = world.strides()[2].y != 0;
    const Cell cell = world.cellAt({parts[0], parts[1], skyIsY ? parts[1] : 0});
    const std::optional<Surface> top = navigator.surfaceAt(Place{cell.x, cell.y});
    if (!top) return Place{cell.x, cell.y};
    return skyIsY ? WorldPoint{parts[0], top->position.y, parts[1]} : WorldPoint{parts[0], parts[1], top->position.z};
}

/// "X,Y,Z"
std::string positionText(const WorldMapping& world, WorldPoint at) {
    const auto text = [&](double value) { return numberText(value, world.decimals()); };
    return text(at.x) + "," + text(at.y) + "," + text(at.z);
}

void printPathJson(const FoundPath& path, bool brief, bool byTurns, const WorldMapping* world) {
    JsonWriter out = jsonOutput();
    const auto writeWay = [&](std::string_view key, std::span<const Waypoint> points,
                              std::span<const Milestone> milestones) {
        out.list(key, points, [&](const Waypoint& point) { writeSpot(out, point.spot); });
        out.list("moves", points.subspan(points.empty() ? 0 : 1),
                 [&](const Waypoint& point) { out.value(nameIn(moveKindNames, point.arrival)); });
        out.list("costs", milestones, [&](const Milestone& at) { out.value(at.cost); });
        if (byTurns) out.list("inTurn", milestones, [&](const Milestone& at) { out.value(at.turn); });
    };
    out.beginObject().member("status", nameIn(pathStatusNames, path.status));
    out.key("cost").raw(path.hasPath() ? numberText(path.cost) : "null");
    out.key("goal").raw(path.hasPath() ? std::to_string(path.goal) : "null");
    if (byTurns) {
        out.key("turns").raw(path.hasPath() ? std::to_string(path.turns) : "null");
        out.key("left").raw(path.hasPath() ? numberText(path.left) : "null");
    }
    if (!brief) {
        writeWay("cells", path.cells, path.cellMilestones);
        out.key("smooth").beginObject();
        writeWay("points", path.points, path.milestones);
        out.member("cost", path.smoothCost).end();
    }
    if (!brief && world)
        out.list("world", path.points,
                 [&](const Waypoint& point) { out.raw("[" + positionText(*world, point.position) + "]"); });
    out.member("optimal", path.optimal).member("expanded", path.expanded).member("reason", path.reason).end();
}

void printPath(const FoundPath& path, const PathFlags& flags, const WorldMapping* world) {
    std::cout << nameIn(pathStatusNames, path.status) << ": " << printable(path.reason);
    if (path.hasPath())
        std::cout << (path.reason.empty() ? "" : "; ") << "cost " << numberText(path.cost) << " in "
                  << counted(path.cells.size() - 1, "move")
                  << (flags.perTurn
                          ? " and " + counted(path.turns, "turn") + ", with " + numberText(path.left) + " left"
                          : "")
                  << (flags.to.size() > 1 ? " towards " + printable(flags.to[path.goal]) : "")
                  << (path.optimal ? "" : " (the heuristic may have missed a cheaper path)");
    std::cout << '\n';
    if (flags.brief || !path.hasPath()) return;
    std::cout << "  smoothed, cost " << numberText(path.smoothCost) << ':';
    for (const Waypoint& point : path.points) {
        if (&point != &path.points.front()) std::cout << ' ' << nameIn(moveKindNames, point.arrival);
        std::cout << ' ' << (world ? positionText(*world, point.position) : spotText(point.spot));
        if (const std::size_t index = &point - path.points.data();
            index + 1 < path.milestones.size() && path.milestones[index + 1].turn != path.milestones[index].turn)
            std::cout << " (turn " << path.milestones[index].turn << " ends)";
    }
    std::cout << '\n';
}

/// Answers on every core, a batch at a time so that memory stays bounded, and prints in order.
template <class Print>
void answerAll(const Navigator& navigator, const PathOptions& options, std::span<const PlacePair> pairs, Print print) {
    constexpr std::size_t batch = 256;
    PathRequests requests({.threads = std::max(1U, std::thread::hardware_concurrency())});
    for (std::size_t first = 0; first < pairs.size(); first += batch) {
        for (std::size_t i = first; i < std::min(first + batch, pairs.size()); ++i)
            requests.findPath(i, navigator, pairs[i].from, pairs[i].to, options);
        requests.waitUntilIdle();
        std::vector<Answer> answers = requests.drain();
        std::ranges::sort(answers, {}, [](const Answer& answer) { return answer.ticket.id; });
        for (const Answer& answer : answers) {
            if (!answer.path) throw std::bad_alloc();
            print(*answer.path);
        }
    }
}

ExitStatus runPath(const PathFlags& flags) {
    const bool single = flags.queries.empty();
    if (single && flags.from.empty()) throw UsageError("path: give --from and --to, or --queries");
    const bool inWorld = flags.world || flags.frame.any();
    if (inWorld && !single)
        throw UsageError("--queries: its places are cells; give world positions with --from and --to");
    const auto pairs = single ? std::vector<PlacePair>() : loadQueries(pathFromUtf8(flags.queries));
    for (const auto& [flag, limit] : {std::pair("--within", flags.within), std::pair("--max-cost", flags.maxCost)})
        if (limit && (!std::isfinite(*limit) || *limit < 0))
            throw UsageError(std::string(flag) + ": expected a number that is 0 or more");
    if (flags.perTurn && (!std::isfinite(*flags.perTurn) || *flags.perTurn < costValue(1)))
        throw UsageError("--per-turn: expected a number that is 0.001 or more");
    if (flags.left && (std::isnan(*flags.left) || *flags.left < 0 || flags.left > flags.perTurn))
        throw UsageError("--left: expected a number from 0 to that of --per-turn");
    checkHeading(flags.heading);
    PathQuestion question;
    const auto readEnds = [&](const auto& read) {
        question.from = read("--from", flags.from);
        for (const std::string& goal : flags.to)
            question.goals.emplace_back(read("--to", goal));
    };
    if (single && !inWorld) readEnds(placeFromFlag);
    const auto heuristic =
        static_cast<Heuristic>(std::ranges::find(heuristicNames, flags.heuristic) - heuristicNames.begin());
    SearchInput input(flags);
    if (inWorld) input.placeInWorld(flags.frame);
    const Navigation navigation = input.navigation();
    const Navigator navigator = navigation.navigator();
    const WorldMapping* world = inWorld ? &detail::Access::dataOf(navigator).world : nullptr;
    if (world)
        readEnds(
            [&](const std::string& flag, const std::string& text) { return locationInWorld(flag, text, navigator); });
    const auto [closed, conditions] = flags.situationIn(navigation);
    question.options = {.closed = closed,
                        .smooth = !flags.brief,
                        .partial = flags.partial,
                        .conditions = conditions,
                        .within = flags.within,
                        .maxCost = flags.maxCost,
                        .detail = flags.brief && flags.json ? PathDetail::CostOnly : PathDetail::Cells,
                        .heuristic = heuristic,
                        .throughWalls = flags.throughWalls,
                        .perTurn = flags.perTurn,
                        .left = flags.left,
                        .heading = flags.heading};
    const auto print = [&](const FoundPath& path) {
        flags.json ? printPathJson(path, flags.brief, flags.perTurn.has_value(), world) : printPath(path, flags, world);
    };
    if (!single) {
        answerAll(navigator, question.options, pairs, print);
        return Yes;
    }
    const FoundPath path = answerTo(navigator, question).path.value();
    print(path);
    return path.status == PathStatus::Ok ? Yes : No;
}

} // namespace

Action pathCommand(CLI::App& command) {
    const auto flags = std::make_shared<PathFlags>();
    auto* from =
        command.add_option("--from", flags->from, "The start; without Z, the highest surface")->type_name("X,Y[,Z]");
    auto* to = command.add_option("--to", flags->to, "The goal; if repeated, the cheapest to reach")
                   ->type_name("X,Y[,Z]")
                   ->allow_extra_args(false)
                   ->needs(from);
    from->needs(to);
    command.add_option("--queries", flags->queries, "A Moving AI .scen, or lines of X,Y[,Z] X,Y[,Z]")
        ->type_name("FILE")
        ->excludes(from);
    command.add_flag("--world", flags->world, "Take and print world positions; --axes, --scale and --origin imply it");
    flags->frame.addTo(command);
    command.add_option("--heuristic", flags->heuristic, "How A* estimates; auto never overestimates")
        ->check(CLI::IsMember(std::vector<std::string>(heuristicNames.begin(), heuristicNames.end())));
    auto* within = command.add_option("--within", flags->within, "Stop this many cells from a goal, in sight of it")
                       ->type_name("R");
    command.add_flag("--through-walls", flags->throughWalls, "Let --within stop out of sight of the goal")
        ->needs(within);
    auto* perTurn =
        command.add_option("--per-turn", flags->perTurn, "Take the fewest turns, of which each may spend this")
            ->type_name("N");
    command.add_option("--left", flags->left, "What the first turn may still spend")->type_name("N")->needs(perTurn);
    declareHeading(command, flags->heading);
    command.add_option("--max-cost", flags->maxCost, "The most that the path may cost")->type_name("N");
    command.add_flag("--partial", flags->partial, "If the goal cannot be reached, go as near as possible");
    command.add_flag("--brief", flags->brief, "Leave out the cells, the moves and the smoothed path");
    flags->declare(command);
    return [flags] { return runPath(*flags); };
}

} // namespace cairn::cli
