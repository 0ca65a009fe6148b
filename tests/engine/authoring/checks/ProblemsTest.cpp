#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/checks/Survey.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <set>

namespace cairn::test {

class ProblemsTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> problemsOf(const Level& level, const std::string& kind) {
        std::vector<Problem> problems = checkLevel(bakeAll(shared(level))).problems;
        std::erase_if(problems, [&](const Problem& problem) { return problem.kind != kind; });
        return problems;
    }

    static std::set<NodeId> flood(const NavGraph& graph, NodeId start) {
        std::set<NodeId> seen{start};
        for (std::vector<NodeId> pending{start}; !pending.empty();) {
            const NodeId node = pending.back();
            pending.pop_back();
            for (const Edge& edge : graph.edges(node))
                if (seen.insert(edge.target()).second) pending.push_back(edge.target());
        }
        return seen;
    }

private slots:
    void aCheckForErrorsFindsThemAllAndSurveysOnlyWhomItMust() {
        Level level = levelFromRows({"0 0 9 0 0"});
        level.agents = {{"idle"}, {"guard"}};
        level.checks.push_back({{"across"}, "guard", Place{0, 0}, Place{4, 0}});
        const BakedLevel baked = bakeAll(shared(level));
        const LevelReport errors = checkForErrors(baked), all = checkLevel(baked, {}, errors);
        QCOMPARE(errors.problems.size(), 1U);
        QCOMPARE(all.count(Severity::Error), 1U);
        QCOMPARE(errors.problems[0].message, all.problems[0].message);
        QVERIFY(all.problems.size() > 1 && all.surveys[0] && !errors.surveys[0]);
    }

    void trapsAgreeWithFloodingFromEveryNode_data() { addSeeds(36); }
    void trapsAgreeWithFloodingFromEveryNode() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed, 12, 10);
        level.agents = {{"faller", {.jump = seed % 3, .drop = 6}}};
        level.links.resize(std::min<std::size_t>(level.links.size(), 1));
        for (Link& link : level.links)
            link.agents.reset();
        Random random(seed);
        for (int spawn = 0; spawn <= seed % 3; ++spawn)
            level.markers.push_back({"spawn " + std::to_string(spawn), "spawn", randomPlace(random, level.grid)});
        const NavGraphPtr graph = bake(level, level.agents[0]);
        std::map<NodeId, std::set<NodeId>> reach;
        graph->forEachNode([&](NodeId node) { reach[node] = flood(*graph, node); });

        // Nodes of one two-way region reach the same set, so the set stands for the region.
        std::multiset<std::set<NodeId>> reported;
        std::set<std::set<NodeId>> wanted;
        for (const Marker& marker : level.markers)
            if (const NodeId spawn = graph->nodeAt(marker.place); spawn != noNode)
                for (const NodeId node : reach[spawn])
                    if (!reach[node].contains(spawn)) wanted.insert(reach[node]);
        for (const Problem& trap : problemsOf(level, "trap"))
            reported.insert(reach[graph->nodeAt(placeOf(trap.spot))]);
        QVERIFY(std::ranges::equal(reported, wanted));

        const Regions regions(*graph);
        for (const auto& [from, reached] : reach)
            for (const auto& other : reach)
                QCOMPARE(regions.connects(from, other.first), reached.contains(other.first));
    }

    void withNoSpawnsEachIslandsLargestRegionIsHome() {
        const Level level = levelFromRows({"3*3 0 _ 3 2*0"});
        const auto traps = problemsOf(level, "trap");
        QCOMPARE(traps.size(), 1U);
        QCOMPARE(traps[0].message,
                 "agent cannot get back from 1 cell at (3, 0). Closest way out: rise of 3 at (2, 0); agent jumps 2");
        QCOMPARE(problemsOf(level, "island").at(0).cells, 3U);
    }

    void unreachablePointsAtTheClosestMove() {
        Level level = levelFromRows({"0 9 9", "0 3 4", "0 7 7"}, Shape::Square4);
        level.columns.set({1, 0}, {});
        level.checks = {{"up", "", {0, 0}, {2, 1}}};
        const Problem problem = problemsOf(level, "failed-check").at(0);
        QVERIFY(problem.message.ends_with("Closest way: rise of 3 at (1, 1); agent jumps 2"));
        QCOMPARE(problem.fix.value().label, "Lower (1, 1) to 2");
        problem.fix->apply(level);
        QVERIFY(problemsOf(level, "failed-check").empty());
    }

    void aFixForACheckMakesItPass_data() { addSeeds(30); }
    void aFixForACheckMakesItPass() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed);
        Random random(seed);
        for (int check = 0; check < 12; ++check)
            level.checks.push_back(
                {std::to_string(check), "", randomPlace(random, level.grid), randomPlace(random, level.grid)});
        for (const Problem& problem : problemsOf(level, "failed-check")) {
            if (!problem.fix) continue;
            Level fixed = level;
            problem.fix->apply(fixed);
            QVERIFY2(checkLevel(bakeAll(shared(fixed))).checks[std::stoul(problem.subject)].passed,
                     problem.message.c_str());
        }
    }

    void anIntendedTrapIsSavedAndStaysIntendedAsItGrows() {
        Level level = levelFromRows({"6*3 2*0 _"});
        const LevelReport report = checkLevel(bakeAll(shared(level)));
        QVERIFY(!report.passes(true));
        setIntended(level, report, report.problems.at(0), true);
        level = parseLevel(levelText(level), "level");
        level.columns.set({5, 0}, {groundSpan(0)});
        const LevelReport later = checkLevel(bakeAll(shared(level)));
        QVERIFY(later.passes(true) && later.problems.at(0).intended);
        setIntended(level, later, later.problems[0], false);
        QVERIFY(level.intended.empty());
    }

    void anIntendedProblemFollowsItsObjectsName() {
        Level level = levelFromRows({"4*0"});
        level.markers = {{"gate", "note", {9, 0}}};
        level.links = {{"gate", {0, 0}, {8, 0}}};
        const LevelReport report = checkLevel(bakeAll(shared(level)));
        QVERIFY(!report.passes(true));
        for (const Problem& problem : report.problems)
            setIntended(level, report, problem, true);
        QVERIFY(renameObject(level, level.markers, 0, "post"));
        QVERIFY(checkLevel(bakeAll(shared(level))).passes(true));
        QVERIFY(renameObject(level, level.links, 0, "ladder"));
        QVERIFY(checkLevel(bakeAll(shared(level))).passes(true));
        QCOMPARE(std::ranges::count(level.intended, "gate", &Intended::subject), 0);
    }

    void aRouteThatTheBlurMovesHasBothWays() {
        Level level = levelFromRows({"9*0m", "9*0", "9*0", "9*0"}, Shape::Square4);
        level.routes = {{"edge", "", {{{0, 1}, {8, 1}}}}};
        QVERIFY(problemsOf(level, "blur-changed-route").empty());
        level.blur.radius = 1;
        const Problem problem = problemsOf(level, "blur-changed-route").at(0);
        QCOMPARE(problem.ways.at(0).cells[4].y, 2);
        QCOMPARE(problem.ways.at(1).cells[4].y, 1);
    }

    void aRouteThatGoesNowhereIsNoProblem_data() { addSeeds(24); }
    void aRouteThatGoesNowhereIsNoProblem() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = flatLevel(80, 40, static_cast<Shape>(seed % shapeNames.size()));
        level.blur = {random.between(1, 3), 6};
        const std::vector<Place> points(1 + seed / 6 % 2, randomPlace(random, level.grid));
        level.routes = {{"post", "", {.points = points, .loop = seed >= 12, .rounded = random.chance(50)}}};
        const LevelReport report = checkLevel(bakeAll(shared(level)));
        QVERIFY(report.problems.empty());
        QCOMPARE(report.routes[0]->status, RouteStatus::Ok);
        QCOMPARE(report.routes[0]->path.cost, 0);
    }

    void clearanceIsTheWidestRadiusThatCanStand_data() { addSeeds(6); }
    void clearanceIsTheWidestRadiusThatCanStand() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed, 30, 30);
        Agent agent{"wide", {.jump = 9, .drop = 9}};
        const NavGraphPtr graph = bake(level, agent);
        const Survey survey(graph, level);
        for (agent.mobility.radius = 1; agent.mobility.radius < 4; ++agent.mobility.radius) {
            const NavGraphPtr wide = bake(level, agent);
            graph->forEachNode(
                [&](NodeId node) { QCOMPARE(survey.clearanceAt(node) >= agent.mobility.radius, wide->stands(node)); });
        }
    }
};

CAIRN_TEST(ProblemsTest);

} // namespace cairn::test

#include "ProblemsTest.moc"
