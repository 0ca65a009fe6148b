#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class WallFlagsTest : public QObject {
    Q_OBJECT

    /// Two levels, each with one cell of "rock", which does not sound like a wall.
    static void writeProject(const Program& cairn) {
        const std::string level =
            "','pxWid':32,'pxHei':16,'layerInstances':[{'__identifier':'Terrain','__type':'IntGrid',"
            "'__gridSize':16,'__cWid':2,'__cHei':1,'layerDefUid':1,'intGridCsv':[1,0]}]}";
        std::string text = "{'defs':{'layers':[{'uid':1,'intGridValues':[{'identifier':'rock'}]}]},'levels':["
                           "{'identifier':'A" +
                           level + ",{'identifier':'B" + level + "]}";
        std::ranges::replace(text, '\'', '"');
        cairn.write("game.ldtk", text);
    }
    static bool findsWalls(const Ran& ran) { return ran.status == 0 && !ran.err.contains("WARNING"); }
    static bool findsNone(const Ran& ran) {
        return ran.status == 0 && ran.err.startsWith("WARNING: nothing is blocked");
    }

private slots:
    void choicesAreReportedAndRemembered() {
        const Program cairn;
        writeProject(cairn);
        QVERIFY(findsNone(cairn.run("import game.ldtk --level A -o a.cairn")));
        const Ran ran = cairn.run("reimport --wall Rock a.cairn --json");
        QVERIFY(findsWalls(ran));
        QVERIFY(compact(ran.json()["walls"]).contains("{\"chosen\":true,\"name\":\"rock\",\"wall\":true"));
        cairn.write("other.json", "{\"walls\":{\"Terrain\":true}}");
        QVERIFY(findsWalls(cairn.run("reimport a.cairn")));
        QVERIFY(findsNone(cairn.run("reimport a.cairn --not-wall rock")));
        QVERIFY(findsWalls(cairn.run("reimport a.cairn --mapping other.json")));
        QCOMPARE(cairn.run("reimport a.cairn --wall rock --not-wall ROCK").status, 2);
    }

    void oneLineOfAWrittenMappingMakesAWall() {
        const Program cairn;
        writeProject(cairn);
        QCOMPARE(cairn.run("import game.ldtk --level A --write-mapping all.json").status, 0);
        QVERIFY(findsNone(cairn.run("import game.ldtk --mapping all.json -o a.cairn")));
        for (const QString name : {"rock", "Terrain"}) {
            QVERIFY(findsWalls(cairn.run("import game.ldtk --mapping all.json -o a.cairn --wall " + name)));
            QString text = QString::fromStdString(cairn.read("all.json"));
            cairn.write("edited.json", text.replace(name + "\": false", name + "\": true").toStdString());
            QVERIFY(findsWalls(cairn.run("import game.ldtk --mapping edited.json -o a.cairn")));
        }
    }

    void aProjectImportsIntoAFolder() {
        const Program cairn;
        writeProject(cairn);
        const Ran ran = cairn.run("import game.ldtk -o levels/ --wall rock --json");
        QVERIFY(findsWalls(ran));
        QCOMPARE(ran.json()["levels"][1]["output"].toString(), "levels/B.cairn");
        QVERIFY(findsWalls(cairn.run("reimport levels/B.cairn")));
        cairn.write("game.world", "{\"maps\":[{\"fileName\":\"gone.tmx\"}]}");
        const Ran broken = cairn.run("import game.world -o levels");
        QVERIFY(broken.status == 2 && broken.err.contains("gone.tmx was left out"));
    }
};

CAIRN_TEST(WallFlagsTest);

} // namespace cairn::test

#include "WallFlagsTest.moc"
