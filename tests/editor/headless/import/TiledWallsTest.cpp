#include "editor/headless/import/BuildLevel.h"
#include "editor/headless/import/Reimport.h"
#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/WallShapes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QLineF>

namespace cairn::test {

class TiledWallsTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    std::vector<std::string> notes_;

    /// Four cells by three, with the second tile at (1, 1) if there is anything to say about it.
    static std::string mapWith(const std::string& body, const std::string& tileset = {}, const std::string& gid = "2",
                               const std::string& head = "orientation='orthogonal' tilewidth='16' tileheight='16'") {
        return "<map width='4' height='3' " + head +
               "><tileset firstgid='1' name='art' tilewidth='16' tileheight='16'>" + tileset +
               "</tileset><layer name='Ground'><data encoding='csv'>1,1,1,1,1," + (tileset.empty() ? "1" : gid) +
               ",1,1,1,1,1,1</data></layer>" + body + "</map>";
    }

    static std::string property(const std::string& name, const std::string& value = "true",
                                const std::string& type = "bool") {
        return "<properties><property name='" + name + "' type='" + type + "' value='" + value + "'/></properties>";
    }

    static std::string tile(const std::string& inner) { return "<tile id='1'>" + inner + "</tile>"; }
    static std::string objects(const std::string& name, const std::string& inner) {
        return "<objectgroup name='" + name + "'>" + inner + "</objectgroup>";
    }

    static std::string tiles(const std::string& name, const std::string& gids) {
        return "<layer name='" + name + "'><data encoding='csv'>" + gids + "</data></layer>";
    }

    bool noted(const char* words) const {
        return std::ranges::any_of(notes_,
                                   [&](const std::string& note) { return note.find(words) != std::string::npos; });
    }

    LoadedSource sourceOf(const std::string& text, const Mapping& mapping = {}) const {
        return readSource({folder_ / "a.tmx", text, mapping.options});
    }

    Level imported(const std::string& text, const Mapping& mapping = {}) {
        notes_.clear();
        return importLevel(sourceOf(text, mapping), mapping, notes_);
    }

    /// "11" for the blocked cell (1, 1), "01|11" for a barrier, and "01>11" for a one-way one.
    static QString wallsOf(const Level& level) {
        QStringList walls;
        const auto name = [](Cell cell) { return QString("%1%2").arg(cell.x).arg(cell.y); };
        level.grid.bounds().forEach([&](Cell cell) {
            for (const Span& span : level.columns.at(cell)) {
                if (const Layer* terrain = level.terrainOf(span.layers); terrain && terrain->blocked)
                    walls << name(cell);
                span.barriers.forEach([&](Barrier barrier) {
                    walls << name(cell) + (barrier.oneWay ? ">" : "|") + name(level.grid.neighbour(cell, barrier.side));
                });
            }
        });
        return walls.join(' ');
    }

private slots:
    void initTestCase() {
        folder_.write("game.tiled-project",
                      QByteArray("{'propertyTypes': [{'name': 'Body', 'type': 'class', 'members': [{'name': 'solid', "
                                 "'type': 'bool', 'value': true}]}, "
                                 "{'name': 'Crate', 'type': 'class', 'members': [{'name': 'body', 'type': 'class', "
                                 "'propertyType': 'Body', 'value': {}}]}]}")
                          .replace('\'', '"')
                          .toStdString());
        folder_.write("rock.tsx", "<tileset name='rocks' tilewidth='16' tileheight='16'><tile id='0'>" +
                                      property("solid") + "</tile></tileset>");
        folder_.write(
            "rock.tx",
            "<template><tileset firstgid='1' source='rock.tsx'/><object gid='1' width='32' height='16'/></template>");
    }

    void namesAreJudgedAlike() {
        Source source;
        WallNames names({}, source);
        for (const char* wall : {"Walls", "MAP_COLLISION_LAYER", "isSolid", "impassable", "not walkable", "nonWalkable",
                                 "unwalkable", "collider2", "#"})
            QVERIFY2(names.ofName("layer", wall) == true, wall);
        for (const char* open : {"no_collision", "NoCollide", "nonsolid", "Walkable"})
            QVERIFY2(names.ofName("layer", open) == false, open);
        for (const char* neither :
             {"Wall shadows", "Wallpaper", "wallDecor", "blocks sight", "Ground", "underwall", "pass"})
            QVERIFY2(!names.ofName("layer", neither), neither);
        QVERIFY(names.ofFlag("walkable", false) == true && names.ofFlag("solid", false) == false &&
                !names.ofFlag("noCollision", false));
    }

    void findsWalls_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("walls");
        const auto add = [](const char* name, const std::string& map, const char* walls) {
            QTest::newRow(name) << QString::fromStdString(map) << walls;
        };
        const std::string box = "<object x='16' y='16' width='32' height='16'",
                          fence = tile(objects("", "<object width='3' height='16'/>"));
        add("layer", mapWith(objects("Collisions", box + "/>")), "11 21");
        add("group", mapWith("<group name='Walls' offsetx='16'>" + objects("a", box + "/>") + "</group>"), "21 31");
        add("class", mapWith(objects("a", box + " class='Obstacle'/>")), "11 21");
        add("name", mapWith(objects("a", box + " name='wall2'/>")), "11 21");
        add("exception", mapWith(objects("Collisions", box + ">" + property("solid", "false") + "</object>")), "");
        add("trigger", mapWith(objects("Events", box + "/>")), "");
        add("line", mapWith(objects("Walls", "<object x='32'><polyline points='0,0 0,32'/></object>")), "10|20 11|21");
        add("turned", mapWith(objects("Walls", "<object x='32' width='32' height='16' rotation='90'/>")), "10 11");
        add("fence in a tile", mapWith("", fence), "01|11");
        add("flipped", mapWith("", fence, "2147483650"), "11|21");
        add("transposed", mapWith("", fence, "536870914"), "10|11");
        add("one side", mapWith("", tile(property("ge_collide_left"))), "01>11");
        add("both ways", mapWith("", tile(property("wallNorth"))), "11|10");
        add("open sides", mapWith("", tile(property("exit_from", "left, right, up", "string"))), "11>12");
        add("a side by its compass point", mapWith("", tile(property("collide_north"))), "10>11");
        add("a side in a class", mapWith("", "<tile id='1' class='collide_north'/>"), "10>11");
        add("a wall's top", mapWith("", "<tile id='1' class='Wall_top'/>"), "11");
        const auto stopping = [](const std::string& item) {
            return mapWith("", tile("<properties><property name='collides' type='list'><item value='" + item +
                                    "'/></property></properties>"));
        };
        add("a list of other things", stopping("arrows"), "");
        add("a list with the player", stopping("Player"), "11");
        add("a reference", mapWith("", tile(property("blocker", "7", "object"))), "");
        add("no value", mapWith("", tile(property("blocked", "", "string"))), "11");
        add("class in a class", mapWith("", "<tile id='1' type='Crate'/>"), "11");
        add("class-typed property",
            mapWith("", tile("<properties><property name='physics' type='class' propertytype='Body'/></properties>")),
            "11");
        add("default overruled", mapWith("", "<tile id='1' type='Body'>" + property("solid", "false") + "</tile>"), "");
        add("Wang colour",
            mapWith("", "<wangsets><wangset><wangcolor name='Grass'/><wangcolor name='Cliff'>" +
                            property("walkable", "false") +
                            "</wangcolor><wangtile tileid='0' wangid='0,1,0,1,0,1,0,2'/><wangtile tileid='1' "
                            "wangid='0,2,0,2,0,2,0,1'/></wangset></wangsets>"),
            "11");
        add("template", mapWith(objects("Props", "<object template='rock.tx' x='32' y='48'/>")), "22 32");
        add("isometric",
            mapWith(objects("Walls", "<object x='32' y='32' width='64' height='32'/>"), {}, {},
                    "orientation='isometric' tilewidth='64' tileheight='32'"),
            "11 21");
        add("JSON",
            QByteArray("{'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': 'objectgroup', "
                       "'objects': [{'x': 0, 'y': 0, "
                       "'polygon': [{'x': 0, 'y': 0}, {'x': 12, 'y': 0}, {'x': 0, 'y': 12}], 'properties': [{'name': "
                       "'p', 'type': 'class', 'value': {'solid': true}}]}]}]}")
                .replace('\'', '"')
                .toStdString(),
            "00");
    }
    void findsWalls() {
        QFETCH(QString, map);
        QFETCH(QString, walls);
        const Level level = imported(map.toStdString());
        QCOMPARE(wallsOf(level), walls);
        QVERIFY(level.routes.empty() && !level.columns.at({1, 1}).empty());
        QCOMPARE(notes_.at(0).starts_with("nothing is blocked"), walls.isEmpty());
    }

    void aGuessCanBeOverruledBothWays() {
        const std::string map = mapWith(objects("Rocks", "<object width='16' height='16'/>") +
                                        objects("Walls", "<object x='16' width='16' height='16'/>"));
        QCOMPARE(wallsOf(imported(map)), "10");
        Mapping mapping;
        mapping.options.walls = {{"rocks", true}, {"Walls", false}, {"Trees", true}};
        QCOMPARE(wallsOf(imported(map, mapping)), "00");
        QVERIFY(notes_.back().find("Trees") != std::string::npos);
    }

    void aNameInALayerOfWallsCanBeExcepted() {
        const std::string map = mapWith(objects(
            "Obstacles", "<object name='zombie' width='16' height='16'/><object x='16' width='16' height='16'/>"));
        QCOMPARE(wallsOf(imported(map)), "00 10");
        Mapping mapping;
        mapping.options.walls = {{"zombie", false}};
        QCOMPARE(wallsOf(imported(map, mapping)), "10");
    }

    void aLayerWithThePlayerAmongItsWallsGoesByName() {
        const auto box = [](int x, const std::string& name) {
            return "<object " + name + " x='" + std::to_string(16 * x) + "' width='16' height='16'/>";
        };
        const std::string rest = box(1, "name='wall2'") + box(2, "name='crate'") + box(3, "");
        const std::string map = mapWith(objects("Obstacles", box(0, "name='Player'") + rest));
        const Level level = imported(map);
        QCOMPARE(wallsOf(level), "10 30");
        QCOMPARE(level.areas.size(), 2U);
        Mapping mapping;
        mapping.options.walls = {{"crate", true}};
        QCOMPARE(wallsOf(imported(map, mapping)), "10 20 30");
        QCOMPARE(wallsOf(imported(mapWith(
                     objects("Obstacles", box(0, "name='hero'") + box(1, "name='wall'") + box(2, "name='lava'"))))),
                 "10 20");
        QCOMPARE(wallsOf(imported(mapWith(objects("Obstacles", box(0, "name='tree'") + rest)))), "00 10 20 30");
    }

    void whereOnlyTheFloorIsMarkedTheRestIsWall() {
        const std::string marked = "<tile id='0'>" + property("walkable") + "</tile>";
        const std::string map = mapWith(tiles("Props", "2,0,0,0,0,0,0,0,0,0,0,0"), marked);
        QCOMPARE(wallsOf(imported(map)), "11");
        QVERIFY(noted("marked as walkable"));
        Mapping mapping;
        mapping.options.walls = {{"unmarked tiles", false}};
        QCOMPARE(wallsOf(imported(map, mapping)), "");

        const std::string walled = mapWith(tiles("Walls", "2,0,0,0,0,0,0,0,0,0,0,0"), marked);
        QCOMPARE(wallsOf(imported(walled)), "00");
        mapping.options.walls = {{"unmarked tiles", true}};
        QCOMPARE(wallsOf(imported(walled, mapping)), "00 11");
        QCOMPARE(wallsOf(imported(mapWith("", "<tile id='0'>" + property("solid", "false") + "</tile>"))), "");
    }

    void artThatCoversOnlyWallsLeavesTheRestAsFloor() {
        const auto withCollision = [&](const std::string& row) {
            return imported("<map width='3' height='1' orientation='orthogonal' tilewidth='16' tileheight='16'>"
                            "<tileset firstgid='1' name='art'/>" +
                            tiles("Art", "1,0,2") + tiles("Collision", row) + "</map>");
        };
        const Level level = withCollision("3,0,3");
        QCOMPARE(wallsOf(level), "00 20");
        QVERIFY(!level.columns.at({1, 0}).empty() && !noted("everything is blocked"));
        QVERIFY(withCollision("3,0,0").columns.at({1, 0}).empty());
        withCollision("3,0,4");
        QVERIFY(noted("everything is blocked"));
    }

    void wallTilesBeyondACollisionLayerGetANote() {
        const std::string collision = objects("Collide", "<object width='16' height='16'/>");
        QCOMPARE(wallsOf(imported(mapWith(tiles("Walls", "1,1,1,0,0,0,0,0,0,0,0,0") + collision))), "00 10 20");
        QVERIFY(noted("blocks 2 cells"));
        imported(mapWith(tiles("Walls", "1,0,0,0,0,0,0,0,0,0,0,0") + collision));
        QVERIFY(!noted("in doubt"));
    }

    void aWholeLayerIsInDoubtWhereSingleTilesAreMarked() {
        const std::string map = mapWith(tiles("obstacles", "1,1,2,0,0,0,0,0,0,0,0,0"), tile(property("blocked")), "1");
        QCOMPARE(wallsOf(imported(map)), "00 10 20");
        QCOMPARE(QString::fromStdString(notes_.at(0)).replace('"', '\''),
                 "the walls are in doubt: 'obstacles' blocks 2 cells that 'blocked' leaves open, so give --not-wall "
                 "'obstacles' or --wall 'obstacles'");
        for (const bool isWall : {false, true}) {
            Mapping mapping;
            mapping.options.walls = {{"obstacles", isWall}};
            QCOMPARE(wallsOf(imported(map, mapping)), isWall ? "00 10 20" : "20");
            QVERIFY(!noted("in doubt"));
        }
        Mapping opening;
        opening.values["obstacles"] = {"Ground"};
        imported(map, opening);
        QVERIFY(!noted("in doubt"));
        imported(mapWith(tiles("Collision", "1,1,0,0,0,0,0,0,0,0,0,0"), tile(property("blocked"))));
        QVERIFY(!noted("in doubt"));
    }

    void aSpawnOrManyObjectsPutTheirWallInDoubt() {
        const auto with = [&](const std::string& things) {
            imported(mapWith(tiles("Walls", "1,0,0,0,0,0,0,0,0,0,0,0") + objects("Things", things)));
        };
        const std::string torch = "<object name='torch' x='8' y='8'><point/></object>";
        with("<object name='Player' x='8' y='8'><point/></object>");
        QVERIFY(noted("a wall under 1 spawn"));
        with(torch + torch + torch);
        QVERIFY(noted("a wall under 3 of the 3 objects"));
        with(torch + torch);
        QVERIFY(!noted("in doubt"));
        const std::string chest = "<object gid='1' class='chest' x='32' y='32'>" + property("solid") + "</object>";
        with(chest + chest + chest);
        QVERIFY(!noted("in doubt"));
    }

    void parallaxIsSceneryUnlessItMeansWalls() {
        const auto inGroups = [](const std::string& outer, const std::string& inner, const std::string& name) {
            return mapWith("<group parallaxy='" + outer + "'><group parallaxy='" + inner + "'>" +
                           tiles(name, "1,0,0,0,0,0,0,0,0,0,0,0") + objects("Birds", "<object><point/></object>") +
                           "</group></group>");
        };
        const Level level = imported(inGroups("0.5", "1", "Clouds"));
        QVERIFY(level.layers.size() == 1 && level.markers.empty() && noted("parallax"));
        QCOMPARE(imported(inGroups("0.5", "2", "Clouds")).layers.size(), 2U);
        QCOMPARE(wallsOf(imported(inGroups("0.5", "1", "Walls"))), "00");
        QVERIFY(noted("in doubt"));
    }

    void aLayerThatBecomesAWallIsNotOpenedByTheArtAboveIt() {
        const std::string map =
            mapWith("<layer name='Rocks'><data encoding='csv'>1,0,0,0,0,0,0,0,0,0,0,0</data></layer>"
                    "<layer name='Moss'><data encoding='csv'>1,1,0,0,0,0,0,0,0,0,0,0</data></layer>");
        Level level = imported(map);
        Mapping mapping;
        mapping.options.walls = {{"Rocks", true}};
        reimportLevel(level, sourceOf(map, mapping), mapping, notes_);
        QCOMPARE(wallsOf(level), "00");
    }

    void aTileObjectIsAMarkerOnItsOwnCell() {
        const LoadedSource source =
            sourceOf(mapWith(objects("Props", "<object gid='2' x='32' y='32' width='16' height='16'>" +
                                                  property("gold", "7", "int") + "</object>"),
                             "<tile id='1' type='chest'>" + property("weight", "2.5", "float") + "</tile>"));
        Marker chest{"chest", "chest", {2, 1}};
        chest.properties = {{"gold", std::int64_t{7}}, {"weight", 2.5}};
        QCOMPARE(source.markers, std::vector{chest});
        QCOMPARE(source.markerPixels, (std::vector<QPointF>{{32, 32}}));
    }

    void aReimportFollowsBarriersAndKeepsTheDesigners() {
        const auto lineAt = [](const std::string& x) {
            return mapWith(objects("Walls", "<object x='" + x + "'><polyline points='0,0 0,16'/></object>"));
        };
        Level level = imported(lineAt("16"));
        const char key = level.layers.back().key;
        level.columns.edit(CellSet(CellRect::of({0, 0})), [key](Cell, Column& column) {
            column[0].barriers = column[0].barriers.with({1, key});
        });
        reimportLevel(level, sourceOf(lineAt("32")), {}, notes_);
        QCOMPARE(wallsOf(level), "00|01 10|20");
    }

    void footprintsAgreeWithTestingEachCentre_data() { addSeeds(60); }
    void footprintsAgreeWithTestingEachCentre() {
        QFETCH(int, seed);
        Random random(seed);
        const Grid grid{static_cast<Shape>(seed % 6), 14, 12};
        WallShape shape{{}, random.chance(70)};
        for (int count = random.between(2, 8); count > 0; --count)
            shape.points << QPointF(random.between(-3000, 16000) / 997.0, random.between(-3000, 14000) / 991.0);
        const WallFootprint footprint = footprintOf(shape, grid, grid.bounds());
        const auto centre = [&](Cell cell) { return QPointF(grid.centre(cell).x, grid.centre(cell).y); };
        const auto inside = [&](Cell cell) {
            return shape.closed && shape.points.containsPoint(centre(cell), Qt::OddEvenFill);
        };
        grid.bounds().forEach([&](Cell cell) {
            const auto holds = [&](const WallFootprint::Run& run) {
                return run.first.y == cell.y && cell.x >= run.first.x && cell.x < run.first.x + run.length;
            };
            QCOMPARE(std::ranges::any_of(footprint.covered, holds), inside(cell));
            for (int side = 0; side < grid.sideCount() / 2; ++side) {
                const Cell next = grid.neighbour(cell, side);
                bool touches = false;
                for (qsizetype i = shape.closed ? 0 : 1, count = shape.points.size(); i < count; ++i)
                    touches |= QLineF(shape.points[(i + count - 1) % count], shape.points[i])
                                   .intersects({centre(cell), centre(next)}) == QLineF::BoundedIntersection;
                if (grid.contains(next))
                    QCOMPARE(std::ranges::count(footprint.cut, std::pair(cell, side)) == 1,
                             touches && !inside(cell) && !inside(next));
            }
        });
    }
};

CAIRN_TEST(TiledWallsTest);

} // namespace cairn::test

#include "TiledWallsTest.moc"
