#include "editor/headless/import/worlds/ImportWorld.h"

#include "editor/headless/import/Reimport.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/Types.h>

namespace cairn::test {

class ImportWorldTest : public QObject {
    Q_OBJECT

    static constexpr const char* map =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='art'/><layer name='Ground' width='2' height='1'>"
        "<data encoding='csv'>1,1</data></layer></map>";

    static void writeJson(const Scratch& folder, const std::string& name, std::string text) {
        std::ranges::replace(text, '\'', '"');
        folder.write(name, text);
    }
    static QPointF offsetOf(const WorldLevel& level) { return rememberedMapping(loadLevel(level.file)).options.offset; }
    static QString fileNames(const std::vector<WorldLevel>& levels) {
        QStringList names;
        for (const WorldLevel& level : levels)
            names << (level.error.empty() ? QString::fromStdU16String(level.file.filename().u16string()) : "!");
        return names.join(' ');
    }

private slots:
    void mapsAndPatternsLieAtTheirPlacesAndBadOnesAreNamed() {
        const Scratch folder;
        for (const char* name : {"town.tmx", "ow_-1_2.tmx"})
            folder.write(name, map);
        folder.write("cut.tmx", "<map");
        writeJson(folder, "game.world",
                  "{'maps':[{'fileName':'gone.tmx'},{'fileName':'cut.tmx'},{'fileName':'town.tmx','x':64,'y':-32}],"
                  "'patterns':[{'regexp':'ow_(-?[0-9]+)_([0-9]+)','multiplierX':32,'multiplierY':16,'offsetY':5}]}");
        const auto levels = importWorld(folder / "game.world", folder / "levels");
        QCOMPARE(fileNames(levels), "! ! town.cairn ow_-1_2.cairn");
        QVERIFY(levels[0].error.find("gone.tmx") != std::string::npos && !exists(levels[1].file));
        QCOMPARE(offsetOf(levels[2]), QPointF(64, -32));
        QCOMPARE(offsetOf(levels[3]), QPointF(-32, 37));
        writeJson(folder, "game.world", "{'patterns':[{'regexp':'('}]}");
        QVERIFY_THROWS_EXCEPTION(FileError, importWorld(folder / "game.world", folder.path()));
    }

    void aSecondImportKeepsWorkAndOtherFiles() {
        const Scratch folder;
        folder.write("town.tmx", map);
        folder.write("town.cairn", "somebody's file");
        writeJson(folder, "game.world", "{'maps':[{'fileName':'town.tmx','x':64}]}");
        const auto first = importWorld(folder / "game.world", folder.path());
        Level level = loadLevel(first.at(0).file);
        level.properties["mine"] = true;
        saveLevel(level, first[0].file);
        writeJson(folder, "game.world", "{'maps':[{'fileName':'town.tmx','x':96}]}");
        const auto second = importWorld(folder / "game.world", folder.path());
        QCOMPARE(fileNames(second), "town-2.cairn");
        QVERIFY(second[0].wasReimported && loadLevel(second[0].file).properties.contains("mine"));
        QCOMPARE(offsetOf(second[0]), QPointF(96, 0));
        QVERIFY(folder.read("town.cairn") == "somebody's file");
    }

    void aLinearProjectGetsSafeNamesAndCanBeCancelled() {
        const Scratch folder, output;
        std::string list;
        for (const std::string name : {"../up", "Cave", "cave", "CON"})
            list += (list.empty() ? "{'identifier':'" : ",{'identifier':'") + name +
                    "','worldX':-1,'worldY':-1,'pxWid':48,'pxHei':16,'layerInstances':[]}";
        writeJson(folder, "game.ldtk", "{'worldLayout':'LinearHorizontal','levels':[" + list + "]}");
        const auto stop = [](double done) {
            if (done > 0.49) throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, importWorld(folder / "game.ldtk", output.path(), {}, stop));
        QVERIFY(!output.names().empty() && output.names().size() <= 2);
        for (const std::string& name : output.names())
            QCOMPARE(loadLevel(output / name).grid.width, 3);
        QCOMPARE(fileNames(importWorld(folder / "game.ldtk", output.path())),
                 "_._up.cairn Cave.cairn cave-2.cairn _CON.cairn");
        const LoadedSource third = loadSource(folder / "game.ldtk", {.level = "cave", .offset = {0, 100}});
        QCOMPARE(third.toPixels.value_or(QTransform()).map(QPointF()), QPointF(96 + 8, 100 + 8));
    }
};

CAIRN_TEST(ImportWorldTest);

} // namespace cairn::test

#include "ImportWorldTest.moc"
