#include "engine/authoring/prefab/Prefabs.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/TakeTheirs.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "engine/runtime/route/RouteSolver.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class PrefabsTest : public QObject {
    Q_OBJECT

    static constexpr CellRect site{3, 3, 7, 6};

    static Placement anyTurn(Random& random, const Grid& grid) {
        Placement turns;
        for (int count = random.between(0, 4); count > 0; --count)
            turns = turns.then(static_cast<Turn>(random.between(0, 3)), grid);
        return turns;
    }

    /// A hut on grass, with an object of every sort. The guard looks at the goal, and refers to it.
    static Level village(int seed) {
        Level level = flatLevel(40, 40, static_cast<Shape>(seed % 6));
        level.columns = ColumnMap(40, 40, {groundSpan(1, layerMask('g'))});
        int height = 2;
        site.forEach([&](Cell cell) { level.columns.set(cell, {groundSpan(height++, layerMask('b'))}); });
        level.columns.set({4, 4}, {Span(bedrock, 30, 0, Barriers().with({1, 'w'}))});
        level.kinds = {
            {.name = "guard", .fields = {{"watches", FieldType::Reference}, {"reports to", FieldType::Reference}}}};
        level.markers = {{"goal", "goal", {6, 3, 5}}, {"guard", "guard", {3, 3, 2}}, {"chief", "", {0, 0}}};
        level.links = {{"ladder", {3, 3, 2}, {4, 4, 30}, 10}};
        level.routes = {{"patrol", "agent", {{{3, 3, 2}, {6, 3, 5}}}}};
        level.areas = {{"alarm", "", PlaceSet({{{3, 5}, 3}})}};
        giveIds(level);
        level.markers[1].facing = level.routes[0].line.stops.emplace_back().facing = 0;
        level.markers[1].properties = {{"watches", level.markers[0].id}, {"reports to", level.markers[2].id}};
        level.checks = {withId(Check{"way", "agent", {3, 3, 2}, CheckEnd::atMarker(level.markers[0].id)})};
        return level;
    }

    static Pasted stamp(Level& level, const Placement& turns, Cell at) {
        const Prefab prefab = level.prefabs.at(0);
        return stampPrefab(level, prefab, readMaster(prefab, level.grid), turns.pinned({}, level.grid.axial(at)));
    }

    static Level threeHuts() {
        Level level = village(0);
        savePrefab(level, CellSet(site), "hut");
        stamp(level, {}, {20, 20});
        stamp(level, {}, {30, 30});
        return level;
    }

    static const Marker& watchedBy(const Level& level, const Marker& guard) {
        return *ByIdentity(level.markers).find(std::get<std::string>(guard.properties.at("watches")));
    }

    static bool looksAt(const Grid& grid, std::optional<double> facing, const Place& from, const Place& to) {
        const Point along = grid.centre(to.cell()) - grid.centre(from.cell());
        const double bearing = std::atan2(along.y, along.x) * 180 / std::numbers::pi;
        return facing && std::abs(std::remainder(*facing - bearing, 360)) < 1e-6;
    }

    static bool survivesItsFile(const Level& level) { return parseLevel(levelText(level), "level") == level; }

    static std::size_t countOf(const Level& level, char key) {
        std::size_t count = 0;
        level.grid.bounds().forEach([&](Cell cell) {
            for (const Span& span : level.columns.at(cell))
                count += span.layers == layerMask(key) ? 1 : 0;
        });
        return count;
    }

private slots:
    void aPastedBuildingKeepsItsRoutesVerdictsAndCosts_data() { addSeeds(72); }
    void aPastedBuildingKeepsItsRoutesVerdictsAndCosts() {
        QFETCH(int, seed);
        Random random(seed);
        Level source = randomLevelOfEitherKind(seed, 8, 7);
        source.blur = {}; // its window is a box, which no turn of hexes keeps
        for (Agent& agent : source.agents)
            agent.mobility.radius = agent.mobility.leap = 0;
        if (!source.grid.isHex() && random.chance(30)) {
            source.agents[1].mobility.size = 2;
            source.agents[1].mobility.stepCost = 0; // its top left cell says what is a step, and a turn picks another
            source.links.clear();
        }
        for (int count = 0; count < 6; ++count) {
            Route route{"route", source.agents[count % 2].name, {}};
            for (int point = 0; point < 2; ++point) {
                const Spot spot = source.spotOf({random.between(0, 6), random.between(0, 5)});
                route.line.points.push_back({spot.x, spot.y, spot.z});
            }
            addObject(source.routes, route);
        }
        Level target(Grid{source.grid});
        target.grid.width = target.grid.height = 40;
        if (source.grid.isHex()) target.grid.shape = static_cast<Shape>(random.between(2, 5));
        target.columns = ColumnMap(40, 40);
        target.agents = {withId(Agent{"native"})};
        Placement placement = anyTurn(random, target.grid).pinned({}, target.grid.axial({20, random.between(19, 20)}));
        placement.rise = random.between(-5, 5);
        pastePiece(target, parseLevel(levelText(copyPiece(source, CellSet(source.grid.bounds()))), "piece"), placement);

        QVERIFY(survivesItsFile(target));
        QCOMPARE(target.routes.size(), source.routes.size());
        const BakedLevel before = bakeAll(shared(source)), after = bakeAll(shared(target));
        for (std::size_t index = 0; index < source.routes.size(); ++index) {
            const Route &old = source.routes[index], &pasted = target.routes[index];
            const RouteResult was = solveRoute(*before.graphOf(old.agent), {old.line});
            const RouteResult now = solveRoute(*after.graphOf(pasted.agent), {pasted.line});
            QVERIFY(pasted.id != old.id);
            QVERIFY(now.status == was.status);
            QCOMPARE(now.path.cost, was.path.cost);
        }
    }

    void facingsAndReferencesFollowAPaste_data() { addSeeds(36); }
    void facingsAndReferencesFollowAPaste() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = village(seed);
        const Point along = level.grid.centre({6, 3}) - level.grid.centre({3, 3});
        level.markers[1].facing = level.routes[0].line.stops[0].facing =
            std::atan2(along.y, along.x) * 180 / std::numbers::pi;
        const Level piece = copyPiece(level, CellSet(site));
        const Placement placement = anyTurn(random, level.grid).pinned({}, level.grid.axial({20, 21}));
        QCOMPARE(pastePiece(level, piece, placement).objects.size(), 6U);
        const Marker& guard = *findNamed(level.markers, "guard 2");
        QCOMPARE(watchedBy(level, guard).name, "goal 2");
        QVERIFY(guard.properties.at("reports to") == level.markers[1].properties.at("reports to"));
        QVERIFY(looksAt(level.grid, guard.facing, guard.place, watchedBy(level, guard).place));
        const DrawnLine& line = level.routes.at(1).line;
        QVERIFY(looksAt(level.grid, line.stops[0].facing, line.points[0], line.points[1]));
        QCOMPARE(level.checks.at(1).to.marker, watchedBy(level, guard).id);

        Level other(level.grid, {groundSpan(0)});
        giveIds(other);
        pastePiece(other, piece, placement);
        QCOMPARE(other.kinds.size(), 1U);
        QVERIFY(!other.markers.at(1).properties.contains("reports to"));
        QVERIFY(survivesItsFile(level) && survivesItsFile(other));
    }

    void copiesFollowTheirMasterThroughMovesPastesAndResizes_data() { addSeeds(36); }
    void copiesFollowTheirMasterThroughMovesPastesAndResizes() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = village(seed);
        savePrefab(level, CellSet(site), "hut");
        QVERIFY(level.markers == village(seed).markers);
        const CellSet second = stamp(level, anyTurn(random, level.grid), {20, 9}).cells;
        Placement turn = turnInPlace(level.grid, second, static_cast<Turn>(random.between(0, 3)));
        turn.rise = 2;
        const CellSet moved = moveColumns(level, second, turn);
        pastePiece(level, copyPiece(level, moved), anyTurn(random, level.grid).pinned({}, level.grid.axial({20, 28})));
        resizeLevel(level, {random.between(-1, 3), random.between(-1, 3), 0, 0});
        QCOMPARE(level.copies.size(), 3U);
        QVERIFY(survivesItsFile(level));
        const Level before = level;
        for (const PrefabCopy& copy : level.copies)
            for (const OwnChange& change : ownChangesOf(level, copy.id))
                QVERIFY2(change.property == "reports to", change.message.c_str());

        // The turned copy loses the cell under its goal, and gets a wing of mud beside its guard.
        const Marker goal = *findNamed(level.markers, "goal 2");
        CellSet cells = cellsOfCopy(level.copies[1], level.grid);
        Cell wing = findNamed(level.markers, "guard 2")->place.cell();
        for (const Cell guard = wing; cells.contains(wing);)
            wing = level.grid.neighbour(guard, random.between(0, level.grid.sideCount() - 1));
        level.columns.set(wing, {groundSpan(9, layerMask('m'))});
        cells.insert(wing);
        cells.subtract(CellSet(CellRect::of(goal.place.cell())));
        QVERIFY(replacePrefab(level, "hut", cells).conflicts.empty());
        QCOMPARE(countOf(level, 'm'), 3U);
        QCOMPARE(countOf(level, 'b'), 30U);
        QCOMPARE(countOf(level, 'g'), solidCells(before, CellSet(level.grid.bounds())).size() - 36);
        QVERIFY(level.links == before.links && level.areas == before.areas);
        QVERIFY(level.routes.empty() && level.checks.empty());
        QCOMPARE(level.markers.size(), 4U);
        QVERIFY(findNamed(level.markers, "guard")->properties.contains("reports to"));
        QVERIFY(staleCopies(level).empty() && level.earlierMasters.empty());
        QVERIFY(survivesItsFile(level));
    }

    void aCopyKeepsItsOwnChangesThroughAnUpdate() {
        Level level = threeHuts();
        level.columns.set({21, 20}, {groundSpan(0, layerMask('d'))});
        findNamed(level.markers, "goal 2")->properties["gold"] = 500;
        removeObjects(level, {keyOf(*findNamed(level.links, "ladder 2"))});
        addObject(level.markers, Marker{"loot", "", {22, 22}});
        const OwnChanges own = ownChangesOf(level, level.copies[1].id);
        QCOMPARE(own.size(), 4U);

        level.columns.set({6, 5}, {groundSpan(0, layerMask('r'))});
        findNamed(level.markers, "goal")->facing = 90;
        addObject(level.markers, Marker{"lamp", "", {4, 5}});
        QVERIFY(updatePrefabFromCopy(level, level.copies[0].id).conflicts.empty());
        QCOMPARE(countOf(level, 'r'), 3U);
        QCOMPARE(findNamed(level.markers, "goal 2")->facing, 90);
        QCOMPARE(findNamed(level.markers, "lamp 3")->place, (Place{31, 32}));
        QVERIFY(ownChangesOf(level, level.copies[1].id) == own);

        revertChanges(level, level.copies[1].id, own);
        QVERIFY(ownChangesOf(level, level.copies[1].id).empty());
        QVERIFY(countOf(level, 'd') == 0 && level.links.size() == 3 && !findNamed(level.markers, "loot"));
        QVERIFY(survivesItsFile(level));
    }

    void onlyTheChosenChangesReachThePrefab() {
        Level level = threeHuts();
        level.columns.set({21, 20}, {groundSpan(0, layerMask('r'))});
        addObject(level.markers, Marker{"exit", "goal", {22, 22}});
        OwnChanges stayingOwn = ownChangesOf(level, level.copies[1].id);
        std::erase_if(stayingOwn, [](const OwnChange& change) { return !change.ofMission; });
        updatePrefabFromCopy(level, level.copies[1].id, stayingOwn);
        QCOMPARE(countOf(level, 'r'), 3U);
        QVERIFY(!findNamed(level.markers, "exit 2"));
        QVERIFY(ownChangesOf(level, level.copies[1].id) == stayingOwn);
    }

    void aClashKeepsTheCopysVersion() {
        Level level = threeHuts();
        level.columns.set({20, 20}, {groundSpan(7)});
        level.columns.set({3, 3}, {groundSpan(8)});
        const MergeReport report = updatePrefabFromCopy(level, level.copies[0].id);
        QCOMPARE(report.conflicts.size(), 1U);
        QVERIFY(level.spotOf({20, 20}).z == 7 && level.spotOf({30, 30}).z == 8);
        takeTheirs(level, report.conflicts[0]);
        QVERIFY(level.conflicts.empty() && ownChangesOf(level, level.copies[1].id).empty());
    }

    void branchesCombineTheirChangesToAMaster() {
        const Level base = threeHuts();
        std::array sides{base, base};
        for (const int side : {0, 1}) {
            sides[side].columns.set({3 + 3 * side, 5}, {groundSpan(0, layerMask('r'))});
            updatePrefabFromCopy(sides[side], base.copies[0].id);
        }
        stamp(sides[0], {}, {10, 10});
        MergeResult merged = mergeLevels(base, sides[0], sides[1]);
        QVERIFY(merged.conflicts.empty() && survivesItsFile(merged.level));
        QCOMPARE(staleCopies(merged.level).size(), 1U);
        merged.level.columns.set({11, 10}, {groundSpan(0, layerMask('d'))});
        QVERIFY(updateCopies(merged.level, staleCopies(merged.level)).conflicts.empty());
        QVERIFY(countOf(merged.level, 'r') == 8 && countOf(merged.level, 'd') == 1);
    }

    void withItsOldMasterLostACopyIsAskedAboutEveryDifference() {
        Level level = threeHuts();
        level.columns.set({20, 20}, {groundSpan(7)});
        findNamed(level.markers, "goal 2")->facing = 90;
        level.copies[1].stamped = "lost";
        QCOMPARE(updateCopies(level, staleCopies(level)).conflicts.size(), 2U);
        QVERIFY(level.spotOf({20, 20}).z == 7 && findNamed(level.markers, "goal 2")->facing == 90);
    }

    void aNewSelectionKeepsTheIdsOfObjectsWithTheSameNames() {
        Level level = village(0);
        savePrefab(level, CellSet(site), "hut");
        const Marker goal = level.markers[0];
        addObject(level.markers, Marker{"goal", "goal", {21, 21}});
        replacePrefab(level, "hut", CellSet(CellRect{20, 20, 22, 22}));
        QCOMPARE(findNamed(level.markers, "goal")->id, goal.id);
        QCOMPARE(findNamed(level.markers, "goal")->place, (Place{4, 4}));
        QCOMPARE(countOf(level, 'g'), 1600U);
    }

    void aStampOverACopyReplacesIt() {
        Level level = village(0);
        savePrefab(level, CellSet(site), "hut");
        QCOMPARE(stamp(level, {}, {3, 3}).copiesReplaced, 1U);
        QCOMPARE(level.links.size(), 1U);
        stamp(level, {}, {5, 3});
        QCOMPARE(level.copies.at(0).cells.size(), 6U);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, updatePrefabFromCopy(level, level.copies[0].id));
    }

    void aRenamedLayerDoesNotComeBack() {
        Level level = village(0);
        savePrefab(level, CellSet(site), "hut");
        renameLayer(level, findNamed(level.layers, "bridge") - level.layers.data(), "planks");
        stamp(level, {}, {20, 20});
        QVERIFY(!findNamed(level.layers, "bridge"));
        QVERIFY(staleCopies(level).empty());
    }

    void aDamagedOrMissingMasterLosesNothing() {
        Level level = village(0);
        savePrefab(level, CellSet(site), "hut");
        stamp(level, {}, {20, 20});
        level.prefabs[0].piece = "[]";
        level.copies[1].prefab = "tower";
        const Level before = level;
        const std::vector<std::string> problems = updateCopies(level, staleCopies(level)).notes;
        QVERIFY(level == before);
        QVERIFY(problems.at(0).find("\"hut\" is damaged") != std::string::npos);
        QVERIFY(problems.at(1).find("no prefab named \"tower\"") != std::string::npos);
        updatePrefabFromCopy(level, level.copies[0].id);
        updatePrefabFromCopy(level, level.copies[1].id);
        QVERIFY(staleCopies(level).empty() && level.columns == before.columns && level.markers == before.markers);
    }

    void removingAndDuplicatingKeepReferencesSound() {
        Level level = village(0);
        const ObjectKey goal = keyOf(level.markers[0]);
        QCOMPARE(duplicateObjects(level, {goal, keyOf(level.markers[1])}, {10, 0}).size(), 2U);
        QCOMPARE(watchedBy(level, *findNamed(level.markers, "guard 2")).place, (Place{16, 3, 5}));
        removeObjects(level, {goal});
        QVERIFY(level.checks[0].to == CheckEnd(6, 3, 5));
        QVERIFY(!findNamed(level.markers, "guard")->properties.contains("watches"));
    }
};

CAIRN_TEST(PrefabsTest);

} // namespace cairn::test

#include "PrefabsTest.moc"
