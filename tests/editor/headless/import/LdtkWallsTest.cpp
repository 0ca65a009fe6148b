#include "editor/headless/import/BuildLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class LdtkWallsTest : public QObject {
    Q_OBJECT

    // The JSON is written with single quotes. Every level is 4 x 1 cells of 16 pixels, at 100, -50 in its world.
    static LoadedSource read(const std::string& definitions, const std::string& layers,
                             const std::map<std::string, bool>& walls = {}) {
        std::string text = "{'defs':{" + definitions + "},'levels':[{'identifier':'A','worldX':100,'worldY':-50," +
                           "'pxWid':64,'pxHei':16,'layerInstances':[" + layers + "]}]}";
        std::ranges::replace(text, '\'', '"');
        return readSource({"in.ldtk", text, {.walls = walls}});
    }
    static std::string layer(const std::string& name, const std::string& type, const std::string& content) {
        return "{'__identifier':'" + name + "','__type':'" + type +
               "','__gridSize':16,'__cWid':4,'__cHei':1,'layerDefUid':1,'__tilesetDefUid':2," + content + "}";
    }
    static std::string entity(const std::string& kind, int x, int width, const std::string& more = "") {
        return "{'__identifier':'" + kind + "','__grid':[" + std::to_string(x / 16) + ",0],'__pivot':[0.5,1],'px':[" +
               std::to_string(x) + ",16],'height':16,'width':" + std::to_string(width) + more + "}";
    }
    static QString drawn(const Source& source) {
        QString row = "....";
        for (const auto& plane : source.planes)
            for (int x = 0; x < row.size(); ++x)
                if (const Layer* own =
                        plane[x] ? findNamed(source.layers, source.values[plane[x] - 1].rule.layer) : nullptr;
                    own && own->blocked)
                    row[x] = '#';
        return row;
    }
    static std::vector<std::pair<int, int>> shutMoves(const Source& source) {
        std::vector<std::pair<int, int>> moves;
        for (const SourceBarrier& barrier : source.barriers) {
            const int next = source.grid.neighbour(barrier.cell, barrier.side).x;
            moves.emplace_back(barrier.cell.x, next);
            if (!barrier.oneWay) moves.emplace_back(next, barrier.cell.x);
        }
        std::ranges::sort(moves);
        return moves;
    }

private slots:
    void aValueComesBeforeItsGroupAndThatBeforeItsLayer() {
        const auto walls = [](const std::string& name, const std::string& values,
                              const std::map<std::string, bool>& chosen = {}) {
            return drawn(read("'layers':[{'uid':1,'intGridValuesGroups':[{'uid':7,'identifier':'walls'}],"
                              "'intGridValues':[" +
                                  values + "]}]",
                              layer(name, "IntGrid", "'intGridCsv':[1,2,3,0]"), chosen));
        };
        const std::string grouped = "{'identifier':'dirt','groupUid':7},{'identifier':'mud'},"
                                    "{'identifier':'no_collision','groupUid':7}";
        QCOMPARE(walls("Collisions", grouped), "#...");
        QCOMPARE(walls("Terrain", grouped, {{"WALLS", false}, {"mud", true}}), ".#..");
        QCOMPARE(walls("Collisions", "{'identifier':'dirt'},{'identifier':'ladder'},{}"), "#.#.");
        QCOMPARE(walls("Collisions", "{},{},{}", {{"Collisions", false}}), "....");
        QCOMPARE(walls("Collisions", "{},{},{}", {{"Collisions 2", false}}), "#.#.");
        QCOMPARE(walls("Terrain", "{},{'identifier':'impassable'},{}"), ".#..");
        QCOMPARE(walls("Terrain", "{},{'identifier':'rock'},{}", {{"Terrain", true}}), "###.");
    }

    void whereOnlyTheFloorIsPaintedTheRestIsWall() {
        const auto walls = [](const std::string& values, int playerX, const std::map<std::string, bool>& chosen = {}) {
            return drawn(read("'layers':[{'uid':1,'intGridValues':[" + values + "]}]",
                              layer("Things", "Entities", "'entityInstances':[" + entity("Player", playerX, 16) + "]") +
                                  "," + layer("Rooms", "IntGrid", "'intGridCsv':[0,1,2,0]"),
                              chosen));
        };
        const std::string floor = "{'identifier':'floor'},{'identifier':'pit'}";
        QCOMPARE(walls(floor, 24), "#..#");
        QCOMPARE(walls("{'identifier':'walkable'},{}", 24), "#..#");
        QCOMPARE(walls(floor, 24, {{"pit", true}}), "#.##");
        QCOMPARE(walls(floor, 24, {{"outside the floor", false}}), "....");
        QCOMPARE(walls(floor, 8), "....");
        QCOMPARE(walls(floor, 8, {{"outside the floor", true}}), "#..#");
        QCOMPARE(walls("{'identifier':'floor'},{'identifier':'wall'}", 24), "..#.");
        QCOMPARE(walls("{'identifier':'grass'},{}", 24), "....");
    }

    void tilesAreWallsByTagDataOrLayer() {
        const std::string tileset = "'tilesets':[{'uid':2,'enumTags':[{'enumValueId':'Solid','tileIds':[1]}],"
                                    "'customData':[{'tileId':2,'data':'{\\'hp\\': 3, \\'walkable\\': false}'},"
                                    "{'tileId':3,'data':'solid = no'}]}]";
        const std::string tiles = "[{'t':0,'px':[0,0]},{'t':1,'px':[16,0]},{'t':2,'px':[32,0]},{'t':3,'px':[48,0]}]";
        QCOMPARE(drawn(read(tileset, layer("Art", "Tiles", "'gridTiles':" + tiles))), ".##.");
        QCOMPARE(drawn(read(tileset, layer("Art", "AutoLayer", "'autoLayerTiles':" + tiles))), ".##.");
        QCOMPARE(drawn(read(tileset, layer("Walls", "Tiles", "'gridTiles':" + tiles))), "###.");
        QCOMPARE(drawn(read(tileset, layer("Art", "Tiles", "'gridTiles':" + tiles), {{"solid", false}})), "..#.");
        QCOMPARE(drawn(read("", layer("Wall_tops", "AutoLayer", "'autoLayerTiles':" + tiles) + "," +
                                    layer("Collisions", "IntGrid", "'intGridCsv':[1,0,0,0]"))),
                 "#...");
    }

    void aShutSideFlipsWithItsTile() {
        for (const int flips : {0, 1}) {
            const Source source =
                read("'tilesets':[{'uid':2,'enumTags':[{'enumValueId':'Collide_left','tileIds':[1]}]}]",
                     layer("Art", "Tiles", "'gridTiles':[{'t':1,'px':[16,0],'f':" + std::to_string(flips) + "}]"));
            QCOMPARE(drawn(source), "....");
            QVERIFY((shutMoves(source) == std::vector<std::pair<int, int>>{{2 * flips, 1}}));
        }
    }

    void sidesAreNamedAsInTiled() {
        using Moves = std::vector<std::pair<int, int>>;
        const auto with = [](const std::string& names) {
            return read("'tilesets':[{'uid':2," + names + "}]",
                        layer("Art", "Tiles", "'gridTiles':[{'t':1,'px':[16,0]}]"));
        };
        const auto tagged = [&](const std::string& tag) {
            return with("'enumTags':[{'enumValueId':'" + tag + "','tileIds':[1]}]");
        };
        QCOMPARE(drawn(tagged("collide_north")), "....");
        QVERIFY((shutMoves(tagged("collide_west")) == Moves{{0, 1}}));
        QCOMPARE(drawn(tagged("Wall_top")), ".#..");
        QVERIFY((shutMoves(with("'customData':[{'tileId':1,'data':'wall_left = true'}]")) == Moves{{0, 1}, {1, 0}}));
    }

    void nothingInACollisionLayerIsOpenedInSilence() {
        const auto with = [](const std::string& first, const std::map<std::string, bool>& chosen = {}) {
            return read("'layers':[{'uid':1,'intGridValues':[{'identifier':'" + first +
                            "'},{'identifier':'lava'},{'identifier':'rock'}]}]",
                        layer("Collisions", "IntGrid", "'intGridCsv':[1,2,3,0]"), chosen);
        };
        const Source plain = with("deep_water");
        QCOMPARE(drawn(plain), "###.");
        QVERIFY(findNamed(plain.layers, "lava")->low && !findNamed(plain.layers, "rock")->low && plain.doubts.empty());
        const Source singledOut = with("wall");
        QCOMPARE(drawn(singledOut), "##..");
        QVERIFY(singledOut.doubts.size() == 1 && singledOut.doubts[0].layer == "rock");
        const Source settled = with("wall", {{"lava", false}, {"rock", true}});
        QCOMPARE(drawn(settled), "#.#.");
        QVERIFY(settled.doubts.empty());
    }

    void otherEvidencePutsWallsInDoubt() {
        const std::string tileset = "'tilesets':[{'uid':2,'enumTags':[{'enumValueId':'Blocked','tileIds':[1]}]}]",
                          tiles = layer("Obstacles", "Tiles", "'gridTiles':[{'t':0,'px':[0,0]},{'t':1,'px':[16,0]}]");
        QVERIFY(read(tileset, tiles).doubts.at(0).text.find("blocks 1 cell") != std::string::npos);
        QCOMPARE(drawn(read(tileset, tiles, {{"Obstacles", false}})), ".#..");
        const std::string walledIn = layer("Things", "Entities", "'entityInstances':[" + entity("Hero", 8, 16) + "]") +
                                     "," + layer("Collisions", "IntGrid", "'intGridCsv':[1,0,0,0]");
        QVERIFY(read("", walledIn).doubts.at(0).text.find("1 spawn") != std::string::npos);
        QVERIFY(read("", walledIn, {{"Collisions 1", true}}).doubts.empty());
    }

    void parallaxIsSceneryUnlessItMeansWalls() {
        const auto with = [](const std::string& name) {
            return read("'layers':[{'uid':1,'parallaxFactorX':0.3,'intGridValues':[{'identifier':'wall'}]}]",
                        layer(name, "IntGrid", "'intGridCsv':[1,0,0,0]"));
        };
        QVERIFY(with("Skyline").layers.empty());
        QCOMPARE(drawn(with("Collisions")), "#...");
        QCOMPARE(with("Collisions").doubts.size(), 1U);
    }

    void solidEntitiesLieAroundTheirPivots() {
        const auto with = [](const std::string& one) {
            return read("", layer("Things", "Entities", "'entityInstances':[" + one + "]"));
        };
        const std::string field = ",'fieldInstances':[{'__identifier':'solid','__type':'Bool','__value':";
        QCOMPARE(drawn(with(entity("Wall", 32, 32))), ".##.");
        QCOMPARE(drawn(with(entity("Crate", 32, 32))), "....");
        QCOMPARE(drawn(with(entity("Crate", 8, 16, ",'__tags':['obstacle']"))), "#...");
        QCOMPARE(drawn(with(entity("Crate", 8, 16, field + "true}]"))), "#...");
        QCOMPARE(drawn(with(entity("Wall", 8, 16, field + "false}]"))), "....");
        const Source thin = with(entity("Wall", 32, 4));
        QCOMPARE(drawn(thin), "....");
        QVERIFY((shutMoves(thin) == std::vector<std::pair<int, int>>{{1, 2}, {2, 1}}));
    }

    void aMarkerKeepsItsClassPixelAndFields() {
        const std::string fields =
            ",'fieldInstances':[{'__identifier':'hp','__type':'Int','__value':7},"
            "{'__identifier':'speed','__type':'Float','__value':2},{'__identifier':'unset','__value':null},"
            "{'__identifier':'stops','__value':[{'cx':1,'cy':2},null]},{'__identifier':'tint','__value':'#ff0000'},"
            "{'__identifier':'key','__value':{'entityIid':'e-1'}}]";
        const Source source =
            read("", layer("Things", "Entities",
                           "'pxOffsetX':3,'entityInstances':[" + entity("Player", 21, 16, fields) + "]"));
        using namespace std::string_literals;
        const Properties expected{{"class", "Player"s}, {"hp", std::int64_t{7}},      {"speed", 2.0},
                                  {"key", "e-1"s},      {"stops", "[\"1,2\",null]"s}, {"tint", "#ff0000"s}};
        QVERIFY(source.markers.at(0).properties == expected);
        QCOMPARE(source.markers.at(0).name, "Player"s);
        QCOMPARE(source.markerPixels.at(0), QPointF(124, -34));
        QCOMPARE(source.toPixels.value_or(QTransform()).map(QPointF(1, 0)), QPointF(124, -42));
    }

    void aLadderSuggestsASideView() {
        for (const std::string name : {"ladder", "grass"}) {
            const Source source = read("'layers':[{'uid':1,'intGridValues':[{'identifier':'" + name + "'}]}]",
                                       layer("Terrain", "IntGrid", "'intGridCsv':[1,0,0,0]"));
            QCOMPARE(
                std::ranges::any_of(
                    source.notes, [](const std::string& note) { return note.find("platformer") != std::string::npos; }),
                name == "ladder");
        }
    }
};

CAIRN_TEST(LdtkWallsTest);

} // namespace cairn::test

#include "LdtkWallsTest.moc"
