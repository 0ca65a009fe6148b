#include "engine/authoring/edit/definitions/KindEdits.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectMoves.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class KindEditsTest : public QObject {
    Q_OBJECT

    static Level levelWithGuards() {
        Level level = flatLevel(8, 8);
        level.markers = {{"a", "guard", {1, 1}}, {"b", "guard", {2, 1}}, {"c", "spawn", {3, 1}}};
        level.areas = {{"yard", "guard", {}}};
        giveIds(level);
        level.markers[0].properties = {{"hp", 3}, {"odd", true}, {"team", "red"}, {"to", level.markers[2].id}};
        level.markers[1].properties = {{"hp", 2.5}, {"odd", "x"}, {"team", "7"}};
        level.markers[2].properties = {{"hp", 9}};
        return level;
    }

private slots:
    void aKindIsDefinedFromItsObjects() {
        Level level = levelWithGuards();
        QVERIFY(undefinedKinds(level, KindOf::Marker) == std::vector<std::string>{"guard"});
        const Kind* kind = defineKind(level, "guard", KindOf::Marker);
        QVERIFY(kind);
        QVERIFY((withoutIds({*kind})[0].fields == std::vector<KindField>{{"hp", FieldType::Number},
                                                                         {"team", FieldType::Text},
                                                                         {"to", FieldType::Reference}}));
        QVERIFY(undefinedKinds(level, KindOf::Marker).empty());
        QVERIFY(!defineKind(level, "guard", KindOf::Area));
    }

    void objectsFollowRenamesAndLoseNothing() {
        Level level = levelWithGuards();
        defineKind(level, "guard", KindOf::Marker);
        QVERIFY(renameKind(level, 0, "sentry"));
        QCOMPARE(level.markers[1].kind, "sentry");
        QCOMPARE(level.areas[0].kind, "guard");
        const Level before = level;
        for (const char* refused : {"odd", "team", ""})
            QVERIFY(!renameField(level, 0, 0, refused));
        QVERIFY(level == before);
        QVERIFY(renameField(level, 0, 0, "health"));
        QVERIFY(level.markers[0].properties.at("health") == PropertyValue(3));
        QVERIFY(!level.markers[0].properties.contains("hp") && level.markers[2].properties.contains("hp"));
    }

    void aPrefabsMasterFollowsRenames() {
        Level level = levelWithGuards();
        level.areas.clear();
        defineKind(level, "guard", KindOf::Marker);
        savePrefab(level, CellSet(CellRect{0, 0, 4, 4}), "post");
        QVERIFY(renameKind(level, 0, "sentry") && renameField(level, 0, 0, "health"));
        const Level master = readMaster(level.prefabs.at(0), level.grid);
        QVERIFY(withoutIds(master.kinds) == withoutIds(level.kinds));
        QCOMPARE(master.markers.at(0).kind, "sentry");
        QVERIFY(master.markers[0].properties.contains("health"));
        QCOMPARE(level.copies.at(0).stamped, masterDigest(level.prefabs[0].piece));
    }

    void valuesFollowTypesAndChoices() {
        Level level = levelWithGuards();
        defineKind(level, "guard", KindOf::Marker);
        const auto team = [&](int marker) { return level.markers[marker].properties.at("team"); };
        retypeField(level, 0, 1, FieldType::Number);
        QVERIFY(team(0) == PropertyValue("red") && team(1) == PropertyValue(7));
        retypeField(level, 0, 1, FieldType::Choice);
        QVERIFY((level.kinds[0].fields[1].choices == std::vector<std::string>{"7", "red"}));
        level.kinds[0].fields[1].usual = "7";
        setChoices(level, 0, 1, {"blue", "red"});
        QVERIFY(team(1) == PropertyValue("blue") && level.kinds[0].fields[1].usual == team(1));
        setChoices(level, 0, 1, {"red"});
        QVERIFY(team(1) == PropertyValue("blue") && !level.kinds[0].fields[1].usual);
    }

    void objectsMoveTogetherOrNotAtAll() {
        for (const Shape shape : {Shape::Square8, Shape::HexOddR, Shape::HexEvenQ}) {
            Level level = flatLevel(12, 12, shape);
            level.links = {withId(Link{"ladder", {4, 4, 0}, {5, 7, 0}})};
            const Level before = level;
            const ObjectKeys keys{keyOf(level.links[0])};
            const auto span = [](const Level& in) {
                return in.grid.centre(in.links[0].to.cell()) - in.grid.centre(in.links[0].from.cell());
            };
            QVERIFY(!moveObjects(level, keys, {0, 6}));
            QVERIFY(level == before);
            QVERIFY(moveObjects(level, keys, {1, 1}));
            QVERIFY(level != before && distance(span(level), span(before)) < 1e-9);
            QVERIFY(moveObjects(level, keys, {-1, -1}));
            QVERIFY(level == before);
        }
    }
};

CAIRN_TEST(KindEditsTest);

} // namespace cairn::test

#include "KindEditsTest.moc"
