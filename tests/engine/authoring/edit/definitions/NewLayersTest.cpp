#include "engine/authoring/edit/definitions/NewLayers.h"

#include "engine/authoring/edit/definitions/Doors.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class NewLayersTest : public QObject {
    Q_OBJECT

private slots:
    void aNewKeyOpensADoorThatHasNone() {
        Level level;
        QCOMPARE(doorForNewKey(level), "");
        level.layers = {{'g', "grass"}, {'r', "red door"}, {'b', "blue gate"}};
        for (const char* door : {"red door", "blue gate", ""}) {
            QCOMPARE(doorForNewKey(level), door);
            level.markers.emplace_back().opens = door;
        }
    }

    void onlyAnUntouchedColourFollowsTheName() {
        Level level = starterLevel({Shape::Square4, 2, 2});
        QCOMPARE(addPaintLayer(level, "layer") - level.layers.data(), 3);
        QCOMPARE(level.layers[4].name, "water");
        const std::string calm = level.layers[3].color;
        QVERIFY(renamePaintLayer(level, 3, "zone"));
        QCOMPARE(level.layers[3].color, calm);
        QVERIFY(!renamePaintLayer(level, 3, "mud"));
        QVERIFY(renamePaintLayer(level, 3, "deep water"));
        QVERIFY(level.layers[3].color != calm && level.layers[3].color != level.layers[4].color);
        level.layers[3].color = "#123456";
        QVERIFY(renamePaintLayer(level, 3, "sand"));
        QCOMPARE(level.layers[3].color, "#123456");
    }
};

CAIRN_TEST(NewLayersTest);

} // namespace cairn::test

#include "NewLayersTest.moc"
