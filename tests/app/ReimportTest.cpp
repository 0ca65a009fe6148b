#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/RowText.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class ReimportTest : public QObject {
    Q_OBJECT

    static std::string mapOf(int width, const std::string& tiles) {
        const std::string size = " width='" + std::to_string(width) + "' height='1'";
        return "<map orientation='orthogonal' tilewidth='8' tileheight='8'" + size +
               "><tileset firstgid='1' name='land' tilecount='4' tilewidth='8' tileheight='8'/><layer name='Ground'" +
               size + "><data encoding='csv'>" + tiles + "</data></layer></map>";
    }

    /// One row of eight. Layers are drawn with `x`, and each unnamed object has an id and a cell.
    static std::string hall(const std::vector<std::pair<QString, QString>>& layers,
                            const std::vector<std::pair<int, int>>& points = {}) {
        QStringList parts, objects;
        for (const auto& [name, row] : layers)
            parts << QString("{'type': 'tilelayer', 'id': %1, 'name': '%2', 'width': 8, 'height': 1, 'data': [%3]}")
                         .arg(QString::number(parts.size() + 1), name,
                              QString(row).replace('x', "1,").replace('-', "0,").chopped(1));
        for (const auto& [id, x] : points)
            objects << QString("{'id': %1, 'point': true, 'x': %2, 'y': 8}").arg(id).arg(16 * x + 8);
        parts << "{'type': 'objectgroup', 'id': 9, 'name': 'Things', 'objects': [" + objects.join(',') + "]}";
        return QString("{'type': 'map', 'orientation': 'orthogonal', 'width': 8, 'height': 1, 'tilewidth': 16, "
                       "'tileheight': 16, 'tilesets': [{'firstgid': 1, 'name': 't', 'tilewidth': 16, 'tileheight': 16, "
                       "'tilecount': 1, 'columns': 1}], 'layers': [%1]}")
            .arg(parts.join(','))
            .replace('\'', '"')
            .toStdString();
    }

    static void importMapped(const Program& cairn) {
        cairn.write("map.tmx", mapOf(4, "1,1,2,3"));
        QString mapping = "{'layers': [{'name': 'water', 'blocked': true}], 'values': {"
                          "'Ground': {'layer': 'grass'}, 'Ground/land:1': {'layer': 'water', 'height': -1},"
                          "'Ground/land:2': {'layer': 'rock', 'height': 4}}}";
        cairn.write("mapping.json", mapping.replace("'", "\"").toStdString());
        QCOMPARE(cairn.run("import map.tmx --mapping mapping.json -o level.cairn").status, 0);
    }

    static std::string rowOf(const Program& cairn) { return rowText(loadLevel(cairn / "level.cairn").columns, 0); }

private slots:
    void aMappingGivesLayersAndHeights() {
        const Program cairn;
        importMapped(cairn);
        QCOMPARE(rowOf(cairn), "2*0g -1w 4r");
        QVERIFY(cairn.read("level.cairn").find(R"("file": "map.tmx")") != std::string::npos);
        const std::string first = cairn.read("level.cairn");
        QCOMPARE(cairn.run("reimport level.cairn").status, 0);
        QCOMPARE(cairn.read("level.cairn"), first);
    }

    void blankRowsAboveATableLeaveCairnsWorkOnItsCells() {
        const Program cairn;
        cairn.write("a.csv", "mud,.\n");
        QCOMPARE(cairn.run("import a.csv -o level.cairn").status, 0);
        Level level = loadLevel(cairn / "level.cairn");
        level.columns.set({1, 0}, {groundSpan(7)});
        saveLevel(level, cairn / "level.cairn");
        cairn.write("a.csv", ",\n,\nmud,.\n");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(cairn.run("reimport level.cairn").status, 0);
            level = loadLevel(cairn / "level.cairn");
            QCOMPARE(level.grid.height, 3);
            QCOMPARE(rowText(level.columns, 2), "0m 7");
        }
    }

    void newArtComesInAndCairnsWorkStays() {
        const Program cairn;
        importMapped(cairn);
        Level level = loadLevel(cairn / "level.cairn");
        level.columns.set({0, 0}, {groundSpan(7, layerMask('g'))});
        level.columns.set({2, 0}, {groundSpan(-1, layerMask('w')), {2, 3, 0}});
        level.routes = {{"mine", "", {{{0, 0}, {1, 0}}}}};
        findNamed(level.layers, "water")->name = "sea";
        level.exportOptions = {.file = "nav.json", .onSave = true};
        saveLevel(level, cairn / "level.cairn");
        QCOMPARE(cairn.run("resize level.cairn --left 1 -o level.cairn").status, 0);

        cairn.write("map.tmx", mapOf(5, "2,2,1,3,1"));
        const std::string before = cairn.read("level.cairn");
        const Ran asked = cairn.run("reimport level.cairn");
        QVERIFY(asked.status == 1 && asked.err.contains("--shift"));
        const Ran rehearsed = cairn.run("reimport level.cairn --shift 0,0 --dry-run");
        QVERIFY(rehearsed.out.contains("conflict: against the source, both sides changed the cell (1, 0)"));
        QCOMPARE(cairn.read("level.cairn"), before);
        const Ran ran = cairn.run("reimport level.cairn --shift 0,0");
        QCOMPARE(ran.status, 1);
        QCOMPARE(QString(ran.out).replace("wrote", "would write"), rehearsed.out);
        QCOMPARE(rowOf(cairn), "_ 7g -1w 0g|2..3 4r 0g");
        level = loadLevel(cairn / "level.cairn");
        QVERIFY((level.routes.at(0).line.points[0] == Place{1, 0}));
        QVERIFY(findNamed(level.layers, "sea") && !findNamed(level.layers, "water"));
        QVERIFY(level.exportOptions.onSave && level.exportOptions.file == cairn / "nav.json");
        QCOMPARE(level.exportOptions.world.origin.x, -1);
        QVERIFY(cairn.run("export level.cairn -o map.tmx").err.contains("the level's source"));
    }

    void anImportedLevelOfVersion1OpensWholeAndCanBeReimported() {
        const Program cairn;
        copy_file(sourceFile("tests/data/version-1-imported.cairn"), cairn / "level.cairn");
        cairn.write("ground.csv", "2,1,2\n1,2,2\n");
        QCOMPARE(cairn.run("reimport level.cairn").status, 0);
        const Level level = loadLevel(cairn / "level.cairn");
        QCOMPARE(level.terrainOf(level.columns.at({0, 0})[0].layers), &level.layers.at(1));
        QVERIFY(level.layers[0].hidden && level.layers[1].locked && level.routes.at(0).line.rounded);
        QVERIFY((level.intended == std::vector<Intended>{{"trap", "agent", "", {1, 1, 0}}}));
        QCOMPARE(level.conflicts.at(0).theirs, "3");
        QCOMPARE(level.backdrop.value().strength, 0.4);
    }

    void aLevelImportedByVersionTwoKeepsItsWorkThoughTheSourceHasChanged() {
        const Program cairn;
        copy_file(sourceFile("tests/data/version-2-imported.cairn"), cairn / "level.cairn");
        cairn.write("map.tmj",
                    hall({{"Ground", "xxxxxxxx"}, {"River", "--x-----"}, {"Mud", "----xx--"}, {"Walls", "-------x"}},
                         {{2, 3}, {3, 5}}));
        const Level before = loadLevel(cairn / "level.cairn");
        QCOMPARE(cairn.run("reimport level.cairn").status, 0);
        Level level = loadLevel(cairn / "level.cairn");
        QCOMPARE(rowOf(cairn), "2*0G 0GW 0G 2*0GM 0G 0aG");
        QVERIFY(level.layers.size() == 4 && findNamed(level.layers, "River")->blocked &&
                findNamed(level.layers, "swamp"));
        QVERIFY(level.markers == std::vector(before.markers.begin() + 1, before.markers.end()));

        // From now on the source's ids count.
        cairn.write("map.tmj",
                    hall({{"Ground", "xxxxxxxx"}, {"Sea", "x-------"}, {"Mud", "----xx--"}, {"Walls", "-------x"}},
                         {{3, 3}, {2, 6}}));
        QCOMPARE(cairn.run("import map.tmj -o level.cairn").status, 0);
        level = loadLevel(cairn / "level.cairn");
        const Marker& key = *findById(level.markers, before.markers[1].id);
        QVERIFY(key.place.x == 6 && key.opens == "Walls" && key.name == "marker 2" &&
                findNamed(level.layers, "Sea")->blocked);
    }

    void aMappingFollowsALayerThatTheSourceRenames() {
        const Program cairn;
        cairn.write("map.tmj", hall({{"Ground", "xxxxxxxx"}, {"Trees", "--x-----"}, {"Pond", "----x---"}}));
        cairn.write("mapping.json", R"({"values": {"Pond": {"layer": "water", "height": -1}}})");
        QCOMPARE(cairn.run("import map.tmj --wall Trees --mapping mapping.json -o level.cairn").status, 0);
        const QString row = QString::fromStdString(rowOf(cairn));
        cairn.write("map.tmj", hall({{"Ground", "xxxxxxxx"}, {"Pines", "--x-----"}, {"Lake", "----x---"}}));
        QCOMPARE(cairn.run("reimport level.cairn").status, 0);
        QCOMPARE(QString::fromStdString(rowOf(cairn)), row);
        const Level level = loadLevel(cairn / "level.cairn");
        QVERIFY(findNamed(level.layers, "Pines")->blocked);
    }

    void anotherLevelIsReplacedOnlyByForce() {
        const Program cairn;
        cairn.write("a.csv", "mud,.\n");
        cairn.write("a.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n");
        const std::string mine = cairn.read("mine.cairn");
        for (const char* command : {"import a.csv -o mine.cairn", "import a.map -o mine.cairn"})
            QVERIFY2(cairn.run(command).err.contains("--force"), command);
        QCOMPARE(cairn.read("mine.cairn"), mine);
        QCOMPARE(cairn.run("import a.map -o mine.cairn --force").status, 0);
        QCOMPARE(cairn.run("import a.map -o mine.cairn").status, 0);
    }

    void heightsGoOntoALevel() {
        const Program cairn;
        importMapped(cairn);
        cairn.write("heights.csv", "1,2,3,4\n");
        QCOMPARE(cairn.run("import heights.csv --as heights --onto level.cairn -o level.cairn").status, 0);
        QCOMPARE(rowOf(cairn), "1g 2g 3w 4r");
    }

    void aMisspeltMappingIsRefused() {
        const Program cairn;
        cairn.write("map.tmx", mapOf(1, "1"));
        cairn.write("mapping.json", R"({"values": {"Ground": {"hieght": 2}}})");
        const Ran ran = cairn.run("import map.tmx --mapping mapping.json -o level.cairn");
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.err.contains("mapping.json: values.Ground: unknown key \"hieght\""));
    }
};

CAIRN_TEST(ReimportTest);

} // namespace cairn::test

#include "ReimportTest.moc"
