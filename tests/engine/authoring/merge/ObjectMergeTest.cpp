#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/Merge.h"
#include "engine/authoring/merge/TakeTheirs.h"
#include "engine/authoring/tuning/Comparison.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ObjectMergeTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Level&)>;

    static Level start() {
        Level level = flatLevel(30, 30);
        level.agents.push_back({"otter"});
        level.routes = {{"patrol", "otter", {{{0, 0}, {3, 0}}}}};
        level.markers = {{"gate", "", {1, 1}}, {"well", "", {2, 2}}, {"shop", "", {3, 3}}};
        level.markers[0].properties = {{"hp", 5}, {"team", "red"}};
        level.checks = {{"exit", "", {0, 0}, {5, 5}, true, 90}};
        giveIds(level);
        return level;
    }

    static Level changed(const Change& change) {
        Level level = start();
        change(level);
        giveIds(level);
        return level;
    }

    static Level reloaded(const Level& level) { return parseLevel(levelText(level), "merged"); }

    static Level withTheirs(Level level) {
        while (!level.conflicts.empty())
            takeTheirs(level, Conflict(level.conflicts.front()));
        return level;
    }

    static void fill(Level& level, CellRect box, int height) {
        level.columns.edit(CellSet(box),
                           [&](Cell cell, Column& column) { column = {groundSpan(height + cell.x / 7)}; });
    }

    /// Pairs of changes that cannot both hold.
    static std::map<std::string, std::pair<Change, Change>> clashes() {
        const auto both = [](const std::function<void(Level&, int)>& change) {
            return std::pair<Change, Change>([=](Level& level) { change(level, 1); },
                                             [=](Level& level) { change(level, 2); });
        };
        const Change removeGate = [](Level& level) { level.markers.erase(level.markers.begin()); };
        const Change moveGate = [](Level& level) { level.markers[0].place = {9, 9, 0}; };
        return {
            {"a cell", both([](Level& level, int side) {
                 fill(level, {4, 4, 5, 5}, side);
             })},
            {"many cells", both([](Level& level, int side) {
                 fill(level, {0, 0, 30, 30}, side);
             })},
            {"a place", both([](Level& level, int side) {
                 level.markers[1].place = {side, 9};
             })},
            {"a name", both([](Level& level, int side) { level.markers[1].name = std::to_string(side); })},
            {"points", both([](Level& level, int side) {
                 level.routes[0].line.points.push_back({side, 4});
             })},
            {"a setting", both([](Level& level, int side) { level.blur.radius = side; })},
            {"a body", both([](Level& level, int side) { level.agents[1].mobility.drop = side; })},
            {"a property", both([](Level& level, int side) { level.markers[0].properties["hp"] = side * 1.0; })},
            {"a level's property", both([](Level& level, int side) { level.properties["a/b"] = side; })},
            {"an unknown key", both([](Level& level, int side) { level.unknown["note"] = std::to_string(side); })},
            {"a backdrop", both([](Level& level, int side) {
                 level.backdrop = Backdrop{"art.png", side / 4.0};
             })},
            {"an order", both([](Level& level, int side) { std::swap(level.layers[0], level.layers[side]); })},
            {"a new agent", both([](Level& level, int side) {
                 level.agents.push_back({"imp", {.height = side}});
             })},
            {"a layer's name", both([](Level& level, int side) { renameLayer(level, 1, std::to_string(side)); })},
            {"a new name of an agent",
             both([](Level& level, int side) { renameAgent(level, 1, std::to_string(side)); })},
            {"a renamed and removed layer",
             {[](Level& level) { renameLayer(level, 1, "bog"); }, [](Level& level) { removeLayer(level, 1); }}},
            {"an own penalty",
             {[](Level& level) { level.agents[0].layers["mud"] = 3; },
              [](Level& level) { level.agents[0].layers["mud"] = std::nullopt; }}},
            {"a removed property",
             {[](Level& level) { level.markers[0].properties["hp"] = 6; },
              [](Level& level) { level.markers[0].properties.erase("hp"); }}},
            {"a removed limit",
             {[](Level& level) { level.checks[0].maxCost = 6; },
              [](Level& level) { level.checks[0].maxCost.reset(); }}},
            {"an agent's name",
             {[](Level& level) { level.routes[0].agent = "agent"; }, [](Level& level) { level.routes[0].agent = ""; }}},
            {"they removed", {moveGate, removeGate}},
            {"we removed",
             {[](Level& level) { level.checks.clear(); }, [](Level& level) { level.checks[0].to.place->x = 7; }}},
            {"two sizes", both([](Level& level, int side) {
                 resizeLevel(level, {0, 0, -side, 0});
             })},
        };
    }

private slots:
    void aRenameAndAMoveBothHold() {
        const Level ours = changed([](Level& level) { renameObject(level, level.markers, 0, "north gate"); });
        const Level theirs = changed([](Level& level) { level.markers[0].place = {7, 7}; });
        const MergeResult result = mergeLevels(start(), ours, theirs);
        QVERIFY(result.conflicts.empty());
        QCOMPARE(result.level.markers[0].name, "north gate");
        QVERIFY((result.level.markers[0].place == Place{7, 7}));
        const auto changes = diffLevels(start(), result.level);
        QCOMPARE(changes.size(), 2U);
        QCOMPARE(changes[0].message, "renamed marker \"gate\" to \"north gate\"");
        QCOMPARE(changes[1].message, "marker \"north gate\": changed place from (1, 1) to (7, 7)");
    }

    void propertiesMergeOneByOne() {
        const Level ours = changed([](Level& level) { level.markers[0].properties = {{"hp", 9}, {"team", "red"}}; });
        const Level theirs = changed([](Level& level) { level.markers[0].properties = {{"hp", 5}, {"lit", true}}; });
        const MergeResult result = mergeLevels(start(), ours, theirs);
        QVERIFY(result.conflicts.empty());
        QVERIFY(result.level.markers[0].properties == Properties({{"hp", 9}, {"lit", true}}));
        QCOMPARE(diffLevels(start(), ours).at(0).message, "marker \"gate\": changed property \"hp\" from 5 to 9");
    }

    void newNamesakesAreBothKeptUnlessEqual() {
        for (const bool withIds : {false, true}) {
            const auto drawn = [&](int x) {
                return changed([&](Level& level) {
                    const Route route{"route", "", {{{x, 0}, {x, 5}}}};
                    withIds ? void(addObject(level.routes, route)) : level.routes.push_back(route);
                });
            };
            const MergeResult result = mergeLevels(start(), drawn(1), drawn(2));
            QVERIFY(result.conflicts.empty());
            QCOMPARE(result.notes.at(0), "both sides have a route \"route\"; theirs is now \"route 2\"");
            QCOMPARE(findNamed(result.level.routes, "route")->line.points[0].x, 1);
            QCOMPARE(findNamed(result.level.routes, "route 2")->line.points[0].x, 2);
            QVERIFY(reloaded(result.level) == result.level);
            QCOMPARE(mergeLevels(start(), drawn(1), drawn(1)).level.routes.size(), 2U);
        }
    }

    void twoRenamesToOneNameKeepBoth() {
        const auto renamed = [](int index) { return changed([=](Level& level) { level.markers[index].name = "x"; }); };
        const Level merged = mergeLevels(start(), renamed(1), renamed(0)).level;
        QCOMPARE(merged.markers[0].name + "," + merged.markers[1].name, "x 2,x");
    }

    void everyConflictCanBeSettledEitherWay() {
        for (const auto& [name, sides] : clashes()) {
            const Level ours = changed(sides.first), theirs = changed(sides.second);
            Level merged = mergeLevels(start(), ours, theirs).level;
            QVERIFY2(!merged.conflicts.empty() && reloaded(merged) == merged, name.c_str());
            QVERIFY2(withTheirs(merged) == theirs, name.c_str());
            merged.conflicts.clear();
            QVERIFY2(merged == ours, name.c_str());
        }
    }

    /// Git's base is then the merge of the two earlier commits, conflicts and all.
    void sidesThatSettledAConflictDifferentlyConflictAgain() {
        for (const auto& [name, sides] : clashes()) {
            const Level one = changed(sides.first), other = changed(sides.second);
            const Level base = mergeLevels(start(), one, other).level;
            QVERIFY2(withTheirs(mergeLevels(base, one, other).level) == other, name.c_str());
            QVERIFY2(!mergeLevels(base, one, other).conflicts.empty(), name.c_str());
            QVERIFY2(!mergeLevels(base, other, one).conflicts.empty(), name.c_str());
            QVERIFY2(mergeLevels(base, other, other).level == other, name.c_str());
            QVERIFY2(mergeLevels(base, base, other).level == other, name.c_str());
        }
    }

    void theirSideFollowsAResize() {
        for (const char* name : {"a cell", "many cells", "a place", "points", "we removed"}) {
            const auto [ours, theirs] = clashes().at(name);
            Level merged = mergeLevels(start(), changed(ours), changed(theirs)).level, wanted = changed(theirs);
            for (Level* level : {&merged, &wanted})
                resizeLevel(*level, {3, 2, 0, 0});
            QVERIFY2(withTheirs(merged) == wanted, name);
        }
    }

    void theirCellsComeBackFromACrop() {
        const Level base = levelFromRows({"1 2 3 4"}), theirs = levelFromRows({"1g 2 3 4"});
        Level ours = base;
        resizeLevel(ours, {-2, 0, 0, 0});
        QVERIFY(withTheirs(mergeLevels(base, ours, theirs).level) == theirs);
        QVERIFY(withTheirs(mergeLevels(base, theirs, ours).level) == ours);
    }

    void whatNoLongerFitsIsRefused() {
        const Level ours = changed([](Level& level) { level.routes.clear(); });
        Level merged =
            mergeLevels(start(), ours, changed([](Level& level) { level.routes[0].line.loop = true; })).level;
        removeAgent(merged, 1);
        const Level before = merged;
        QVERIFY_THROWS_EXCEPTION(FileError, takeTheirs(merged, before.conflicts.at(0)));
        QVERIFY(merged == before);
    }
};

CAIRN_TEST(ObjectMergeTest);

} // namespace cairn::test

#include "ObjectMergeTest.moc"
