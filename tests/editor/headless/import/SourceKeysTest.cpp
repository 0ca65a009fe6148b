#include "editor/headless/import/BuildLevel.h"
#include "engine/authoring/checks/LevelReport.h"
#include "tests/support/Levels.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class SourceKeysTest : public QObject {
    Q_OBJECT

    static std::string json(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    LoadedSource tiled(const std::string& body) const {
        const std::string text = "<map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'>"
                                 "<tileset firstgid='1' name='t'><tile id='1' class='mud'/><tile id='2'><properties>"
                                 "<property name='solid' type='bool' value='true'/></properties></tile></tileset>" +
                                 body + "</map>";
        return readSource({folder_ / "a.tmx", text});
    }

    static std::string tiles(const std::string& attributes, const std::string& gids = "1,1,1") {
        return "<layer " + attributes + "><data encoding='csv'>" + gids + "</data></layer>";
    }

    static QString keysOf(const Source& source) {
        QStringList lines;
        for (const auto& [thing, key] : source.keys)
            lines << QString::fromStdString(thing.first + " " + thing.second + "=" + key);
        return lines.join(", ");
    }

    Level built(const LoadedSource& source) { return buildLevel(source, {}, notes_); }

    Scratch folder_;
    std::vector<std::string> notes_;

private slots:
    void tiledGoesByItsIds() {
        QCOMPARE(keysOf(tiled(tiles("id='3' name='Ground'", "1,2,3") + tiles("name='Old'") +
                              "<objectgroup id='9' name='Walls'><object id='1' width='16' height='16'/></objectgroup>"
                              "<objectgroup id='5' name='Walls'/><objectgroup id='4' name='Things'>"
                              "<object id='7' gid='1' y='16'/><object id='12'><point/></object>"
                              "<object id='12' name='twin'><point/></object><object name='old'><point/></object>"
                              "<object id='2'><polyline points='0,0 20,0'/></object>"
                              "<object id='6' name='zone' width='16' height='16'/></objectgroup>")),
                 "area zone=object 6, group Ground=layer 3, group Walls=layer 5, layer Ground=layer 3, "
                 "layer Ground (blocked)=layer 3 (blocked), layer Walls=layer 5, marker marker=object 12, "
                 "marker tile=object 7, marker twin=object 12 2, route route=object 2");
        QCOMPARE(keysOf(tiled(tiles("id='2' name='A'") + tiles("id='1' name='A'"))),
                 "group A=layer 2, group A 2=layer 1, layer A=layer 2, layer A 2=layer 1");
    }

    void ldtkGoesByItsIidsAndUids() {
        const std::string text = json(
            "{'defs':{'layers':[{'uid':1,'intGridValues':[{'value':4,'identifier':'mud'}]}],'entities':[{'uid':5,"
            "'identifier':'Guard','fieldDefs':[{'uid':6,'identifier':'beat','editorDisplayMode':'PointPath'}]}]},"
            "'levels':[{'identifier':'A','pxWid':48,'pxHei':16,'fieldInstances':[{'__identifier':'music','__value':"
            "'drums'},{'__identifier':'boss','__value':{'entityIid':'g'}}],'layerInstances':["
            "{'__identifier':'Things','__type':'Entities','__gridSize':16,'layerDefUid':2,'entityInstances':["
            "{'__identifier':'Guard','defUid':5,'iid':'g','__grid':[0,0],'fieldInstances':[{'__identifier':'beat',"
            "'__type':'Array<Point>','defUid':6,'__value':[{'cx':1,'cy':0}]}]},"
            "{'__identifier':'Crate','iid':'c','__grid':[2,0],'__tags':['solid']}]},"
            "{'__identifier':'Land','__type':'IntGrid','__gridSize':16,'__cWid':3,'__cHei':1,'layerDefUid':1,"
            "'intGridCsv':[4,0,0]}]}]}");
        const LoadedSource source = readSource({"in.ldtk", text});
        QCOMPARE(keysOf(source), "area Crate=c, field Guard/beat=field 6, group Land=layer 1, group Things=layer 2, "
                                 "kind Guard=entity 5, layer Things=layer 2, layer mud=layer 1 value 4, "
                                 "marker Guard beat start=g, route Guard beat=g field 6");
        const Level level = built(source);
        QVERIFY((level.properties == Properties{{"music", std::string("drums")}, {"boss", level.markers.at(0).id}}));
    }

    void tiledReferencesBecomeIds() {
        const Level level = built(tiled(
            "<properties><property name='music' value='drums'/><property name='boss' type='object' value='1'/>"
            "<property name='waves' type='list'><item type='int' value='3'/><item value='bats'/></property>"
            "</properties>" +
            tiles("name='Ground'") +
            "<objectgroup><object id='1' class='lever'><properties><property name='beat' type='object' value='2'/>"
            "<property name='unset' type='object' value='0'/><property name='text' value='object 2'/>"
            "<property name='doors' type='list'><item type='object' value='3'/></property></properties><point/>"
            "</object><object id='2'><polyline points='0,0 20,0'/></object><object id='3' width='16' height='16'>"
            "<properties><property name='blocker' type='object' value='99'/></properties></object></objectgroup>"));
        using namespace std::string_literals;
        QVERIFY((level.properties ==
                 Properties{{"music", "drums"s}, {"boss", level.markers.at(0).id}, {"waves", json("[3,'bats']")}}));
        QVERIFY(
            (level.markers[0].properties ==
             Properties{{"beat", level.routes.at(0).id}, {"doors.0", level.areas.at(0).id}, {"text", "object 2"s}}));
        QVERIFY(findNamed(level.kinds.at(0).fields, "doors.0")->type == FieldType::Reference);
        QVERIFY(level.areas[0].properties.at("blocker") == PropertyValue("object 99"s));
        QVERIFY(notes_.back().find("1 reference") != std::string::npos);
        QVERIFY(checkLevel(bakeAll(shared(level))).problems.empty());
    }

    void inJsonAClassTellsWhichMembersAreReferences() {
        folder_.write("game.tiled-project",
                      json("{'propertyTypes':[{'type':'class','name':'Link','members':[{'name':'to','type':'object',"
                           "'value':0}]}]}"));
        const std::string text =
            json("{'width':1,'height':1,'tilewidth':8,'tileheight':8,'layers':[{'data':[1]},{'type':'objectgroup',"
                 "'objects':[{'id':4,'type':'Link','point':true,'properties':[{'name':'next','type':'class',"
                 "'propertytype':'Link','value':{'to':4}},{'name':'odds','type':'list','value':[{'type':'float',"
                 "'value':0.5}]}]}]}]}");
        const Level level = built(readSource({folder_ / "a.tmj", text}));
        QVERIFY((level.markers.at(0).properties ==
                 Properties{{"next.to", level.markers[0].id}, {"odds", std::string("[0.5]")}}));
        QVERIFY((withoutIds(level.kinds).at(0).fields ==
                 std::vector<KindField>{{"to", FieldType::Reference}, {"next.to", FieldType::Reference}}));
    }
};

CAIRN_TEST(SourceKeysTest);

} // namespace cairn::test

#include "SourceKeysTest.moc"
