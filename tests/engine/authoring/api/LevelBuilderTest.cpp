#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/export/Export.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/LevelBuilder.h>

#include <limits>

namespace cairn::test {

class LevelBuilderTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    std::string textOf(const LevelBuilder& builder) const {
        builder.save(scratch_ / "built.cairn");
        return scratch_.read("built.cairn");
    }

    LevelBuilder opened(const Level& level) const {
        saveLevel(level, scratch_ / "given.cairn");
        return LevelBuilder::open(scratch_ / "given.cairn");
    }

    static std::vector<SolidSpan> spansOf(const Level& level, ColumnView column) {
        std::vector<SolidSpan> spans;
        for (const Span& span : column) {
            spans.push_back({.top = span.top});
            if (span.bottom != bedrock) spans.back().bottom = span.bottom;
            for (const Layer& layer : level.layers)
                if ((span.layers & layerMask(layer.key)) != 0) spans.back().layers.push_back(layer.name);
        }
        return spans;
    }

    static double costAcross(const Navigation& navigation) {
        const FoundPath path = navigation.navigator().findPath(Place{0, 0}, Place{navigation.width() - 1, 0});
        return path.status == PathStatus::Ok ? path.cost : -1;
    }

private slots:
    void buildsWhatTheFileSpells() {
        LevelBuilder level(Shape::HexOddR, 3, 2, "guard");
        level.setGrid({Corners::One, 15, 2, 0.25});
        level.setWorldFrame({Axes::Unity, 3, {1, 2, 3}});
        level.setBlur(1, 10);
        level.setLayer("grass", {.penalty = 99});
        level.setLayer("water", {.blocked = true});
        level.setLayer("bridge", {.blur = false, .color = "#bf8a52"});
        level.setLayer("grass", {.penalty = 5});
        level.setAgent("otter", {{.height = 1}, {{"water", 0}, {"bridge", std::nullopt}}});
        level.setColumn({1, 0}, {{.top = -1, .layers = {"water"}}, {2, 3}});
        level.setColumn({0, 1}, {});
        for (const Place& place : {Place{0, 0}, {1, 0, -5}, {2, 0}, {0, 1}})
            level.paint(place, "grass");
        level.paint({1, 0}, "bridge");
        level.erase({2, 0}, "grass");
        level.setRoute("swim", {{0, 0}, {1, 0, -1}}, {"otter", true, 2, 3, true});
        level.setMarker("gone", {1, 1});
        level.setMarker("gate", {9, 9});
        level.setMarker("gate", {0, 0}, "spawn");
        level.setLink("ladder", {0, 0}, {1, 0, 3}, 40, {true, std::vector<std::string>{"guard"}});
        QVERIFY(level.removeMarker("gone"));
        QVERIFY(!level.removeRoute("gate") && !level.removeLink("gate"));

        const std::string text =
            R"({"format": "cairn-level", "version": 1, "rows": ["0g -1gw|2..3b 0", "_ 2*0"],)"
            R"("grid": {"shape": "hex-odd-r", "width": 3, "height": 2, "corners": "one", "diagonalCost": 15,)"
            R"(         "cellSize": 2, "heightUnit": 0.25},)"
            R"("exportOptions": {"axes": "unity", "scale": 3, "origin": [1, 2, 3]},)"
            R"("blur": {"radius": 1, "edgePenalty": 10},)"
            R"("layers": [{"key": "g", "name": "grass", "penalty": 5}, {"key": "w", "name": "water", "blocked": true},)"
            R"(           {"key": "b", "name": "bridge", "blur": false, "color": "#bf8a52"}],)"
            R"("agents": [{"name": "guard"},)"
            R"(           {"name": "otter", "height": 1, "layers": {"water": 0, "bridge": "blocked"}}],)"
            R"("routes": [{"name": "swim", "agent": "otter", "points": [[0, 0], [1, 0, -1]], "loop": true,)"
            R"(            "tolerance": 2, "heightTolerance": 3, "rounded": true}],)"
            R"("markers": [{"name": "gate", "kind": "spawn", "place": [0, 0]}],)"
            R"("links": [{"name": "ladder", "from": [0, 0], "to": [1, 0, 3], "cost": 40, "oneWay": true,)"
            R"(           "agents": ["guard"]}]})";
        QCOMPARE(textOf(level), levelText(parseLevel(text, "expected")));
        QVERIFY(level.column({1, 0}) == (std::vector<SolidSpan>{{{}, -1, {"grass", "water"}}, {2, 3, {"bridge"}}}));
    }

    void keepsWhatItHasNoCallFor() {
        Level level = loadLevel(sourceFile("tests/data/version-1.cairn"));
        level.layers[0].locked = true;
        level.layers[0].unknown = level.agents[0].unknown = level.blur.unknown = {{"later", "1"}};
        LevelBuilder builder = opened(level);
        const Layer& layer = level.layers[0];
        builder.setLayer(layer.name, {layer.penalty, layer.blocked, layer.blur, layer.color});
        builder.setAgent(level.agents[0].name, {level.agents[0].mobility, level.agents[0].layers});
        builder.setBlur(level.blur.radius, level.blur.edgePenalty);
        QCOMPARE(textOf(builder), levelText(level));
    }

    void editsAndBakesLikeAFreshStart_data() { addSeeds(12); }
    void editsAndBakesLikeAFreshStart() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevel(seed, 70, 40);
        level.routes.push_back({"way", "", {{randomPlace(random, level.grid), randomPlace(random, level.grid)}}});
        giveIds(level);
        LevelBuilder builder = opened(level);
        for (const int edits : {1, 500, 3, 0}) {
            for (int edit = 0; edit < edits; ++edit) {
                const Cell cell = randomPlace(random, level.grid).cell();
                level.columns.set(cell, randomColumn(random, level));
                builder.setColumn(cell, spansOf(level, level.columns.at(cell)));
                const Cell other = randomPlace(random, level.grid).cell();
                QVERIFY(builder.column(other) == spansOf(level, level.columns.at(other)));
            }
            QCOMPARE(textOf(builder), levelText(level));
            const BakedLevel baked = bakeAll(shared(level));
            const LevelReport report = checkLevel(baked);
            ExportJob{baked.level, scratch_ / "fresh.cairnnav", engineExportFormats(), true, baked, report}.run();
            const Navigation fresh = Navigation::open(scratch_ / "fresh.cairnnav"), built = builder.bake();
            QCOMPARE(built.levelHash(), fresh.levelHash());
            QVERIFY(built.routes()[0].points == fresh.routes()[0].points);
            for (int query = 0; query < 10; ++query) {
                const Place from = randomPlace(random, level.grid), to = randomPlace(random, level.grid);
                QCOMPARE(built.navigator().findPath(from, to, {.partial = true}).cost,
                         fresh.navigator().findPath(from, to, {.partial = true}).cost);
            }
            if (edits == 500) continue; // so that a check also follows two bakes
            QVERIFY(
                std::ranges::equal(builder.problems(), report.problems, {}, &LevelProblem::message, &Problem::message));
            QVERIFY(builder.exportTo(scratch_ / "built.cairnnav", true));
            QVERIFY(scratch_.read("built.cairnnav") == scratch_.read("fresh.cairnnav"));
        }
    }

    void areasFollowEdits_data() { addSeeds(6); }
    void areasFollowEdits() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevel(seed, 40, 40);
        LevelBuilder builder = opened(level);
        for (int step = 0; step < 20; ++step) {
            std::vector<Place> cells(900);
            std::ranges::generate(cells, [&] { return randomPlace(random, level.grid); });
            if (step % 5 == 0) builder.setArea(std::to_string(step % 3), cells);
            if (step == 13) builder.removeArea("0");
            for (const Place& place : std::span(cells).first(5))
                builder.setColumn(place.cell(), std::vector<SolidSpan>(step % 2, {.top = random.between(0, 9)}));
            const Navigation played = builder.bake(), fresh = LevelBuilder::fromText(builder.text()).bake();
            for (const PlacedArea& area : fresh.areas())
                QVERIFY(played.areaSurfaces(area.name) == fresh.areaSurfaces(area.name));
        }
    }

    void resultsAndCopiesDoNotFollowLaterEdits() {
        LevelBuilder level(Shape::Square4, 5, 1);
        level.setLayer("mud", {.penalty = 30});
        const Navigation before = level.bake();
        level.paint({2, 0}, "mud");
        LevelBuilder copy = level;
        level.setColumn({3, 0}, {});
        QCOMPARE(costAcross(level.bake()), -1);
        QCOMPARE(costAcross(copy.bake()), 70);
        QCOMPARE(costAcross(before), 40);
        level = copy;
        level.setLayer("mud", {.penalty = 1});
        QCOMPARE(costAcross(level.bake()), 41);
    }

    void exportsABrokenLevelOnlyByForce() {
        LevelBuilder level = opened(levelFromRows({"0 0 9 0"}));
        level.setRoute("over", {{0, 0}, {3, 0}});
        const LevelProblem problem = level.problems().at(0);
        QCOMPARE(problem.kind, "broken-route");
        QCOMPARE(problem.subject, "over");
        QVERIFY(problem.severity == ProblemSeverity::Error && problem.spot.cell() == (Cell{2, 0}));
        QVERIFY(!level.exportTo(scratch_ / "broken.json"));
        QVERIFY(!exists(scratch_ / "broken.json"));
        QVERIFY(level.exportTo(scratch_ / "broken.json", true));
        QVERIFY(exists(scratch_ / "broken.json"));
        QVERIFY(level.exportTo(scratch_ / "broken.obj", true));
        QVERIFY(scratch_.read("broken.obj").find("\nv ") != std::string::npos);
        QVERIFY_THROWS_EXCEPTION(FileError, std::ignore = level.exportTo(scratch_ / "broken.txt"));
        QVERIFY_THROWS_EXCEPTION(FileError, level.save(scratch_ / "no/such/folder.cairn"));
        QVERIFY_THROWS_EXCEPTION(FileError, LevelBuilder::open(scratch_ / "broken.json"));
    }

    void bakesOnlyExportedAgents() {
        Level level = flatLevel(2, 1);
        level.agents[0].exported = false;
        LevelBuilder builder = opened(level);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, builder.bake());
        builder.setAgent("bat");
        QVERIFY(builder.bake().agents() == std::vector<std::string>{"bat"});
    }

    void whatIsAtTheLimitsOpensAgain() {
        LevelBuilder level(Shape::Square8, 4096, 1, "\xEF\xBF\xBD \"\n\xC3\xA9");
        level.setGrid({Corners::Any, 20, 1e-4, 1e6});
        level.setWorldFrame({Axes::Unreal, 1e6, {-1e9, 1e9, 0.1}});
        level.setBlur(64, 100000);
        for (int layer = 0; layer < 52; ++layer)
            level.setLayer(std::to_string(layer), {.penalty = layer % 2 == 0 ? -9.0 : 100000.0});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, level.setLayer("one more"));
        level.setAgent("giant", {{60000, 60000, 1000000000, 1000000000, 64, 100000, 100000, 100000}});
        std::vector<SolidSpan> tower{{-30000, -29999, {"51"}}};
        for (int floor = 14; floor >= 0; --floor)
            tower.push_back({29999 - 2 * floor, 30000 - 2 * floor});
        level.setColumn({4095, 0}, tower);
        level.setLink("far", {-1000000000, 0}, {0, 0, 1000000000}, 2000000);
        const std::string text = textOf(level);
        QCOMPARE(textOf(LevelBuilder::open(scratch_ / "built.cairn")), text);
        QCOMPARE(level.bake().layers().size(), std::size_t{52});
    }

    void refusesWhatAFileCouldNotHold() {
        constexpr double nan = std::numeric_limits<double>::quiet_NaN();
        constexpr int huge = std::numeric_limits<int>::max();
        LevelBuilder level(Shape::Square8, 3, 2);
        level.setLayer("mud");
        const std::string before = textOf(level);
        const std::vector<std::pair<std::function<void()>, std::string>> calls{
            {[] { LevelBuilder(Shape::Square4, 0, 1).width(); }, "width must be from 1 to 4096, but is 0"},
            {[] { LevelBuilder(Shape::Square4, 1, 4097).width(); }, "height must be"},
            {[] { LevelBuilder(Shape{9}, 1, 1).width(); }, "shape is none"},
            {[] { LevelBuilder(Shape::Square4, 1, 1, "").width(); }, "cannot be empty"},
            {[&] { level.setGrid({.corners = Corners{3}}); }, "corners"},
            {[&] { level.setGrid({.cellSize = nan}); }, "setGrid: cellSize must be"},
            {[&] { level.setWorldFrame({.axes = Axes{8}}); }, "axes"},
            {[&] { level.setWorldFrame({.axes = Axes::Source}); }, "not imported"},
            {[&] { level.setWorldFrame({.scale = 0}); }, "scale"},
            {[&] {
                 level.setWorldFrame({.origin = {0, 0, nan}});
             },
             "origin"},
            {[&] { level.setBlur(65); }, "radius must be from 0 to 64"},
            {[&] { level.setLayer("ice", {.penalty = -10}); }, "penalty must be from -9"},
            {[&] { level.setLayer("\xFF"); }, "not UTF-8"},
            {[&] { level.setAgent("a", {{.step = 3}}); }, "a step of 3 is more than the height of 2"},
            {[&] { level.setAgent("a", {{.dropCost = -1}}); }, "dropCost"},
            {[&] {
                 level.setAgent("a", {{}, {{"ice", 0}}});
             },
             "no layer named \"ice\""},
            {[&] {
                 level.setAgent("a", {{}, {{"mud", 1e6}}});
             },
             "a penalty must be"},
            {[&] {
                 level.column({0, -1});
             },
             "(0, -1) is off the map"},
            {[&] {
                 level.setColumn({3, 0}, {});
             },
             "(3, 0) is off the map"},
            {[&] { level.setColumn({}, {{.top = 30001}}); }, "a height must be"},
            {[&] {
                 level.setColumn({}, {{-32768, 0}});
             },
             "a height must be"},
            {[&] {
                 level.setColumn({}, {{2, 2}});
             },
             "each bottom below its top"},
            {[&] {
                 level.setColumn({}, {{.top = 1}, {1, 2}});
             },
             "air between them"},
            {[&] {
                 level.setColumn({}, {{.top = 1}, {.top = 5}});
             },
             "only the lowest"},
            {[&] { level.setColumn({}, std::vector<SolidSpan>(17)); }, "from 0 to 16"},
            {[&] { level.setColumn({}, {{.layers = {"ice"}}}); }, "no layer"},
            {[&] {
                 level.paint({0, 2}, "mud");
             },
             "paint: (0, 2) is off"},
            {[&] {
                 level.erase({0, 0}, "ice");
             },
             "erase: there is no layer"},
            {[&] { level.setRoute("r", {}); }, "at least one point"},
            {[&] {
                 level.setRoute("r", {Place{0, huge}});
             },
             "each part of a place"},
            {[&] { level.setRoute("r", {Place{}}, {.agent = "bat"}); }, "no agent named \"bat\""},
            {[&] { level.setRoute("r", {Place{}}, {.tolerance = -1}); }, "tolerance"},
            {[&] {
                 level.setMarker("m", {0, 0, huge});
             },
             "each part of a place"},
            {[&] { level.setMarker("m", {}, "\xC3"); }, "the kind"},
            {[&] { level.setLink("l", {}, {}, nan); }, "cost must be"},
            {[&] { level.setLink("l", {}, {}, 1, {.agents = std::vector<std::string>{""}}); }, "no agent"}};
        for (const auto& [call, cause] : calls) {
            std::string message = "nothing was thrown";
            try {
                call();
            } catch (const std::invalid_argument& error) {
                message = error.what();
            }
            QVERIFY2(
                message.find(cause) != std::string::npos,
                qPrintable(
                    QString("%1; wanted: %2").arg(QString::fromStdString(message), QString::fromStdString(cause))));
            QCOMPARE(textOf(level), before);
        }
    }

    void takesALargeLevelColumnByColumn() {
        constexpr int side = 512;
        LevelBuilder level(Shape::Square4, side, side);
        for (int x = 0; x < side; ++x)
            for (int y = 0; y < side; ++y)
                level.setColumn({x, y}, {{.top = x + y}});
        level.save(scratch_ / "large.cairn");
        const Level saved = loadLevel(scratch_ / "large.cairn");
        int right = 0;
        saved.grid.bounds().forEach(
            [&](Cell cell) { right += saved.columns.at(cell)[0].top == cell.x + cell.y ? 1 : 0; });
        QCOMPARE(right, side * side);
        QCOMPARE(costAcross(level.bake()), 10 * (side - 1));
    }
};

CAIRN_TEST(LevelBuilderTest);

} // namespace cairn::test

#include "LevelBuilderTest.moc"
