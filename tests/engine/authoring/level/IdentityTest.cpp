#include "engine/authoring/level/Identity.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/support/Levels.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cairn/LevelBuilder.h>

namespace cairn::test {

class IdentityTest : public QObject {
    Q_OBJECT

    static Level withMarkers(const std::string& markers) {
        return parseLevel("{\"format\": \"cairn-level\", \"version\": 1, \"rows\": [\"2*0\"],"
                          " \"grid\": {\"shape\": \"square-4\", \"width\": 2, \"height\": 1}, \"markers\": [" +
                              markers + "]}",
                          "test");
    }

    static Properties everyType() {
        return {{"big", std::int64_t{9007199254740993}}, {"lit", true}, {"speed", 2.0}, {"team", "Br\xC3\xBC\"cke"}};
    }

private slots:
    void aFileWithoutIdsAlwaysGetsTheSame() {
        const Level level = withMarkers("{\"name\": \"gate\", \"place\": [0, 0]}");
        QCOMPARE(level.markers[0].id, "ms92cvmtv9");
        const Level both = withMarkers("{\"name\": \"gate\", \"place\": [0, 0]},"
                                       " {\"name\": \"renamed\", \"id\": \"ms92cvmtv9\", \"place\": [1, 0]}");
        QCOMPARE(both.markers[1].id, "ms92cvmtv9");
        QVERIFY(both.markers[0].id != both.markers[1].id);
    }

    void propertiesKeepTheirTypes() {
        Level level = withMarkers("{\"name\": \"gate\", \"place\": [0, 0]}");
        level.properties = level.markers[0].properties = level.agents[0].properties = everyType();
        QVERIFY(parseLevel(levelText(level), "test") == level);
    }

    /// The first release saved any key that it did not know, and these were among them.
    void anOldFilesOwnUseOfTheNewKeysIsKept() {
        const Level level =
            withMarkers("{\"name\": \"a\", \"id\": 7, \"properties\": [{\"name\": \"hp\"}], \"place\": [0, 0]},"
                        " {\"name\": \"b\", \"id\": \"x\", \"place\": [0, 0]},"
                        " {\"name\": \"c\", \"id\": \"x\", \"place\": [0, 0]}");
        QVERIFY(level.markers[0].unknown ==
                UnknownKeys({{"foreign-id", "7"}, {"foreign-properties", "[{\"name\":\"hp\"}]"}}));
        QCOMPARE(level.markers[1].id, "x");
        QCOMPARE(level.markers[2].unknown.at("foreign-id"), "\"x\"");
        QVERIFY(parseLevel(levelText(level), "test") == level);
    }

    void aFarPlaceSurvivesResizing() {
        Level level = withMarkers("{\"name\": \"far\", \"place\": [1000000000, -1000000000]}");
        resizeLevel(level, {5, -1, 0, 1});
        QVERIFY(parseLevel(levelText(level), "test") == level);
    }

    void idsAndPropertiesReachTheGame() {
        const Scratch folder;
        Level level = flatLevel(4, 1);
        level.checks = {{"exit", "", {0, 0}, {3, 0}}};
        saveLevel(level, folder / "level.cairn");
        LevelBuilder builder = LevelBuilder::open(folder / "level.cairn");
        builder.setRoute("patrol", {{0, 0}, {3, 0}});
        builder.setMarker("gate", {1, 0});
        builder.setLink("ladder", {0, 0}, {2, 0}, 5);
        const auto own = [](const std::string& name) {
            Properties properties = everyType();
            properties["of"] = name;
            return properties;
        };
        for (const auto& [holder, name] : {std::pair{Holder::Level, ""},
                                           {Holder::Layer, "mud"},
                                           {Holder::Agent, "agent"},
                                           {Holder::Route, "patrol"},
                                           {Holder::Marker, "gate"},
                                           {Holder::Link, "ladder"},
                                           {Holder::Check, "exit"}})
            builder.setProperties(holder, name, own(name));
        const std::string id = builder.id(Holder::Marker, "gate");
        builder.setMarker("gate", {2, 0});
        QVERIFY(builder.properties(Holder::Marker, "gate") == own("gate"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, builder.setProperties(Holder::Marker, "door", {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 builder.setProperties(Holder::Level, "", {{"x", std::nan("")}}));

        QVERIFY(builder.exportTo(folder / "a.cairnnav") && builder.exportTo(folder / "a.json"));
        for (const Navigation& game : {builder.bake(), Navigation::open(folder / "a.cairnnav")}) {
            QVERIFY(game.properties() == own("") && game.navigator().properties() == own("agent"));
            QVERIFY(game.layerProperties("mud") == own("mud") && game.layerProperties("grass").empty());
            QVERIFY(game.routes()[0].properties == own("patrol") && game.markers()[0].properties == own("gate"));
            QVERIFY(game.links()[0].properties == own("ladder") && game.checks()[0].properties == own("exit"));
            QCOMPARE(game.markers()[0].id, id);
            QCOMPARE(game.checks()[0].id, builder.id(Holder::Check, "exit"));
        }
        const auto marker = QJsonDocument::fromJson(readBytes(folder / "a.json").c_str())["markers"][0];
        QCOMPARE(marker["id"].toString().toStdString(), id);
        QCOMPARE(marker["properties"][0].toObject(),
                 QJsonObject({{"name", "big"}, {"type", "int"}, {"value", "9007199254740993"}}));
    }
};

CAIRN_TEST(IdentityTest);

} // namespace cairn::test

#include "IdentityTest.moc"
