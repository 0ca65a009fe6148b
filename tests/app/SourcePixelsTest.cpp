#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QPolygonF>
#include <QTest>

#include <cairn/Navigation.h>

namespace cairn::test {

class SourcePixelsTest : public QObject {
    Q_OBJECT

    static constexpr const char* squares = "orientation='orthogonal' tilewidth='32' tileheight='24'";

    static std::string map(const std::string& head, int markerX = 21) {
        return "<map " + head +
               " width='3' height='3'><tileset firstgid='1' name='art' tilecount='1'/>"
               "<layer name='Ground' width='3' height='3'><data encoding='csv'>1,1,1,1,1,1,1,1,1</data></layer>"
               "<objectgroup name='Things'><object id='1' name='hero' y='35' x='" +
               std::to_string(markerX) + "'><point/></object></objectgroup></map>";
    }

    static Navigation exported(const Program& cairn, const QString& axes = "source") {
        const Ran ran = cairn.run("export map.cairn -o map.cairnnav --force --axes " + axes);
        if (ran.status != 0) throw std::runtime_error(ran.err.toStdString());
        return Navigation::open(cairn / "map.cairnnav");
    }

    static QPoint heroOf(const Navigation& navigation) {
        const WorldPoint at = navigation.markers().at(0).position;
        return QPointF(at.x, at.y).toPoint();
    }

private slots:
    // The outline of the tile (1, 1), as Tiled draws it.
    void everyPixelOfATileGivesThatTile_data() {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QPolygonF>("outline");
        QTest::addColumn<int>("version");
        const QString rows = "tilewidth='64' tileheight='32' staggeraxis='y' staggerindex='odd' ";
        QTest::newRow("oblong") << squares << QPolygonF(QRectF(32, 24, 32, 24)) << 1;
        QTest::newRow("isometric") << rows + "orientation='isometric'"
                                   << QPolygonF({{96, 32}, {128, 48}, {96, 64}, {64, 48}}) << 2;
        QTest::newRow("staggered") << rows + "orientation='staggered'"
                                   << QPolygonF({{128, 16}, {160, 32}, {128, 48}, {96, 32}}) << 2;
        QTest::newRow("squashed hexes") << rows + "orientation='hexagonal' hexsidelength='8'"
                                        << QPolygonF({{128, 20}, {160, 32}, {160, 40}, {128, 52}, {96, 40}, {96, 32}})
                                        << 2;
        QTest::newRow("columns of hexes")
            << "orientation='hexagonal' tilewidth='40' tileheight='20' hexsidelength='32' staggeraxis='x' "
               "staggerindex='even'"
            << QPolygonF({{36, 30}, {40, 20}, {72, 20}, {76, 30}, {72, 40}, {40, 40}}) << 2;
    }
    void everyPixelOfATileGivesThatTile() {
        QFETCH(QString, head);
        QFETCH(QPolygonF, outline);
        const Program cairn;
        cairn.write("map.tmx", map(head.toStdString()));
        QCOMPARE(cairn.run("import map.tmx -o map.cairn").status, 0);
        const Navigator agent = exported(cairn).navigator();
        const QPointF centre = outline.boundingRect().center();
        for (int y = 0; y < 70; ++y)
            for (int x = 20; x < 170; ++x) {
                const QPointF pixel(x + 0.51, y + 0.53);
                const WorldPoint position{pixel.x(), pixel.y(), 0};
                const FoundPath path = agent.findPath(position, position, {.smooth = false});
                const bool isThatTile =
                    !path.points.empty() &&
                    std::hypot(path.points[0].position.x - centre.x(), path.points[0].position.y - centre.y()) < 1e-4;
                QCOMPARE(isThatTile, outline.containsPoint(pixel, Qt::OddEvenFill));
            }
        // A loader of version 1 would take the nearest centre along right angles.
        QCOMPARE(cairn.run("export map.cairn -o map.json --axes source").status, 0);
        QTEST(QJsonDocument::fromJson(QByteArray::fromStdString(readText(cairn / "map.json")))["version"].toInt(),
              "version");
    }

    void aMarkerKeepsItsPixelUntilItIsMoved() {
        const Program cairn;
        cairn.write("map.tmx", map(squares));
        QCOMPARE(cairn.run("import map.tmx -o map.cairn").status, 0);
        QCOMPARE(heroOf(exported(cairn)), QPoint(21, 35));
        QCOMPARE(heroOf(exported(cairn, "godot-2d")), QPoint(21, 35));
        QCOMPARE(heroOf(exported(cairn, "unity-2d --scale 100")), QPoint(21, -35));
        QCOMPARE(cairn.run("resize map.cairn -o map.cairn --left 2 --top 1").status, 0);
        QCOMPARE(heroOf(exported(cairn)), QPoint(21, 35));

        cairn.write("map.tmx", map(squares, 25));
        QCOMPARE(cairn.run("reimport map.cairn").status, 0);
        QCOMPARE(cairn.run("export map.cairn -o map.cairnnav --axes source --check").status, 1);
        QCOMPARE(heroOf(exported(cairn)), QPoint(25, 35));

        Level level = loadLevel(cairn / "map.cairn");
        ++level.markers.at(0).place.x;
        saveLevel(level, cairn / "map.cairn");
        QCOMPARE(heroOf(exported(cairn)), QPoint(48, 36));
    }

    void aMarkerOnABorderStaysInItsCell() {
        const Program cairn;
        for (const QPoint pixel : {QPoint(24, 32), {32, 32}, {16, 16}, {32, 20}, {16, 32}, {24, 16}}) {
            QString text("{'jsonVersion':'1.5','levels':[{'identifier':'A','pxWid':48,'pxHei':48,'layerInstances':["
                         "{'__identifier':'Things','__type':'Entities','__gridSize':16,'entityInstances':["
                         "{'__identifier':'Player','__grid':[1,1],'px':[%1,%2]}]}]}]}");
            cairn.write("map.ldtk", text.arg(pixel.x()).arg(pixel.y()).replace('\'', '"').toStdString());
            std::filesystem::remove(cairn / "map.cairn");
            QCOMPARE(cairn.run("import map.ldtk -o map.cairn").status, 0);
            const WorldPoint inPixels = exported(cairn).markers().at(0).position;
            QVERIFY(std::hypot(inPixels.x - pixel.x(), inPixels.y - pixel.y()) < 0.1);
            for (const char* axes : {"source", "unity-2d", "godot"}) {
                const Navigation navigation = exported(cairn, axes);
                const WorldPoint at = navigation.markers().at(0).position;
                const WorldPoint asFloats{static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z)};
                const Spot start = navigation.navigator().findPath(asFloats, Place{0, 0}).points.at(0).spot;
                QVERIFY(start.x == 1 && start.y == 1);
            }
        }
    }

    void isometricTilesLieOnTheEnginesCells() {
        const Program cairn;
        cairn.write("map.tmx", map("orientation='isometric' tilewidth='64' tileheight='32'"));
        QCOMPARE(cairn.run("import map.tmx -o map.cairn").status, 0);
        const auto centreOf = [&](const QString& axes, int x, int y) {
            const WorldPoint at =
                exported(cairn, axes).navigator().findPath(Place{x, y}, Place{x, y}).points.at(0).position;
            return QPointF(at.x, at.y);
        };
        for (const auto& [x, y] : {std::pair(0, 0), {2, 0}, {1, 2}}) {
            // Godot's `map_to_local` with Diamond Down, and the centre of Unity's cell (-y - 1, -x - 1).
            for (const QString flag : {"", " --align"}) {
                QCOMPARE(centreOf("godot-2d" + flag, x, y), QPointF(32 * (x - y + 1), 16 * (x + y + 1)));
                QCOMPARE(centreOf("unity-2d --scale 100" + flag, x, y), QPointF(32 * (x - y), -16 * (x + y + 1)));
            }
            QCOMPARE(centreOf("source", x, y), QPointF(32 * (x - y + 3), 16 * (x + y + 1)));
        }
        Level released = loadLevel(cairn / "map.cairn");
        released.source.value().pixels.value().diamondInset.reset();
        saveLevel(released, cairn / "map.cairn");
        QCOMPARE(centreOf("godot-2d", 0, 0), QPointF(96, 16));
    }

    void alignPutsThe3dAxesOnTheEnginesCells() {
        const Program cairn;
        Level level = levelFromRows({"0 0", "0 0"});
        level.markers.push_back({"hero", "", {1, 0}});
        saveLevel(level, cairn / "map.cairn");
        const auto heroWith = [&](const QString& flags) { return exported(cairn, flags).markers().at(0).position; };
        QVERIFY((heroWith("godot --scale 2") == WorldPoint{2, 0, 0}));
        QVERIFY((heroWith("godot --scale 2 --align") == WorldPoint{3, 0, 1}));
        QVERIFY((heroWith("unity --align") == WorldPoint{1.5, 0, -0.5}));
        QVERIFY((heroWith("unity --origin 10.25,7,-3.5 --align") == WorldPoint{11.5, 7, -3.5}));
    }

    void groupsMoveTheirTiles() {
        const Program cairn;
        const std::string tile = "<layer name='Ground' width='1' height='1'><data encoding='csv'>1</data></layer>";
        cairn.write("map.tmx",
                    std::string("<map ") + squares +
                        " width='1' height='1'><tileset firstgid='1' name='art'/>"
                        "<group offsetx='5' offsety='-7'>" +
                        tile + "<group offsetx='32'>" + tile +
                        "</group></group>"
                        "<objectgroup><object id='1' name='hero' x='40' y='3'><point/></object></objectgroup></map>");
        QCOMPARE(cairn.run("import map.tmx -o map.cairn").status, 0);
        const Navigation navigation = exported(cairn);
        QCOMPARE(heroOf(navigation), QPoint(40, 3));
        QCOMPARE(navigation.markers().at(0).spot.x, 1);
        QCOMPARE(compact(cairn.run("path map.cairnnav --world --from 5,-7 --to 68,16 --json").json()["world"]),
                 "[[5,-7,0],[61,11,0]]"); // from the first tile's corner to just clear of the second's
    }

    void aLevelWithoutPixelsGainsThemOnReimport() {
        const Program cairn;
        cairn.write("map.tmx", map(squares));
        QCOMPARE(cairn.run("import map.tmx -o map.cairn").status, 0);
        Level level = loadLevel(cairn / "map.cairn");
        level.source.value().pixels.reset();
        saveLevel(level, cairn / "map.cairn");
        QVERIFY(cairn.run("export map.cairn -o map.json --axes source").err.contains("re-import"));
        QVERIFY(cairn.run("export mine.cairn -o map.obj --axes source").err.contains("not imported"));
        QCOMPARE(cairn.run("reimport map.cairn").status, 0);
        QCOMPARE(heroOf(exported(cairn)), QPoint(21, 35));
    }

    void pathTakesWorldPositions() {
        const Program cairn;
        cairn.write("map.tmx", map(squares));
        QCOMPARE(cairn.run("import map.tmx -o map.cairn").status, 0);
        exported(cairn);
        const auto points = [&](const QString& words) {
            return compact(cairn.run("path --json " + words).json()["world"]);
        };
        QCOMPARE(points("map.cairn --axes source --from 0,0 --to 95.5,23"), "[[0,0,0],[88,23,0]]");
        QCOMPARE(points("map.cairnnav --world --from 0,0,0 --to 95.5,23"), "[[0,0,0],[88,23,0]]");
        QCOMPARE(points("map.cairn --axes unity --from 0,0 --to 0.2,-2.1"), "[[0,0,0],[0.2,0,-2.1]]");
        QCOMPARE(cairn.run("path map.cairnnav --axes godot --from 0,0 --to 1,1").status, 2);
        QCOMPARE(cairn.run("path map.cairn --world --from 0,x --to 1,1").status, 2);
    }

    void withoutPixelsThe2dAxesStartAtTheCorner() {
        const Program cairn;
        Level level = levelFromRows({"0 0", "0 0"});
        level.markers.push_back({"hero", "", {1, 0}});
        level.exportOptions.world = {Axes::Unity2d, 16};
        saveLevel(level, cairn / "map.cairn");
        QCOMPARE(heroOf(exported(cairn, "godot-2d")), QPoint(24, 8));
        QCOMPARE(cairn.run("resize map.cairn -o map.cairn --left 2 --top 1").status, 0);
        QCOMPARE(heroOf(exported(cairn, "unity-2d")), QPoint(24, -8));
    }
};

CAIRN_TEST(SourcePixelsTest);

} // namespace cairn::test

#include "SourcePixelsTest.moc"
