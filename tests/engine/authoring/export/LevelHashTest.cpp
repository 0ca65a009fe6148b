#include "engine/authoring/export/LevelHash.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class LevelHashTest : public QObject {
    Q_OBJECT

    using Change = void (*)(Level&);
    static Level sample() { return loadLevel(sourceFile("tests/data/version-1.cairn")); }

private slots:
    void followsWhateverAGameGets() {
        const std::vector<Change> changes{[](Level& level) {
                                              level.columns = levelFromRows({"4*0", "4*0"}).columns;
                                          },
                                          [](Level& level) { level.grid.cellSize = 3; },
                                          [](Level& level) { level.layers[0].penalty = 4.01; },
                                          [](Level& level) { level.layers[0].name = "dust"; },
                                          [](Level& level) { level.layers[1].blocked = false; },
                                          [](Level& level) { level.layers[2].blur = true; },
                                          [](Level& level) { level.blur.edgePenalty = 0; },
                                          [](Level& level) { level.agents[1].mobility.jump = 9; },
                                          [](Level& level) { level.agents[2].exported = false; },
                                          [](Level& level) { level.routes[0].line.rounded = true; },
                                          [](Level& level) { level.markers[0].kind = "loot"; },
                                          [](Level& level) { level.links[0].oneWay = false; },
                                          [](Level& level) { level.exportOptions.world.origin.z = 1; }};
        std::set<std::string> hashes{levelHash(sample())};
        for (const Change change : changes) {
            Level level = sample();
            change(level);
            QVERIFY(hashes.insert(levelHash(level)).second);
        }
    }

    void followsIdsPropertiesAndTheRules() {
        Level renumbered = sample(), described = sample();
        renumbered.markers[0].id = "other";
        described.layers[0].properties["wet"] = true;
        const std::set<std::string> hashes{levelHash(sample()), levelHash(renumbered), levelHash(described),
                                           levelHash(sample(), bakeRulesVersion + 1)};
        QCOMPARE(hashes.size(), 4U);
    }

    void ignoresWhatOnlyTheEditorUses() {
        Level level = sample();
        level.layers[0].color = "#123456";
        level.layers[1].hidden = level.layers[2].locked = true;
        level.unknown["author"] = level.routes[0].unknown["note"] = "1";
        level.intended.push_back({"trap", "imp", "", {1, 1}});
        level.backdrop = Backdrop{"art.png"};
        level.exportOptions = {.file = "game/level.cairnnav", .onSave = true};
        QCOMPARE(levelHash(level), levelHash(sample()));
        QVERIFY(bytesOf(exportOf(level)) == bytesOf(exportOf(sample())));
    }
};

CAIRN_TEST(LevelHashTest);

} // namespace cairn::test

#include "LevelHashTest.moc"
