#include "tests/engine/oracles/Exports.h"
#include "tests/support/NavBytes.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/PathRequests.h>

#include <stdexcept>

namespace cairn::test {

class QueryConditionsTest : public QObject {
    Q_OBJECT

    static Navigation yard(const std::string& middle = "7*0") {
        return navigationFrom(bytesOf(exportOf(levelFromRows({"7*0", middle, "7*0"}, Shape::Square4))));
    }

    static constexpr Place west{0, 1}, centre{3, 1}, east{6, 1};

private slots:
    void aRequestHoldsASnapshotAndTheCacheTellsThemApart() {
        const Navigation level = yard();
        PathOptions options{.conditions = QueryConditions(level)};
        PathRequests requests({.threads = 0});
        OwnerId owner = 0;
        for (const double danger : {5.0, 500.0, 0.0, 7.0}) {
            options.conditions->setExtra(centre, danger);
            requests.findPath(++owner, level.navigator(), west, east, options);
            requests.findPath(++owner, level.navigator(), west, east, options);
        }
        requests.findRange(++owner, level.navigator(), centre, 10, {.conditions = options.conditions});
        options.conditions->setClosed(Place{4, 1});
        requests.waitUntilIdle();
        std::vector<double> costs(owner);
        for (const Answer& answer : requests.drain()) {
            if (answer.path) costs[answer.ticket.owner - 1] = answer.path->cost;
            if (answer.range) costs[answer.ticket.owner - 1] = answer.range->pathTo(Place{4, 1}).cost;
        }
        QCOMPARE(costs, (std::vector<double>{65, 65, 80, 80, 60, 60, 67, 67, 10}));
    }

    void goesToTheNearestGoalWithinItsLimits() {
        const Navigator agent = yard().navigator();
        const std::vector<Location> goals{east, Place{-1, 0}, west};
        const FoundPath path = agent.findNearest(Place{2, 0}, goals);
        QVERIFY(path.goal == 2 && path.cost == 30);
        QCOMPARE(agent.findPath(west, east, {.within = 2}).cost, 40.0);
        QCOMPARE(agent.findPath(west, east, {.maxCost = 60}).status, PathStatus::Ok);
        QCOMPARE(agent.findPath(west, east, {.maxCost = 59}).status, PathStatus::Unreachable);
        QCOMPARE(agent.findPath(west, east, {.partial = true, .maxCost = 35}).points.back().spot.x, 3);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, agent.findNearest(west, {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, agent.findPath(west, east, {.within = -1}));
    }

    void aDrawnLineMindsThem() {
        const Navigation level = yard();
        const std::vector<Location> line{west, centre, east};
        LineOptions options{.tolerance = 0.5, .conditions = QueryConditions(level)};
        const auto verdict = [&] { return level.navigator().validate(line, options); };
        options.conditions->setClosed(west);
        options.conditions->setHalt(east);
        options.conditions->setExtra(centre, 5);
        QVERIFY(verdict().status == RouteStatus::Ok && verdict().cost == 65);
        options.conditions->setHalt(centre);
        QVERIFY(verdict().status == RouteStatus::Detour && verdict().cost == 80);
        QCOMPARE(verdict().reason, "agent must halt at (3, 1)");
        for (int y = 0; y < 3; ++y)
            options.conditions->setClosed(Place{2, y});
        PathRequests requests({.threads = 0});
        requests.validate(1, level.navigator(), line, options);
        options.conditions.reset();
        requests.waitUntilIdle();
        const LineVerdict asked = *requests.drain().at(0).line;
        QVERIFY(asked.status == RouteStatus::Broken && asked.obstacleSpot.x == 2);
        QCOMPARE(asked.reason, "(2, 1) is closed");
    }

    void aRangeKeepsItsPaths() {
        const Navigation level = yard();
        QueryConditions now(level);
        now.setClosed(Place{1, 1});
        const Range range = level.navigator().findRange(west, 40, {.conditions = now});
        now.clear();
        QCOMPARE(level.navigator().findRange(west, 10, {.conditions = now}).surfaces().size(), 4U);
        QCOMPARE(range.pathTo(Place{2, 1}, false).points.size(), 5U);
        QCOMPARE(range.pathTo(Place{1, 1}).status, PathStatus::GoalBlocked);
        QCOMPARE(range.pathTo(centre).status, PathStatus::Unreachable);
    }

    void saysWhereAKeptPathIsBlocked() {
        const Navigation level = yard();
        const Navigator agent = level.navigator();
        const auto cells = agent.findPath(west, east, {.smooth = false}).points,
                   line = agent.findPath(west, east).points;
        QVERIFY(!agent.firstBlocked(cells) && !agent.firstBlocked(line));
        QCOMPARE(yard("3*0 0w 3*0").navigator().firstBlocked(cells), 3U);
        QCOMPARE(yard("3*0 0w 3*0").navigator().firstBlocked(line), 1U);
        QueryConditions now(level);
        now.setClosed(west);
        now.setHalt(centre);
        QCOMPARE(agent.firstBlocked(cells, {.conditions = now}), 4U);
        QCOMPARE(agent.firstBlocked(line, {.conditions = now}), 1U);
    }

    void theyStayOnTheirSurface() {
        QueryConditions now(yard("3*0 0|6..7 3*0"));
        now.setExtra(Place{3, 1, 0}, 5);
        now.setClosed(Place{3, 1, 7});
        for (const auto& [column, marks] :
             {std::pair("-9|-1..0|6..7", 2U), std::pair("-9|-1..0", 1U), std::pair("0", 1U)}) {
            const Navigation later = yard(std::string("3*0 ") + column + " 3*0");
            QueryConditions followed = now;
            followed.follow(later);
            QCOMPARE(followed.list().size(), marks);
            QVERIFY((followed.list().front().spot == Spot{3, 1, 0}));
            for (const QueryConditions& conditions : {now, followed})
                QCOMPARE(later.navigator().findPath(west, east, {.conditions = conditions}).cost, 65.0);
        }
    }

    void theyAreListedSavedAndLoaded() {
        const Navigation level = yard("3*0 0|6..7 3*0");
        QueryConditions now(level);
        now.setClosed(east);
        now.setHalt(Place{3, 1, 0});
        now.setExtra(Place{3, 1, 0}, 0.125);
        now.setHalt(west);
        now.setHalt(west, false);
        QCOMPARE(now.text(),
                 R"({"closed": [[6, 1, 0]], "halt": [[3, 1, 0]], "extra": [{"place": [3, 1, 0], "cost": 0.125}]})"
                 "\n");
        QCOMPARE(now.list().size(), 2U);
        QVERIFY(QueryConditions::fromText(level, now.text()).list() == now.list());
        QVERIFY_THROWS_EXCEPTION(FileError, QueryConditions::fromText(level, R"({"closed": [[7, 0]]})"));
    }

    void refusesWhatMakesNoSense() {
        QueryConditions now(yard("3*0 _ 3*0"));
        now.setClosed(centre);
        QVERIFY(!now.isClosed(centre));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, now.setHalt(Place{7, 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, now.setExtra(west, -1));
        now.follow(yard());
        now.setClosed(centre);
        QVERIFY(now.isClosed(centre));
    }
};

CAIRN_TEST(QueryConditionsTest);

} // namespace cairn::test

#include "QueryConditionsTest.moc"
