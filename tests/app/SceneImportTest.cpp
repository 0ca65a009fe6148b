#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class SceneImportTest : public QObject {
    Q_OBJECT

    Program cairn_;

    static std::string floorOf(const QString& name, double left, double right, double height = 0) {
        return QString("o %1\nusemtl %1\nv %2 %4 0\nv %2 %4 6\nv %3 %4 6\nv %3 %4 0\nf -4 -3 -2 -1\n")
            .arg(name)
            .arg(left)
            .arg(right)
            .arg(height)
            .toStdString();
    }

    /// One triangle of floor, from (0, 0) to (8, 0) and (0, 8), and these nodes.
    static std::string gltfOf(const QString& nodes) {
        const std::array<float, 9> corners{0, 0, 0, 0, 0, 8, 8, 0, 0};
        const QByteArray data(reinterpret_cast<const char*>(corners.data()), sizeof(corners));
        QString text = "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [" + nodes +
                       "], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], "
                       "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}], "
                       "'bufferViews': [{'buffer': 0, 'byteLength': 36}], "
                       "'buffers': [{'byteLength': 36, 'uri': 'data:application/octet-stream;base64," +
                       data.toBase64() + "'}]}";
        return text.replace(QChar(39), QChar(34)).toStdString();
    }

    /// A square floor of `side` units, 1 unit up, and an empty node over its middle.
    static std::string fbxOf(int upAxis, double centimetres, int side) {
        const auto point = [&](int right, int ahead) {
            return (upAxis == 1   ? QString("%1,1,-%2")
                    : upAxis == 2 ? QString("%1,%2,1")
                                  : QString("1,%1,%2"))
                .arg(right)
                .arg(ahead);
        };
        QString text =
            QString("; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
                    "GlobalSettings: {\nProperties70: {\nP: 'UpAxis', 'int', 'Integer', '',%1\n"
                    "P: 'UnitScaleFactor', 'double', 'Number', '',%2\n}\n}\n"
                    "Objects: {\nGeometry: 1, 'Geometry::', 'Mesh' {\nVertices: *12 {\na: %3\n}\n"
                    "PolygonVertexIndex: *4 {\na: 0,1,2,-4\n}\n}\nModel: 2, 'Model::Floor', 'Mesh' {\nVersion: 232\n}\n"
                    "Model: 3, 'Model::Spawn', 'Null' {\nProperties70: {\nP: 'Lcl Translation', 'Lcl Translation', '', "
                    "'A',%4\n}\n}\n}\n"
                    "Connections: {\nC: 'OO',2,0\nC: 'OO',1,2\nC: 'OO',3,0\n}\n")
                .arg(upAxis)
                .arg(centimetres)
                .arg(QStringList{point(0, 0), point(side, 0), point(side, side), point(0, side)}.join(','),
                     point(side / 2, side / 2));
        return text.replace(QChar(39), QChar(34)).toStdString();
    }

private slots:
    void anFbxFileComesInMetresWithItsOwnAxes() {
        for (const auto& [up, centimetres, side, axes, y, z] : {std::tuple(1, 1.0, 800, Axes::Godot, 0.0, -4.0),
                                                                {2, 100.0, 8, Axes::Blender, 4.0, 1.0},
                                                                {2, 2.54, 315, Axes::Blender, 4.0, 0.0},
                                                                {0, 100.0, 8, Axes::Godot, 1.0, 4.0}}) {
            cairn_.write("room.fbx", fbxOf(up, centimetres, side));
            const Ran ran = cairn_.run("import room.fbx -o room.cairn --force");
            QVERIFY2(ran.status == 0, qPrintable(ran.err));
            const Level level = loadLevel(cairn_ / "room.cairn");
            QCOMPARE(level.exportOptions.world.axes, axes);
            QCOMPARE(level.markers.size(), 1U);
            const WorldPoint spawn = level.world().toWorld(level.spotOf(level.markers[0].place));
            QVERIFY(std::hypot(std::abs(spawn.x) - 4, spawn.y - y, spawn.z - z) < 0.25);
            QVERIFY(level.grid.cellSize == 0.25 && level.grid.width < 40);
            QCOMPARE(cairn_.run("check room.cairn --strict").status, 0);
        }
    }

    void aSceneWithZUpKeepsItsCoordinatesAndTheLevelRemembers() {
        const std::string floor = "v 10 20 3\nv 18 20 3\nv 18 26 3\nv 10 26 3\nf 1 2 3 4\n";
        cairn_.write("loft.obj", floor);
        QVERIFY(cairn_.run("import loft.obj -o loft.cairn").err.contains("Z up"));
        QVERIFY(cairn_.run("import loft.obj -o flat.cairn --up y").err.contains("no floor"));
        cairn_.write("loft.obj", floor + "v 10 26 90\nv 18 26 90\nf 3 6 5 4\n"); // its shape no longer tells
        QCOMPARE(cairn_.run("reimport loft.cairn").status, 0);
        QCOMPARE(cairn_.run("export loft.cairn -o loft.cairnnav").status, 0);
        const Ran ran = cairn_.run("path loft.cairnnav --world --from 11,21,3 --to 17,25,3 --json");
        QCOMPARE(compact(ran.json()["world"]), "[[11,21,3],[17,25,3]]");
        QCOMPARE(cairn_.run("import loft.obj -o again.cairn --up Z").status, 0);
        QVERIFY(loadLevel(cairn_ / "again.cairn").columns == loadLevel(cairn_ / "loft.cairn").columns);
        cairn_.write("loft.obj", floor + floorOf("stone", 0, 10));
        QVERIFY(cairn_.run("import loft.obj -o loft.cairn --up y").err.contains("another up axis"));
    }

    void aNodesRuleComesBeforeItsParentsAndItsMaterials() {
        cairn_.write(
            "grey.gltf",
            gltfOf("{'children': [1, 2]}, {'mesh': 0, 'name': 'Yard'}, {'name': 'Lake', 'children': [3, 4, 5]}, "
                   "{'mesh': 0, 'name': 'Bay', 'translation': [10, 0, 0]}, "
                   "{'mesh': 0, 'name': 'Reeds.001', 'translation': [20, 0, 0]}, "
                   "{'mesh': 0, 'name': 'Ford (2)', 'translation': [30, 0, 0]}"));
        cairn_.write("map.json", R"({"values": {"node/Lake": {"layer": "water"}, "node/Reeds": {"empty": true},
                                                "node/Ford": {"layer": "mud"}}})");
        QCOMPARE(cairn_.run("import grey.gltf --mapping map.json --write-mapping full.json").status, 0);
        QCOMPARE(cairn_.run("import grey.gltf --mapping full.json -o grey.cairn").status, 0);
        const Level level = loadLevel(cairn_ / "grey.cairn");
        std::string found;
        for (const double x : {1, 11, 21, 31}) {
            const ColumnView column = level.columns.at(level.world().cellAt({x, 0, 1}));
            found += column.empty() ? "- " : level.terrainOf(column[0].layers)->name + " ";
        }
        QCOMPARE(found, "ground water - mud ");
    }

    void nodesArePlacedAndPathsComeInTheScenesCoordinates() {
        cairn_.write("yard.gltf",
                     gltfOf("{'translation': [100, 5, -40], 'children': [1, 2, 3, 4]}, {'mesh': 0}, {'mesh': 0, "
                            "'scale': [-1, 1, 1]}, {'name': 'PlayerSpawn', 'translation': [-3, 0, 1]}, {}"));
        QCOMPARE(cairn_.run("import yard.gltf -o yard.cairn").status, 0);
        const Ran ran = cairn_.run("path yard.cairn --world --from 96,5,-39 --to 104,5,-39 --json");
        QCOMPARE(compact(ran.json()["world"]), "[[96,5,-39],[104,5,-39]]");
        const Level level = loadLevel(cairn_ / "yard.cairn");
        QCOMPARE(level.markers.size(), 1U);
        QCOMPARE(level.markers[0].kind, "spawn");
        QCOMPARE(cairn_.run("check yard.cairn --strict").status, 0);
    }

    void aSceneThatGrowsKeepsTheWorkAndItsPlace() {
        cairn_.write("hall.obj", "mtllib gone.mtl\n" + floorOf("stone", 0, 10));
        const Ran first = cairn_.run("import hall.obj -o hall.cairn --shape hex-odd-q");
        QVERIFY2(first.status == 0 && first.err.contains("gone.mtl"), qPrintable(first.err));
        Level level = loadLevel(cairn_ / "hall.cairn");
        level.markers.push_back({"chest", "", {10, 10}});
        saveLevel(level, cairn_ / "hall.cairn");
        cairn_.write("hall.obj", floorOf("stone", 0, 10) + floorOf("grass", -50, 0));
        const Ran again = cairn_.run("reimport hall.cairn");
        QVERIFY2(again.status == 0, qPrintable(again.out + again.err));
        const Level grown = loadLevel(cairn_ / "hall.cairn");
        const auto chestAt = [](const Level& each) {
            return each.exportOptions.world.origin.x +
                   each.grid.centre(each.markers.at(0).place.cell()).x * each.grid.cellSize;
        };
        QVERIFY(std::abs(chestAt(grown) - chestAt(level)) < 1e-6);
        QCOMPARE(cairn_.run("path hall.cairn --world --from=-49,0,3 --to 9,0,3").status, 0);
        QCOMPARE(cairn_.run("import hall.obj -o hall.cairn --cell 1").status, 2);
    }

    void collisionMeshesArePreferredIfTheyStandForTheScene() {
        for (const auto& [right, layers] : {std::pair(10, 4), {1, 5}}) {
            cairn_.write("art.obj", floorOf("art", 0, 10, 1) + floorOf("UCX_art", 0, right));
            QVERIFY(cairn_.run("import art.obj -o art.cairn --force").err.contains("collision"));
            QCOMPARE(cairn_.run("info art.cairn --json").json()["layers"].toArray().size(), layers);
        }
    }

    void whatCannotBeALevelIsRefusedWithItsCause() {
        const std::vector<std::array<std::string, 3>> cases{
            {"wall.obj", "v 0 0 0\nv 0 3 0\nv 4 3 0\nf 1 2 3\n", "no floor"},
            {"nan.obj", "v 0 0 0\nv 0 nan 5\nv 4 0 0\nf 1 2 3\n", "not a number"},
            {"index.obj", "v 0 0 0\nv 0 0 5\nv 4 0 0\nf 1 2 9\n", "cannot be read"},
            {"cut.gltf", gltfOf("{'mesh': 0}").substr(0, 200), "cannot be read"},
            {"packed.gltf", gltfOf("{'mesh': 0, 'extensions': {'EXT_meshopt_compression': {}}}"), "meshopt"},
            {"cut.fbx", fbxOf(1, 1, 800).substr(0, 300), "cannot be read"},
            {"axis.fbx", fbxOf(7, 1, 800), "up axis"},
            {"wide.obj", floorOf("stone", 0, 900), "--cell"}};
        for (const auto& [file, text, cause] : cases) {
            cairn_.write(file, text);
            const Ran ran = cairn_.run("import --cell 0.1 -o bad.cairn " + QString::fromStdString(file));
            QVERIFY2(ran.status == 2 && ran.err.contains(file.c_str()) && ran.err.contains(cause.c_str()),
                     qPrintable(ran.err));
        }
        QVERIFY(!exists(cairn_ / "bad.cairn"));
    }
};

CAIRN_TEST(SceneImportTest);

} // namespace cairn::test

#include "SceneImportTest.moc"
