#include "engine/authoring/edit/definitions/ListEdits.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/RowText.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ListEditsTest : public QObject {
    Q_OBJECT

    Level level_;

private slots:
    void init() { level_ = loadLevel(sourceFile("tests/data/version-1.cairn")); }
    // The reader refuses a name that refers to nothing.
    void cleanup() { QVERIFY(parseLevel(levelText(level_), "saved") == level_); }

    void referencesFollowANewName() {
        QVERIFY(renameLayer(level_, 1, "magma"));
        QVERIFY(renameAgent(level_, 0, "digger") && renameAgent(level_, 1, "sprite"));
        QVERIFY(level_.agents[1].layers.at("magma") == 8);
        QCOMPARE(level_.routes[0].agent, "digger");
        QCOMPARE(level_.checks[1].agent, "sprite");
        QVERIFY(level_.links[0].admits("sprite"));
    }

    void refusesAnEmptyOrTakenName() {
        const Level before = level_;
        QVERIFY(!renameLayer(level_, 1, "sand") && !renameLayer(level_, 1, "") && !renameAgent(level_, 0, "imp"));
        QVERIFY(renameLayer(level_, 1, "lava"));
        QVERIFY(level_ == before);
    }

    void aRemovedLayerLeavesEverySurface() {
        removeLayer(level_, 1);
        QCOMPARE(rowText(level_.columns, 1), "_ 0 1 4");
    }

    void theLastAgentStaysAndInheritsTheRoutes() {
        QVERIFY(removeAgent(level_, 0) && removeAgent(level_, 0));
        QVERIFY(!removeAgent(level_, 0));
        QCOMPARE(level_.routes[0].agent, "cart");
        QVERIFY(!level_.links[0].admits("cart"));
    }

    void addsLayersUntilTheKeysRunOut() {
        for (int tries = 0; tries < 60; ++tries)
            QCOMPARE(addLayer(level_, "sand") != nullptr, tries < maxLayers - 3);
        QCOMPARE(level_.layers[3].name, "sand 2");
    }
};

CAIRN_TEST(ListEditsTest);

} // namespace cairn::test

#include "ListEditsTest.moc"
