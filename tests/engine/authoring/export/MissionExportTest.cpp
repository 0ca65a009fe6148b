#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/grid/Facing.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/support/NavBytes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/LevelBuilder.h>

namespace cairn::test {

class MissionExportTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static Level mission() { return loadLevel(sourceFile("tests/data/mission.cairn")); }
    static Navigation gameOf(const Level& level) { return navigationFrom(bytesOf(exportOf(level))); }
    static Names namesAt(const Navigation& game, const Location& location) {
        Names names;
        for (const PlacedArea* area : game.areasAt(location))
            names.push_back(area->name);
        return names;
    }

private slots:
    void theSampleOpensWholeAndSavesAgain() {
        const Level level = mission();
        QVERIFY(level.unknown.empty() && level.kinds.at(0).fields.size() == 5 && level.copies.at(0).mirrored);
        QCOMPARE(level.areas.at(0).cells.size(), 6U);
        QCOMPARE(level.checks.at(0).to.marker, "out1");
        QVERIFY(parseLevel(levelText(level), "saved") == level);
    }

    void aGameGetsAllOfIt() {
        const Navigation game = gameOf(mission());
        const PlacedMarker& lever = game.markers().at(1);
        const Properties withDefaults{{"delay", 1.5}, {"metal", "brass"}, {"once", false}, {"target", "alarm1"}};
        QVERIFY(lever.properties == withDefaults && lever.opens == "door" && !game.markers().at(0).facing);
        QCOMPARE(lever.facing.value_or(PlacedFacing{}).direction, (WorldPoint{0, 1, 0}));
        QCOMPARE(game.checks().at(0).closed, Names{"door"});
        QVERIFY((game.areas().at(0).properties == Properties{{"volume", std::int64_t{3}}}));
        QCOMPARE(game.areas().at(1).surfaceCount, 3U);
        QCOMPARE(namesAt(game, Place{3, 0}), Names{"roof"});
        QCOMPARE(namesAt(game, WorldPoint{3, 0, 1.4}), Names{"alarm"});
        QCOMPARE(namesAt(game, Place{2, 0}), (Names{"alarm", "landing"}));
        QCOMPARE(namesAt(game, Place{6, 0}), Names{"alarm"});
        QVERIFY(game.areasAt(Place{8, 4}).empty() && game.areasAt(Place{-1, 0}).empty());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.areaSurfaces("moon"));

        const PlacedRoute& patrol = game.routes().at(0);
        QCOMPARE(patrol.stops.size(), 2U);
        QCOMPARE(patrol.points.at(patrol.stops[0].point).spot, (Spot{0, 3, 0}));
        QCOMPARE(patrol.points.at(patrol.stops[1].point).spot, (Spot{3, 3, 0}));
        for (const PlacedStop& stop : patrol.stops)
            QCOMPARE(patrol.curve.at(stop.curvePoint).position, patrol.points.at(stop.point).position);
        QVERIFY(patrol.stops[0].wait == 2.5 && patrol.stops[0].properties.contains("animation") &&
                !patrol.stops[1].facing);
    }

    void areasHoldWhatTheirPlacesName() {
        std::size_t held = 0;
        for (int seed = 0; seed < 6; ++seed) {
            Level level = randomLevel(seed, 70, 6);
            Random random(seed);
            std::map<Spot, Names> expected;
            for (const std::string name : {"a", "b", "c", "d"}) {
                std::vector<PlaceRun> runs(12);
                for (PlaceRun& run : runs)
                    run = {randomPlace(random, level.grid), random.between(1, 70)};
                level.areas.push_back({name, "", PlaceSet(runs)});
                std::as_const(level.areas.back().cells).forEach([&](const Place& place) {
                    if (Names& names = expected[level.spotOf(place)]; names.empty() || names.back() != name)
                        names.push_back(name);
                });
            }
            const Navigation game = gameOf(level);
            level.grid.bounds().forEach([&](Cell cell) {
                for (const Span& span : level.columns.at(cell)) {
                    const Spot spot{cell.x, cell.y, span.top};
                    QCOMPARE(namesAt(game, placeOf(spot)), expected[spot]);
                    held += expected[spot].size();
                }
            });
        }
        QVERIFY(held > 1000);
    }

    void aDirectionPointsWhereAStepThatWayLeads() {
        for (std::size_t axes = 0; axes < axesNames.size(); ++axes)
            for (const Shape shape : {Shape::Square8, Shape::HexOddQ}) {
                const Grid grid{shape, 3, 3};
                const WorldMapping world(grid, {static_cast<Axes>(axes), 3, {5, 6, 7}},
                                         PixelMap{{1, 2}, {32, 16}, {-32, 16}});
                for (int side = 0; side < grid.directionCount(); ++side) {
                    const Point step = grid.towards(side);
                    const WorldPoint from = world.toWorld(Point{}, 0), to = world.toWorld(step, 0);
                    const WorldPoint unit = worldDirection(world, std::atan2(step.y, step.x) * 180 / std::numbers::pi);
                    const double length = std::hypot(to.x - from.x, to.y - from.y, to.z - from.z);
                    QVERIFY(std::hypot(from.x + unit.x * length - to.x, from.y + unit.y * length - to.y,
                                       from.z + unit.z * length - to.z) < 1e-5);
                }
            }
    }

    void aLevelWithoutThemKeepsItsBytes() {
        const std::string before = readBytes(sourceFile("tests/data/version-3.cairnnav"));
        QVERIFY(bytesOf(readBack(before)) == before);
    }

    void damagedOnesAreRefused() {
        const NavSet whole = exportOf(mission());
        const std::vector<std::function<void(NavSet&)>> damages{
            [](NavSet& set) { set.areas[0].runs[0].count = 99; },
            [](NavSet& set) { set.areas[0].runs[0].first.y = -1; },
            [](NavSet& set) { set.areas[0].runs.push_back(set.areas[0].runs.back()); },
            [](NavSet& set) { set.routes[0].stops.at(0).point = 99; },
            [](NavSet& set) { set.routes[0].stops.at(0).curvePoint = 999; },
            [](NavSet& set) {
                set.markers[1].facing = PlacedFacing{NAN, {}};
            },
            [](NavSet& set) { set.markers[1].opens = "gate"; }};
        for (const auto& damage : damages) {
            NavSet set = whole;
            damage(set);
            QVERIFY_THROWS_EXCEPTION(FileError, readBack(bytesOf(set)));
        }
    }

    void theBuilderSetsAndKeepsThem() {
        LevelBuilder level(Shape::Square8, 9, 5);
        level.setLayer("gate");
        level.setArea("pad", {{1, 1}, {2, 1}, {1, 1}}, "trigger");
        level.setProperties(Holder::Area, "pad", {{"once", true}});
        level.setMarker("key", {0, 0});
        level.setFacing("key", 45);
        level.setOpens("key", "gate");
        level.setMarker("key", {1, 0});
        level.setCheck("way", {0, 0}, {8, 4});
        level.setClosed("way", {"gate"});
        level.setRoute("walk", {{0, 2}, {4, 2}, {8, 2}});
        level.setStop("walk", 2, {.wait = 1});
        level.setStop("walk", 1, {.wait = 3, .facing = 90});
        level.setRoute("walk", {{4, 2}, {6, 2}, {6, 0}, {8, 0}});
        const std::vector<std::function<void()>> bad{[&] { level.setOpens("key", "moat"); },
                                                     [&] { level.setFacing("key", 400); },
                                                     [&] { level.setFacing("lock", 0); },
                                                     [&] { level.setClosed("way", {"moat"}); },
                                                     [&] { level.setStop("walk", 4); },
                                                     [&] { level.setStop("walk", 0, {.wait = -1}); },
                                                     [&] {
                                                         level.setArea("pad", {{INT32_MAX, 0}});
                                                     }};
        for (const auto& call : bad)
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, call());

        const Scratch folder;
        level.save(folder / "a.cairn");
        const Navigation game = LevelBuilder::open(folder / "a.cairn").bake();
        QCOMPARE(namesAt(game, Place{2, 1}), Names{"pad"});
        QVERIFY(game.areas().at(0).surfaceCount == 2 && game.areas().at(0).properties.contains("once"));
        QVERIFY(game.markers().at(0).opens == "gate" &&
                game.markers().at(0).facing.value_or(PlacedFacing{}).degrees == 45);
        QCOMPARE(game.checks().at(0).closed, Names{"gate"});
        const auto& stops = game.routes().at(0).stops;
        QVERIFY(stops.size() == 1 && stops[0].point == 0 && stops[0].wait == 3);
        QVERIFY(level.removeStop("walk", 0) && !level.removeStop("walk", 0) && level.removeArea("pad") &&
                level.removeCheck("way"));
        QVERIFY(level.bake().areas().empty() && level.bake().routes().at(0).stops.empty());
    }

    void aCheckOutlivesTheMarkerThatTheBuilderRemoves() {
        LevelBuilder level = LevelBuilder::open(sourceFile("tests/data/mission.cairn"));
        QVERIFY(level.removeMarker("way out"));
        QCOMPARE(level.bake().checks().at(0).to.spot, (Spot{8, 2, 0}));
    }
};

CAIRN_TEST(MissionExportTest);

} // namespace cairn::test

#include "MissionExportTest.moc"
