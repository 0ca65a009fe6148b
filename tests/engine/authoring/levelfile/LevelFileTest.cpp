#include "engine/authoring/levelfile/LevelFile.h"

#include "engine/runtime/support/ReadFile.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <cairn/Types.h>

namespace cairn::test {

class LevelFileTest : public QObject {
    Q_OBJECT

    static QString versionOne() { return QString::fromStdString(readText(sourceFile("tests/data/version-1.cairn"))); }

    static QString refusalOf(const std::string& text) {
        try {
            parseLevel(text, "mine.cairn");
        } catch (const FileError& error) {
            return error.what();
        }
        return {};
    }

private slots:
    void readsVersionOne() {
        const Level level = parseLevel(versionOne().toStdString(), "mine.cairn");
        QVERIFY((level.grid == Grid{Shape::Square8, 4, 2, Corners::One, 15, 2, 0.25}));
        QVERIFY((level.layers == std::vector{withId(Layer{'s', "sand", 4, false, true, "#d8c690"}),
                                             withId(Layer{'l', "lava", 0, true}),
                                             withId(Layer{'P', "planks", -2, false, false})}));
        QVERIFY((level.blur == Blur{1, 3}));
        QVERIFY((level.agents.at(0) == withId(Agent{"miner", {3, 2, 3, 4, 0, 1, 12, 6}})));
        QVERIFY((level.agents.at(1) == withId(Agent{"imp", {.height = 1}, {{"lava", 8}, {"planks", std::nullopt}}})));
        QCOMPARE(level.agents.at(2).mobility.radius, 1);
        const Column bridge{groundSpan(0, layerMask('l')), {3, 4, layerMask('s') | layerMask('P')}};
        QVERIFY(std::ranges::equal(level.columns.at({1, 0}), bridge));
        QVERIFY(level.columns.at({0, 1}).empty());
        QVERIFY((level.routes.at(0) == withId(Route{"shift", "miner", {{{0, 0}, {1, 0, 4}, {2, 1}}, true, 2, 1}})));
        QVERIFY((level.markers.at(0) == withId(Marker{"camp", "spawn", {0, 0}})));
        QVERIFY(
            (level.links.at(0) == withId(Link{"rope", {2, 1}, {3, 1, 4}, 25, true, std::vector<std::string>{"imp"}})));
        QVERIFY((level.checks == std::vector<Check>{withId(Check{"across", "miner", {0, 0}, {3, 0}, true, 90}),
                                                    withId(Check{"cut off", "imp", {3, 0}, {0, 0}, false})}));
        QVERIFY(parseLevel(levelText(level), "again") == level);
    }

    void readsVersionThreeWhole() {
        const std::string text = readText(sourceFile("tests/data/version-3.cairn"));
        const Level level = parseLevel(text, "farm.cairn");
        QVERIFY(level.unknown.empty() && level.synced.size() == 1 && level.copies.size() == 2);
        QCOMPARE(levelText(level), text);
    }

    void anOlderFilesSightPropertiesBecomeFields() {
        QString text = versionOne();
        text.replace("\"name\": \"camp\"",
                     "\"name\": \"camp\", \"properties\": {\"sightRange\": 5, \"sightAngle\": 90.5}");
        const Marker marker = parseLevel(text.toStdString(), "mine.cairn").markers.at(0);
        QVERIFY(marker.sightRange == 5 && marker.sightAngle == 90.5 && marker.properties.size() == 2);
    }

    void anOlderFilesOwnUseOfANewerKeyIsKept() {
        QString text = versionOne();
        text.replace("\"format\"", "\"resized\": {\"by\": 2}, \"format\"");
        text.replace("\"name\": \"lava\"", "\"id\": 7, \"name\": \"lava\"");
        const Level level = parseLevel(text.toStdString(), "mine.cairn");
        QCOMPARE(level.unknown.at("foreign-resized"), "{\"by\":2}");
        QCOMPARE(level.layers.at(1).unknown.at("foreign-id"), "7");
    }

    void anOlderFilesOwnSpeedAndBodyAreKeptAside() {
        QString text = versionOne();
        text.replace("\"name\": \"miner\"", "\"speed\": 250, \"bodyRadius\": 16, \"name\": \"miner\"");
        const Agent agent = parseLevel(text.toStdString(), "mine.cairn").agents.at(0);
        QCOMPARE(agent.unknown, UnknownKeys({{"foreign-bodyRadius", "16"}, {"foreign-speed", "250"}}));
        QCOMPARE(agent.mobility.speed, Mobility().speed);
    }

    void survivesARoundTrip_data() { addSeeds(24); }
    void survivesARoundTrip() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed, 40, 35);
        level.markers.push_back({"\"caf\xC3\xA9\"\\\n", "", {-5, 9000}});
        level.links.push_back({"for nobody", {0, 0}, {1, 1}, 0.1, false, std::vector<std::string>()});
        giveIds(level);
        level.agents[1].exported = seed % 2 == 0;
        if (seed > 0)
            level.exportOptions = {"../game/nav.json",
                                   {static_cast<Axes>(seed % 4), seed / 7.0, {-0.1, 1e9, seed / 3.0}},
                                   seed % 5 == 0,
                                   {{"later", "[1]"}}};
        const std::string text = levelText(level);
        const Level again = parseLevel(text, "again");
        QVERIFY(again == level);
        QCOMPARE(levelText(again), text);
    }

    void anEditChangesOneLine() {
        Level level = randomLevel(1);
        const QStringList before = QString::fromStdString(levelText(level)).split('\n');
        level.columns.set({3, 3}, {groundSpan(77)});
        const QStringList after = QString::fromStdString(levelText(level)).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::ranges::count_if(after, [&](const QString& line) { return !before.contains(line); }), 1);
    }

    void keepsUnknownKeysAtEveryDepth() {
        const QString unknown = R"("later": {"a":[1,null,{"b":"c"}]})";
        QString text = versionOne();
        for (const QString anchor : {"\"format\"", "\"shape\"", "\"name\"", "\"edgePenalty\""})
            text.replace(anchor, unknown + ", " + anchor);
        const Level level = parseLevel(text.toStdString(), "mine.cairn");
        QCOMPARE(QString::fromStdString(levelText(level)).count(unknown), 14);
    }

    void refusesDamage_data() {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("place");
        const auto add = [](const QString& good, const QString& bad, const QString& place, const char* cause) {
            QTest::newRow(cause) << good << bad << place;
        };
        add("cairn-level", "other", "format", "cairn-level");
        add("cairn-level", "cairn-nav", "this is an exported", "navigation file");
        add("\"version\": 1", "\"version\": 4", "version", "newer Cairn");
        add("square-8", "round", "grid.shape", "hex-odd-r");
        add("\"width\": 4", "\"width\": 4097", "grid.width", "1 to 4096");
        add("\"width\"", "\"wide\"", "grid", "is missing");
        add("\"height\": 2", "\"height\": 3", "rows", "3 high");
        add("\"P\"", "\"7\"", "layers[2].key", "ASCII letter");
        add("\"cart\"", "\"imp\"", "agents[2].name", "used twice");
        add("-2", "-10", "layers[2].penalty", "-9 to");
        add("\"step\": 2", "\"step\": 4", "agents[0]", "more than the height");
        add("\"lava\": 8", "\"ice\": 8", "agents[1].layers.ice", "no layer named");
        add("[\"imp\"]", "[\"elf\"]", "links[0].agents[0]", "no agent named");
        add("[1, 0, 4]", "[1]", "routes[0].points[1]", "[x, y]");
        add("\"loop\": true", "\"loop\": 1", "routes[0].loop", "true or false");
        add("0l 1 4", "0z 1 4", "row y = 1", "no layer has the key");
        add("2*4s", "3*4s", "row y = 0", "longer than");
        add("2*4s", "4s", "row y = 0", "3 columns");
        add("3..4", "0..4", "row y = 0", "overlap");
        add("3..4", "4..3", "row y = 0", "below its top");
        add("3..4", "4", "row y = 0", "omit its bottom");
        add("3..4", "3..30001", "row y = 0", "30000");
        add("\"blur\": {", "\"blur\" {", "line 10", "not valid JSON");
        add("\"edgePenalty\"", "\"radius\"", "line 10", "given twice");
        add("  \"rows\"", "<<<<<<< ours\n\"rows\"", "line 16", "conflict");
        add("25,", QString(100, '['), "line 24", "nested deeper");
    }
    void refusesDamage() {
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, place);
        const QString message = refusalOf(versionOne().replace(good, bad).toStdString());
        QVERIFY2(message.startsWith("mine.cairn: " + place), qPrintable(message));
        QVERIFY2(message.contains(QTest::currentDataTag()), qPrintable(message));
    }

    void refusesAFileCutOffAnywhere() {
        const std::string text = versionOne().trimmed().toStdString();
        for (std::size_t size = 0; size < text.size(); ++size)
            QVERIFY(refusalOf(text.substr(0, size)).startsWith("mine.cairn: line"));
    }

    void aChangedByteIsReadOrRefused() {
        Random random(1);
        const std::string good = versionOne().toStdString(), signs = "09-.*|_ es\"[]{},\xFF";
        for (int round = 0; round < 3000; ++round) {
            std::string text = good;
            random.pick(text) = random.pick(signs);
            if (!refusalOf(text).isEmpty()) continue;
            const Level level = parseLevel(text, "mine.cairn");
            QVERIFY2(parseLevel(levelText(level), "again") == level, text.c_str());
        }
    }
};

CAIRN_TEST(LevelFileTest);

} // namespace cairn::test

#include "LevelFileTest.moc"
