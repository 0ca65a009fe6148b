#include "editor/headless/import/Reimport.h"
#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/TakeTheirs.h"
#include "tests/support/Levels.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ImportAreasTest : public QObject {
    Q_OBJECT

    /// 4 x 3 cells of 16 pixels; the last has no tile.
    LoadedSource tiled(const std::string& objects,
                       const std::string& orientation = "orientation='orthogonal' tilewidth='16'") const {
        const std::string text = "<map " + orientation +
                                 " width='4' height='3' tileheight='16'><tileset firstgid='1' name='t'/>"
                                 "<layer name='Ground'><data encoding='csv'>1,1,1,1,1,1,1,1,1,1,1,0</data></layer>"
                                 "<objectgroup name='Things'>" +
                                 objects + "</objectgroup></map>";
        return readSource({folder_ / "a.tmx", text});
    }

    static std::string json(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    static LoadedSource ldtk(const std::string& definitions, const std::string& entities) {
        const std::string text = json("{'defs':{" + definitions +
                                      "},'levels':[{'identifier':'A','pxWid':64,'pxHei':48,"
                                      "'layerInstances':[{'__identifier':'Things','__type':'Entities','__gridSize':16,"
                                      "'__cWid':4,'__cHei':3,'entityInstances':[" +
                                      entities + "]}]}]}");
        return readSource({"in.ldtk", text});
    }

    static QString drawn(const Area& area) {
        QString rows = "..../..../....";
        area.cells.forEach([&](const Place& place) { rows[place.y * 5 + place.x] = '#'; });
        return rows;
    }

    Level imported(const LoadedSource& source) { return importLevel(source, {}, notes_); }

    Scratch folder_;
    std::vector<std::string> notes_;

private slots:
    void shapesThatAreNoWallsBecomeAreas() {
        const Level level = imported(
            tiled("<object name='alarm' class='trigger' x='32' y='16' width='99' height='99'><properties>"
                  "<property name='loud' type='bool' value='true'/></properties></object>"
                  "<object id='7' width='64' height='48'><ellipse/></object>"
                  "<object name='wedge'><polygon points='0,0 50,0 0,50'/></object>"
                  "<object name='turned' x='16' width='32' height='16' rotation='90'/>"
                  "<object name='speck' x='17' y='17' width='2' height='2'/>"
                  "<object name='far' x='900' width='20' height='20'/><object class='wall' width='16' height='16'/>"));
        QCOMPARE(level.areas.size(), 5U);
        QVERIFY(level.areas[0].kind == "trigger" && level.areas[0].properties.contains("loud"));
        QCOMPARE(drawn(level.areas[0]), "..../..##/..#.");
        QCOMPARE(level.areas[1].name, "area 7");
        QCOMPARE(drawn(level.areas[1]), ".##./####/.##.");
        QCOMPARE(drawn(level.areas[2]), "###./##../#...");
        QCOMPARE(drawn(level.areas[3]), "#.../#.../....");
        QCOMPARE(drawn(level.areas[4]), "..../.#../....");
        QCOMPARE(std::ranges::count(notes_, "Left out 1 area with no ground to lie on."), 1);
    }

    void aRotationBecomesAFacingOnTheGrid() {
        const std::string objects =
            "<object x='8' y='8' rotation='90'><point/></object><object x='8' y='8'><point/></object>"
            "<object gid='1' x='16' y='32' rotation='-30'/>";
        const std::vector<Marker> markers = tiled(objects).markers;
        QVERIFY(markers.at(0).facing == 90 && !markers.at(1).facing && markers.at(2).facing == 330);
        QVERIFY(tiled(objects, "orientation='isometric' tilewidth='32'").markers.at(0).facing == 45);
    }

    void aReimportFollowsAreasAndKeepsTheDesigners() {
        const auto box = [](const std::string& name, int x) {
            return "<object name='" + name + "' x='" + std::to_string(x) + "' width='16' height='16'/>";
        };
        Level level = imported(tiled(box("follows", 0) + box("edited", 0) + box("deleted", 0) + box("goes", 0) +
                                     "<object name='post' x='20' y='20'><point/></object>"
                                     "<object name='beat'><polyline points='8,8 24,8 40,8'/></object>"));
        level.areas[0].name = "renamed";
        level.areas[1].cells = PlaceSet::of(std::array{Place{1, 1}});
        level.areas.erase(level.areas.begin() + 2);
        level.checks.push_back(withId(Check{"reach", "", Place{0, 0}, CheckEnd::atMarker(level.markers.at(0).id)}));
        level.routes.at(0).line.stops = {{1, 5}, {2, 7}};
        reimportLevel(level,
                      tiled(box("follows", 32) + box("edited", 32) + box("deleted", 32) + box("new", 48) +
                            "<object name='beat'><polyline points='8,8 40,8'/></object>"),
                      {}, notes_);
        QStringList found;
        for (const Area& area : level.areas)
            found << QString::fromStdString(area.name) + " " + drawn(area);
        QCOMPARE(found, (QStringList{"renamed ..#./..../....", "edited ..../.#../....", "new ...#/..../...."}));
        QCOMPARE(level.conflicts.size(), 4U); // the two areas, the stop whose point has gone, and the check's marker
        QCOMPARE(level.routes[0].line.stops.size(), 2U);
        while (!level.conflicts.empty())
            takeTheirs(level, Conflict(level.conflicts.front()));
        QVERIFY((level.routes[0].line.stops == std::vector<LineStop>{{1, 7}}));
        QVERIFY((parseLevel(levelText(level), "saved").checks.at(0).to == CheckEnd(1, 1)));
    }

    void ldtkDefinitionsBecomeKindsAndSizedEntitiesAreas() {
        const auto project = [](const std::string& delay) {
            return ldtk("'enums':[{'identifier':'Metal','values':[{'id':'Brass'},{'id':'Iron'}]}],'entities':["
                        "{'uid':1,'identifier':'Lever','color':'#FF8000','fieldDefs':[{'identifier':'target','__type':'"
                        "EntityRef'},"
                        "{'identifier':'metal','__type':'LocalEnum.Metal'},"
                        "{'identifier':'delay','__type':'Float','defaultOverride':{'params':[" +
                            delay +
                            "]}}]},"
                            "{'uid':2,'identifier':'Trigger','resizableX':true},{'uid':3,'identifier':'Crate','tags':['"
                            "solid']}]",
                        "{'__identifier':'Lever','defUid':1,'__grid':[0,2],'fieldInstances':[{'__identifier':'target','"
                        "__value':{'entityIid':'t'}}]},"
                        "{'__identifier':'Trigger','defUid':2,'iid':'t','__grid':[1,1],'width':32},"
                        "{'__identifier':'Crate','defUid':3,'__grid':[3,0]},{'__identifier':'Wall','__grid':[0,0]}");
        };
        Level level = imported(project("2"));
        QVERIFY(level.markers.size() == 1 && level.areas.size() == 2);
        QCOMPARE(drawn(level.areas[0]), "..../.##./....");
        QCOMPARE(drawn(level.areas[1]), "...#/..../....");
        QVERIFY(level.markers[0].properties.at("target") == PropertyValue(level.areas[0].id));
        const std::vector<KindField> fields{{"target", FieldType::Reference},
                                            {"metal", FieldType::Choice, {"Brass", "Iron"}},
                                            {"delay", FieldType::Number, {}, 2.0}};
        QVERIFY((withoutIds(level.kinds) == std::vector<Kind>{{"Lever", KindOf::Marker, "#ff8000", "", fields},
                                                              {"Trigger", KindOf::Area},
                                                              {"Crate", KindOf::Area}}));
        QVERIFY(checkLevel(bakeAll(shared(level))).problems.empty());

        level.kinds[0].color = "#000000";
        level.kinds.pop_back();
        reimportLevel(level, project("5"), {}, notes_);
        QVERIFY(level.kinds.size() == 2 && level.kinds[0].color == "#000000");
        QVERIFY(level.kinds[0].fields.at(2).usual == PropertyValue(5.0));
    }

    void aProjectsClassesBecomeKinds() {
        folder_.write(
            "game.tiled-project",
            json("{'propertyTypes':[{'type':'enum','name':'Side','values':['red','blue']},{'type':'class','name':'"
                 "unused'},"
                 "{'type':'class','name':'zone','color':'#ff102030','members':[{'name':'cap','type':'int','value':4},"
                 "{'name':'team','type':'string','propertyType':'Side','value':'blue'}]}]}"));
        const std::vector<KindField> fields{{"cap", FieldType::Number, {}, std::int64_t{4}},
                                            {"team", FieldType::Choice, {"red", "blue"}, std::string("blue")}};
        QVERIFY((withoutIds(imported(tiled("<object class='zone' width='32' height='16'/>")).kinds) ==
                 std::vector<Kind>{{"zone", KindOf::Area, "#102030", "", fields}}));
    }
};

CAIRN_TEST(ImportAreasTest);

} // namespace cairn::test

#include "ImportAreasTest.moc"
