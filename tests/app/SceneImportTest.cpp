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

private slots:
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
            {"wide.obj", floorOf("stone", 0, 900), "larger cell"}};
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
