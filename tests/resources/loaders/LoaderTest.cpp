#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/resources/loaders/FileQuestions.h"
#include "tests/resources/loaders/Language.h"
#include "tests/resources/loaders/LevelQuestions.h"
#include "tests/support/Levels.h"
#include "tests/support/Manual.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {
namespace {

/// A random level with doors, routes and markers, awkward names and an odd frame. 24 seeds in a row give every shape
/// with every preset of axes, but for each fifth, which lies askew among a source's pixels.
Level furnishedLevel(int seed, std::optional<Corners> corners = {}) {
    Level level = randomLevel(seed);
    Random random(seed);
    if (corners) level.grid.corners = *corners;
    level.grid.cellSize = random.between(1, 40) / 8.1;
    level.grid.heightUnit = random.between(1, 9) / 7.0;
    level.exportOptions.world = {static_cast<Axes>(seed / 6 % 4),
                                 random.between(3, 300) / 70.0,
                                 {random.between(-999, 999) / 7.0, -12.25, random.between(-99, 99) / 3.0}};
    if (seed % 7 == 6) level.exportOptions.world = {level.exportOptions.world.axes, 1e-4};
    if (seed % 5 == 3) {
        level.exportOptions.world = {seed % 2 == 0 ? Axes::Source : Axes::Unity2d};
        level.source =
            SourceRecord{.file = "map.tmx", .pixels = PixelMap{{-70, 9}, {32, 16}, {-30, 14}, seed % 4 * 0.9}};
    }

    const std::string odd = " \"é\\橋\" 🚪 %s";
    level.agents.front().name += odd;
    level.layers.back().name += odd;
    for (int doors = 24; doors > 0; --doors)
        level.columns.edit(CellSet(CellRect::of(randomPlace(random, level.grid).cell())), [&](Cell, Column& column) {
            if (!column.empty()) random.pick(column).layers |= layerMask(level.layers.back().key);
        });
    for (Link& link : level.links) {
        link.name += odd;
        if (link.agents) link.agents = std::vector{random.pick(level.agents).name};
    }
    for (int i = 0; i < 4; ++i) {
        DrawnLine line{.points = {}, .loop = random.chance(30), .rounded = random.chance(50)};
        for (int points = random.between(2, 4); points > 0; --points)
            line.points.push_back(randomPlace(random, level.grid));
        level.routes.push_back({std::to_string(i) + odd, random.pick(level.agents).name, line});
        level.markers.push_back({std::to_string(i) + odd, i == 0 ? "" : odd, randomPlace(random, level.grid)});
    }
    return level;
}

/// Mostly open ground with barriers, gaps and doors, for agents that leap, are large or wide, or pay to turn. Every
/// fifth has no barriers, so that "leap" takes the index that "cross" has elsewhere.
Level tacticalLevel(int seed) {
    Level level = furnishedLevel(seed, static_cast<Corners>(seed / 6 % 3));
    Random random(seed);
    if (random.chance(50)) level.grid.costs = Costs::Enter;
    for (Layer& layer : level.layers)
        layer.low = random.chance(50);
    const char door = level.layers.back().key;
    level.layers.back().blocked = false;
    level.columns.edit(CellSet(level.grid.bounds()), [&](Cell cell, Column& column) {
        if (cell.x > 3) column = random.chance(3) ? Column() : Column{Span{bedrock, 2, 0}};
        if (column.empty()) return;
        Span& span = random.pick(column);
        if (random.chance(3)) span.layers |= layerMask(random.chance(50) ? door : random.pick(level.layers).key);
        if (seed % 5 != 0 && random.chance(15))
            span.barriers =
                span.barriers.with({random.between(0, level.grid.sideCount() - 1),
                                    random.chance(60) ? door : random.pick(level.layers).key, random.chance(25)});
    });
    level.agents.push_back({.name = "leaper", .mobility = {.leap = 3, .leapCost = 0}});
    level.agents.push_back({.name = "wide", .mobility = {.radius = 1}});
    level.agents.push_back({.name = "cart", .mobility = {.turnCost = 7}});
    if (!level.grid.isHex()) level.agents.push_back({.name = "large", .mobility = {.size = 2}});
    for (const char* agent : {"leaper", "cart"})
        level.routes.push_back({agent, agent, {{{4, 1}, {15, 12}}}});
    return level;
}

/// Totals that need more than 32 bits, and a door in the last of 52 layers.
Level extremeLevel() {
    Level level = levelFromRows({"0m 0m 0m _ 0 _ 0 _ 0 0d 0"}, Shape::Square4);
    findNamed(level.layers, "mud")->penalty = highestPenalty;
    for (int x = 2; x < 8; x += 2)
        level.links.push_back({std::to_string(x), {x, 0}, {x + 2, 0}, highestLinkCost});
    for (const char key : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        if (std::ranges::count(level.layers, key, &Layer::key) == 0)
            level.layers.insert(level.layers.begin(), Layer{key, std::string(1, key)});
    level.routes.push_back({"costly", "", {{{0, 0}, {10, 0}}}});
    return level;
}

/// With the door shut, the other way round the corner begins with a step but ends in a jump, so the diagonal is shut.
Level lopsidedCorner() {
    Level level = levelFromRows({"0 0d", "-1 1"});
    level.grid.corners = Corners::One;
    return level;
}

} // namespace

/// Each loader answers the same questions, through its driver.
class LoaderTest : public QObject {
    Q_OBJECT

    /// Fails the test with a program's own words if it cannot run.
    static QString outputOf(const std::function<QString(const Language&)>& run) {
        QFETCH_GLOBAL(QString, language);
        try {
            return run(Language(language));
        } catch (const std::runtime_error& error) {
            QTest::qFail(error.what(), __FILE__, __LINE__);
            return {};
        }
    }

    static void sit(const Exam& exam) {
        const QString output = outputOf([&](const Language& language) { return language.runDriver(exam.script()); });
        const QString faults = exam.faults(output);
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults));
    }

    Exam samples_;
    Exam random_;
    Exam tactical_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"csharp", "gdscript"})
            QTest::newRow(language) << language;
    }

    void initTestCase() {
        Coverage coverage;
        for (const auto& sample : std::filesystem::directory_iterator(sourceFile("resources/samples")))
            if (sample.path().extension() == ".cairn") askAboutLevel(samples_, loadLevel(sample.path()), 60, coverage);
        QVERIFY(coverage["ok"] >= 200);
        QVERIFY(coverage["detour round a door"] >= 10);

        coverage.clear();
        for (int seed = 0; seed < 24; ++seed)
            askAboutLevel(random_, furnishedLevel(seed), 40, coverage);
        for (int i = 0; i < 9; ++i)
            askAboutLevel(random_, furnishedLevel(25 + 6 * i, static_cast<Corners>(i % 3)), 80, coverage);
        askAboutLevel(random_, extremeLevel(), 100, coverage);
        askAboutLevel(random_, lopsidedCorner(), 200, coverage);
        // So small that positions often lie exactly at a ceiling.
        askAboutLevel(random_, levelFromRows({"0|2..3w|5..6|8..9"}), 200, coverage);
        for (const char* wanted :
             {"ok", "unreachable", "start-blocked", "goal-blocked", "walk", "step", "jump", "drop", "link",
              "door with corners strict", "door with corners one", "door with corners any", "position in the next cell",
              "position in a stack", "blocked in a stack", "route", "curve", "broken route"})
            QVERIFY2(coverage[wanted] >= 10, wanted);

        coverage.clear();
        for (int seed = 0; seed < 20; ++seed)
            askAboutLevel(tactical_, tacticalLevel(seed), seed % 6 < 2 ? 80 : 25, coverage);
        for (const char* wanted :
             {"cross", "leap", "door for a large agent", "door for a wide agent", "refused for turning"})
            QVERIFY2(coverage[wanted] >= 10, wanted);
    }

    void agreesWithTheEngineOnTheSamples() { sit(samples_); }

    void agreesWithTheEngineOnRandomLevels() { sit(random_); }

    void agreesWithTheEngineOnBarriersLeapsAndLargeAgents() { sit(tactical_); }

    void refusesBadFiles() {
        Exam exam;
        askAboutBadFiles(exam);
        sit(exam);
    }

    void readsOlderAndUnusualFiles() {
        Exam exam;
        askAboutUnusualFiles(exam);
        sit(exam);
    }

    void givesObjectsAndProperties() {
        Exam exam;
        askAboutObjects(exam);
        sit(exam);
    }

    void runsTheManualsExample() {
        QFETCH_GLOBAL(QString, language);
        const QString example = QString::fromStdString(exampleIn("docs/loaders.md", language));
        const Level level = loadLevel(sourceFile("resources/samples/river-crossing.cairn"));
        const NavSet set = navSetOf(level);
        const QString output = outputOf([&](const Language& runner) {
            runner.folder().write("level.json", navJsonOf(set));
            return runner.runExample(example);
        });
        const NavGraph& guard = *set.graphs.front();
        const PathResult path = findPath(guard, {.from = findNamed(level.markers, "watch post")->place,
                                                 .to = findNamed(level.markers, "east road")->place,
                                                 .closed = guard.layerNamed("timber")});
        QCOMPARE(path.status, PathStatus::Ok);
        // C# prints it with the user's own decimal mark.
        const QString cost = "cost " + QString::number(static_cast<double>(path.path.cost) / costScale, 'g', 10);
        QVERIFY2(QString(output).replace(',', '.').contains(cost + "\n"), qUtf8Printable(cost + " in " + output));
    }
};

CAIRN_TEST(LoaderTest);

} // namespace cairn::test

#include "LoaderTest.moc"
