#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/LevelBuilder.h>
#include <cairn/Queries.h>

#include <random>

namespace cairn::test {

class SceneBuilderTest : public QObject {
    Q_OBJECT

    using Parts = std::vector<ScenePart>;

    static ScenePart block(WorldPoint from, WorldPoint to, const std::string& layer = {}) {
        ScenePart part{.points = {},
                       .indices = {0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1,
                                   2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3},
                       .layer = layer};
        for (const double x : {from.x, to.x})
            for (const double y : {from.y, to.y})
                for (const double z : {from.z, to.z})
                    part.points.push_back({x, y, z});
        return part;
    }
    static ScenePart flat(PartKind kind, WorldPoint from, WorldPoint to, const std::string& layer = {}) {
        return {.kind = kind, .points = {from, {to.x, from.y}, to, {from.x, to.y}}, .layer = layer, .blocked = true};
    }
    static SceneSettings tiles(Shape shape) {
        return {.shape = shape, .tiles = SceneTiles{{0.5, 0.5}, {1, 0}, {0, 1}}};
    }
    static bool sameCells(const LevelBuilder& one, const LevelBuilder& other) {
        const auto sorted = [](std::vector<SolidSpan> spans) {
            for (SolidSpan& span : spans)
                std::ranges::sort(span.layers);
            return spans;
        };
        for (int y = 0; y < one.height(); ++y)
            for (int x = 0; x < one.width(); ++x)
                if (sorted(one.column({x, y})) != sorted(other.column({x, y}))) return false;
        return one.width() == other.width() && one.height() == other.height();
    }
    static QString refusal(const Parts& parts, const SceneSettings& settings = {}) {
        try {
            LevelBuilder::fromScene(parts, settings);
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
        return {};
    }

private slots:
    void aChangedPartGivesWhatTheWholeSceneWould_data() { addSeeds(24); }
    void aChangedPartGivesWhatTheWholeSceneWould() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        const auto between = [&](double low, double high) { return low + (high - low) * (random() % 997) / 997; };
        const bool isFlat = seed >= 12;
        const auto shape = static_cast<Shape>(seed % 6);
        const SceneSettings settings = isFlat ? tiles(shape) : SceneSettings{.shape = shape, .cell = 0.5};
        Parts parts{isFlat ? flat(PartKind::Floor, {0, 0}, {20, 20}) : block({0, -1, 0}, {20, 0, 20})};
        LevelBuilder level = LevelBuilder::fromScene(parts, settings);
        std::vector<WorldBox> boxes;
        for (int turn = 0; turn < 12; ++turn) {
            const WorldPoint from{between(0, 16), between(0, isFlat ? 16 : 2), between(0, 16)};
            WorldBox box{from, {from.x + between(0.01, 3), from.y + between(0.1, 2), from.z + between(0.01, 3)}};
            if (turn % 3 == 2) {
                parts.erase(parts.begin() + 1);
                box = boxes.front();
                boxes.erase(boxes.begin());
            } else {
                parts.push_back(isFlat ? flat(PartKind::Polygon, box.from, box.to, "wall")
                                       : block(box.from, box.to, "crate"));
                boxes.push_back(box);
            }
            QVERIFY(level.updateScene(parts, settings, box).empty());
            QVERIFY(sameCells(level, LevelBuilder::fromScene(parts, settings)));
        }
    }

    void meshesLandInTheirOwnCoordinatesWithAnyAxes() {
        for (const Axes axes : {Axes::Cairn, Axes::Godot, Axes::Unity, Axes::Unreal, Axes::Blender}) {
            const double unit = axes == Axes::Unreal ? 100 : 1;
            const auto at = [&](double x, double across, double up) {
                return axes == Axes::Godot || axes == Axes::Unity ? WorldPoint{x, up, across}
                                                                  : WorldPoint{x * unit, across * unit, up * unit};
            };
            const Parts parts{block(at(-30, 5, 1), at(-20, 9, 2)), block(at(-25, 5, 2), at(-24.9, 8, 5))};
            const Navigator walker = LevelBuilder::fromScene(parts, {.axes = axes}).bake().navigator();
            const FoundPath path = walker.findPath(at(-29, 6, 2), at(-21, 6, 2));
            QCOMPARE(path.status, PathStatus::Ok);
            QVERIFY(path.points.size() > 2);
            const WorldPoint end = path.points.back().position, goal = at(-21, 6, 2);
            QVERIFY(std::hypot(end.x - goal.x, end.y - goal.y, end.z - goal.z) < 1e-6);
        }
    }

    void theDesignersWorkStaysWhereItWasThroughSavesAndGrowth_data() { addSeeds(12); }
    void theDesignersWorkStaysWhereItWasThroughSavesAndGrowth() {
        QFETCH(int, seed);
        const bool isFlat = seed >= 6;
        const auto shape = static_cast<Shape>(seed % 6);
        const SceneSettings settings = isFlat ? tiles(shape) : SceneSettings{.shape = shape};
        const auto ground = [&](double from, double to) {
            return Parts{isFlat ? flat(PartKind::Floor, {from, from}, {to, to}) : block({from, -1, from}, {to, 0, to})};
        };
        LevelBuilder level = LevelBuilder::fromScene(ground(0, 10), settings);
        level.setLayer("mud", {.penalty = 30});
        level.paint({7, 7}, "mud");
        level.setMarker("well", {7, 7});
        const WorldPoint well = level.bake().markers().at(0).position;
        for (const auto& [from, to] : {std::pair(-7.3, 10.0), {1, 60}, {-20, 12}}) {
            level = LevelBuilder::fromText(level.text());
            QVERIFY(level.isFromScene());
            QVERIFY(level.updateScene(ground(from, to), settings).empty());
            const Navigation baked = level.bake();
            const WorldPoint now = baked.markers().at(0).position;
            QVERIFY(std::hypot(now.x - well.x, now.y - well.y, now.z - well.z) < 1e-3);
            QCOMPARE(baked.navigator().surfaceAt(well).value().penalty, 30);
            const auto isGround = [&](double at) {
                return baked.navigator().surfaceAt(isFlat ? WorldPoint{at, at} : WorldPoint{at, 0, at}).has_value();
            };
            QVERIFY(isGround(from + 1) && isGround(to - 1) && !isGround(from - 1) && !isGround(to + 1));
        }
    }

    void workStaysInPlaceWhicheverTileGivesTheLayout() {
        const Parts parts{flat(PartKind::Floor, {0, 0}, {10, 10})};
        LevelBuilder level = LevelBuilder::fromScene(parts, tiles(Shape::Square8));
        level.setMarker("well", {7, 7});
        const WorldPoint well = level.bake().markers().at(0).position;
        level.updateScene(parts, {.tiles = SceneTiles{{20.5, -7.5}, {1, 0}, {0, 1}}});
        QCOMPARE(level.bake().markers().at(0).position, well);
        level.updateScene(parts, {.tiles = SceneTiles{{3.5, 1.5}, {1, 0}, {0, 1}}});
        QCOMPARE(level.bake().markers().at(0).position, well);
        const SceneSettings finer{.tiles = SceneTiles{{0.25, 0.25}, {0.5, 0}, {0, 0.5}}};
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, level.updateScene(parts, finer));
    }

    void whereBothChangedACellTheLevelsSideStays() {
        LevelBuilder level = LevelBuilder::fromScene(Parts{block({0, -1, 0}, {4, 0, 4})}, {.cell = 1});
        level.setColumn({3, 3}, {{.top = 7}});
        QCOMPARE(level.updateScene(Parts{block({0, -1, 0}, {4, 0.2, 4})}).size(), 1);
        QCOMPARE(level.column({3, 3}).at(0).top, 7);
        QCOMPARE(level.column({4, 3}).at(0).top, 2);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, level.updateScene(Parts{}, {.cell = 2}));
    }

    void anyOtherLevelHasOnlyTheBoxReplaced() {
        LevelBuilder level(Shape::Square8, 20, 20);
        const Parts parts{block({0, 0, -1}, {19, 19, 1})};
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, level.updateScene(parts));
        level.updateScene(parts, {}, WorldBox{{5, 5}, {6, 6}});
        QCOMPARE(level.column({5, 6}).at(0).top, 2);
        QCOMPARE(level.column({15, 15}).at(0).top, 0);
    }

    void aWideBodyKeepsItsAgentsRules() {
        LevelBuilder level(Shape::Square8, 9, 3);
        level.setLayer("mud", {.penalty = 30});
        level.setAgent("agent", {.penalties = {{"mud", 5}}});
        level.paint({4, 1}, "mud");
        level.setBody("ox", {}, 1.4, 3);
        const Navigator ox = level.bake().navigator("ox");
        QCOMPARE(std::pair(ox.mobility().size, ox.mobility().height), std::pair(3, 6));
        const std::vector<StandingPlace> places = standingPlaces(ox);
        QCOMPARE(places.size(), 7);
        QCOMPARE(std::ranges::count(places, 5, &StandingPlace::penalty), 3);
        QCOMPARE(standingPlaces(level.bake().navigator(), {.closed = {"mud"}}).size(), 26);
    }

    void aBadSceneSaysWhatToChange() {
        const ScenePart floor = block({0, -1, 0}, {9, 0, 9});
        QVERIFY(refusal({}).contains("no floor"));
        QVERIFY(refusal({{.points = {{0, 0, 0}, {9, 0, 0}, {0, 0, 9}}}}).contains("turn its faces"));
        QVERIFY(refusal({floor}, {.cell = 0.001}).contains("larger cell"));
        QVERIFY(refusal({block({0, 0, 0}, {1, std::nan(""), 1})}).contains("not a number"));
        QVERIFY(refusal({{.points = floor.points, .indices = {0, 1, 8}}}).contains("beyond its 8 points"));
        QVERIFY(refusal({{.points = floor.points}}).contains("three corners"));
        QVERIFY(refusal({floor}, tiles(Shape::Square8)).contains("cannot have a mesh"));
        QVERIFY(refusal({flat(PartKind::Floor, {0, 0}, {1, 1})}, {.tiles = SceneTiles{}}).contains("no area"));
    }
};

CAIRN_TEST(SceneBuilderTest);

} // namespace cairn::test

#include "SceneBuilderTest.moc"
