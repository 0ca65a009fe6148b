#include "tests/engine/oracles/Exports.h"
#include "tests/support/NavBytes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/PathRequests.h>

#include <set>

namespace cairn::test {

class QuestionsTest : public QObject {
    Q_OBJECT

    static Navigation loaded(const Level& level) { return navigationFrom(bytesOf(exportOf(level))); }

private slots:
    void eachTurnIsARangeFromWhereTheLastEnded() {
        for (int seed = 0; seed < 6; ++seed) {
            const Level level = randomLevel(seed, 10, 9);
            const Navigation navigation = loaded(level);
            const Navigator unit = navigation.navigator();
            Random random(seed);
            QueryConditions conditions(navigation);
            for (int mark = 0; mark < 8; ++mark) {
                conditions.setHalt(Place{random.between(0, 9), random.between(0, 8)});
                conditions.setExtra(Place{random.between(0, 9), random.between(0, 8)}, 7);
            }
            const Situation now{{}, conditions};
            const Spot start = nearestStandingPlace(unit, Place{5, 4}, 20).value().spot;
            const Range range = answerTo(unit, RangeQuestion{placeOf(start), 35, now, 3}).range.value();
            std::set<Spot> expected{start}, found;
            for (int turn = 1; turn <= 3; ++turn) {
                for (const Spot from : std::vector(expected.begin(), expected.end())) {
                    const Range onward = unit.findRange(placeOf(from), 35, now);
                    for (const InRange& to : onward.surfaces())
                        expected.insert(to.spot);
                    for (const Neighbour& move : neighbours(unit, placeOf(from), now))
                        expected.insert(move.to.spot);
                }
                for (const InRange& surface : range.surfaces())
                    if (surface.turn == turn) found.insert(surface.spot);
                QVERIFY(found == expected);
            }
            for (const InRange& surface : range.surfaces()) {
                const FoundPath path = range.pathTo(placeOf(surface.spot));
                QVERIFY(path.points.front().spot == start && path.points.back().spot == surface.spot);
                QCOMPARE(path.cost, surface.cost);
            }
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, answerTo(unit, RangeQuestion{placeOf(start), 35, now, 0}));
        }
    }

    void aRangeGivesThePathsOfFindPath() {
        for (int seed = 0; seed < 12; ++seed) {
            const Level level = randomLevelOfEitherKind(seed, 10, 9);
            const Navigation navigation = loaded(level);
            const Navigator unit = navigation.navigator();
            Random random(seed);
            QueryConditions conditions(navigation);
            for (int mark = 0; mark < 4; ++mark) {
                conditions.setHalt(randomPlace(random, level.grid));
                conditions.setExtra(randomPlace(random, level.grid), 7);
            }
            const Place start = placeOf(nearestStandingPlace(unit, Place{5, 4}, 20).value().spot);
            const PathOptions options{.smooth = seed % 2 == 0, .conditions = conditions};
            const Range near = unit.findRange(start, 60, {{}, conditions});
            const Range all = unit.findRange(start, 1e9, {{}, conditions});
            conditions.setExtra(Place{4, 4}, 500); // too late to matter
            for (const InRange& surface : all.surfaces()) {
                const FoundPath path = near.pathTo(placeOf(surface.spot), options.smooth);
                QCOMPARE(path.status, surface.cost <= 60 ? PathStatus::Ok : PathStatus::Unreachable);
                if (!path.hasPath()) continue;
                QCOMPARE(path.cost, surface.cost);
                QVERIFY(path.points == unit.findPath(start, placeOf(surface.spot), options).points);
            }
            QCOMPARE(unit.findRange(start, -1).pathTo(start).status, PathStatus::Unreachable);
        }
    }

    void watchersSeeTheUnionOfTheirCones() {
        const Navigator guard = loaded(flatLevel(12, 12)).navigator();
        PathRequests requests({.threads = 0});
        requests.ask(1, guard, ViewQuestion{{{Place{5, 5}, 3, 90, 90}, {Place{-1, 0}, 9}, {Place{5, 5}, 1}}});
        requests.waitUntilIdle();
        std::vector<Cell> seen, expected;
        const Answer answer = requests.drain().at(0);
        for (const Waypoint& point : answer.seen.value())
            seen.push_back(point.spot.cell());
        CellRect{0, 0, 12, 12}.forEach([&](Cell cell) {
            const int across = cell.x - 5, ahead = cell.y - 5;
            if (across * across + ahead * ahead <= (ahead >= std::abs(across) ? 9 : 1)) expected.push_back(cell);
        });
        QVERIFY(seen == expected);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, answerTo(guard, ViewQuestion{{{Place{}, 3, 0, -1}}}));
    }

    void aThinnedStrokeKeepsItsCornerAndItsJump() {
        const Navigator guard = loaded(levelFromRows({"5*0", "5*0", "5*0", "5*2", "5*2"})).navigator();
        std::vector<Location> stroke{Place{-3, 0}};
        for (int step = 0; step <= 8; ++step)
            stroke.emplace_back(Place{std::min(step, 4), std::max(step - 4, 0)});
        const std::vector<Location> line = thinStroke(guard, stroke);
        const std::vector<Location> kept{Place{0, 0, 0}, Place{4, 0, 0}, Place{4, 2, 0}, Place{4, 3, 2},
                                         Place{4, 4, 2}};
        QVERIFY(line == kept);
        QCOMPARE(guard.validate(line).status, RouteStatus::Ok);
        QVERIFY(thinStroke(guard, {}).empty());
    }

    void aPathTellsAsMuchAsIsAskedFor() {
        const Navigator guard = loaded(flatLevel(6, 1)).navigator();
        const FoundPath bare = guard.findPath(Place{0, 0}, Place{5, 0}, {.detail = PathDetail::CostOnly});
        QVERIFY(bare.hasPath() && bare.cost == 50 && bare.points.empty());
        const FoundPath full = guard.findPath(Place{0, 0}, Place{5, 0}, {.detail = PathDetail::Searched});
        QVERIFY(full.points.size() == 2 && full.cells.size() == 6 && full.searched.size() == 6);
    }

    void theCallerCanGiveUpBetweenSlices() {
        const Navigator guard = loaded(flatLevel(64, 64)).navigator();
        const RangeQuestion all{Place{0, 0}, 1e6};
        QVERIFY_THROWS_EXCEPTION(Cancelled, answerTo(guard, all, [] { throw Cancelled(); }));
        QCOMPARE(answerTo(guard, all).range->surfaces().size(), 64U * 64);
    }
};

CAIRN_TEST(QuestionsTest);

} // namespace cairn::test

#include "QuestionsTest.moc"
