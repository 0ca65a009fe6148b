#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/TakeTheirs.h"
#include "engine/authoring/prefab/Prefabs.h"
#include "engine/authoring/project/ProjectFile.h"
#include "engine/authoring/project/Sharing.h"
#include "engine/authoring/project/Sync.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/Types.h>

namespace cairn::test {

class ProjectTest : public QObject {
    Q_OBJECT

    static Project projectWith(const std::string& members) {
        return parseProject(R"({"format": "cairn-project", "version": 1, )" + members + "}", "/game/game.cairnproj");
    }

    static Level synced(Level level, const Project& project, OwnSettings own = OwnSettings::Stay) {
        syncLevel(level, project, own);
        return level;
    }

    static QString layerNames(const Level& level) {
        QStringList names;
        for (const Layer& layer : level.layers)
            names << QString::fromStdString(layer.name);
        return names.join(' ');
    }

    /// Some layers have other names, keys and places than a random level's, so that all of these clash.
    static Project shuffledProject(int seed) {
        Random random(seed);
        Level model = randomLevel(seed + 100);
        std::swap(random.pick(model.layers).key, random.pick(model.layers).key);
        std::swap(random.pick(model.layers), random.pick(model.layers));
        for (std::size_t index = 0; index < model.layers.size(); ++index) {
            if (random.chance(30)) {
                renameLayer(model, index, "new " + std::to_string(index));
                model.layers[index].id = "n" + std::to_string(index);
            }
            model.layers[index].penalty = random.between(0, 3);
        }
        for (Agent& agent : model.agents)
            agent.mobility.size = 1;
        model.kinds = {{.name = "chest", .fields = {{.name = "gold", .type = FieldType::Number}}}};
        model.exportOptions.world.scale = random.between(1, 2);
        Project project;
        project.name = "p";
        shareExtras(project, model);
        return project;
    }

private slots:
    void theFirstVersionOpensWhole() {
        const std::filesystem::path file = sourceFile("tests/data/version-1.cairnproj");
        const Project project = loadProject(file);
        QVERIFY(equivalent(std::filesystem::path(project.levels.at(0)), sourceFile("tests/data/version-1.cairn")));
        QCOMPARE(project.shared.agents.at(0).mobility.size, 2);
        QVERIFY(project.exportOptions.axes == Axes::Godot && !project.exportOptions.onSave);
        QVERIFY(parseProject(projectText(project, file), file) == project);
        const std::filesystem::path newer = sourceFile("tests/data/version-2.cairnproj");
        const QString kept = QString::fromStdString(readText(newer)).remove(R"( "searchTables": false,)");
        QCOMPARE(projectText(loadProject(newer), newer), kept.toStdString());
        QCOMPARE(projectText(project, file), kept.toStdString());
    }

    void aLevelCountsOnceUnderAnyName() {
        const Project project =
            projectWith(R"("levels": ["a/b.cairn", "a\\b.cairn", "./c/../a/b.cairn", "../d.cairn"])");
        QVERIFY((project.levels == std::vector<std::string>{"/game/a/b.cairn", "/d.cairn"}));
        QVERIFY(project.shared.agents.empty());
    }

    void aFaultIsNamedWithItsPlace() {
        const std::vector<std::pair<const char*, const char*>> cases{
            {R"("layers": [])", "levels"},
            {R"("levels": [3])", "levels[0]"},
            {R"("levels": ["a", ""])", "levels[1]: a file's name cannot be empty"},
            {R"("levels": ["a\u0000b"])", "control character"},
            {R"("levels": [], "layers": [{"name": "a", "key": "a"}, {"name": "b", "key": "a"}])", "used twice"},
            {R"("levels": [], "agents": [{"name": "a", "layers": {"ice": 1}}])", "no layer named \"ice\""},
            {R"("levels": [], "exportOptions": {"format": "exe"})", "exportOptions.format"}};
        for (const auto& [members, wanted] : cases) {
            QString message;
            try {
                projectWith(members);
            } catch (const FileError& error) {
                message = error.what();
            }
            QVERIFY2(message.contains("game.cairnproj") && message.contains(wanted), qPrintable(message + members));
        }
    }

    void driftNamesWhatDiffers() {
        const Project project = projectWith(
            R"("levels": [], "exportOptions": {"scale": 2}, "kinds": [{"name": "chest"}], )"
            R"("layers": [{"name": "mud", "key": "q", "penalty": 50}, {"name": "grass", "key": "m", "penalty": 5}], )"
            R"("agents": [{"name": "agent", "layers": {"mud": "blocked"}}])");
        QStringList messages;
        for (const Difference& difference : driftOf(flatLevel(2, 2), project))
            messages << QString::fromStdString(difference.message());
        QCOMPARE(messages,
                 (QStringList{R"(layer "mud" differs from the project's: penalty is 30, not 50)",
                              R"(agent "agent" differs from the project's: penalty for "mud" is none, not blocked)",
                              R"(the project's kind "chest" is missing)",
                              R"(order of layers differs from the project's: "grass" is under "mud", not over it)",
                              "export options differ from the project's: scale is 1, not 2"}));
    }

    void aNewLayerOpensNoWall() {
        const Project project =
            projectWith(R"("levels": [], "layers": [{"name": "grass", "key": "a"}, )"
                        R"({"name": "forest", "key": "g"}, {"name": "rock", "key": "k", "blocked": true}])");
        QCOMPARE(layerNames(synced(flatLevel(2, 2), project)), "grass mud forest water road bridge door rock");
    }

    void aSyncEndsAllDriftAndKeepsTheRest_data() { addSeeds(24); }
    void aSyncEndsAllDriftAndKeepsTheRest() {
        QFETCH(int, seed);
        const Project project = shuffledProject(seed);
        Level before = randomLevelOfEitherKind(seed);
        before.exportOptions.world.origin.x = 7;
        const Level after = synced(before, project);
        QVERIFY(!driftOf(before, project).empty());
        QVERIFY(driftOf(after, project).empty());
        QVERIFY(synced(after, project) == after);
        QVERIFY(after.columns == before.columns);
        QCOMPARE(after.exportOptions.world.origin.x, 7);
        for (const Layer& old : before.layers) {
            const Layer* now = findNamed(after.layers, old.name);
            const Layer* wanted = findNamed(project.shared.layers, old.name);
            QVERIFY(now && now->key == old.key);
            QVERIFY(wanted ? now->penalty == wanted->penalty : *now == old);
        }
        QCOMPARE(levelText(parseLevel(levelText(after), "synced")), levelText(after));
    }

    void sharingEndsAllDifferences_data() { addSeeds(24); }
    void sharingEndsAllDifferences() {
        QFETCH(int, seed);
        const Level level = randomLevelOfEitherKind(seed);
        const Project before = shuffledProject(seed);
        const Project after = sharing(before, level, differencesOf(level, before));
        QVERIFY(differencesOf(level, after).empty());
        QVERIFY(parseProject(projectText(after, "p"), "p") == after);
        QVERIFY(driftOf(newLevelOf(after, level.grid), after).empty());
    }

    void aNewMasterReachesItsCopiesUnlessItIsDamaged() {
        Level level = flatLevel(3, 3);
        const Prefab hut = withId(Prefab{"hut", masterText(levelFromRows({"2"}))});
        level.prefabs = {hut};
        stampPrefab(level, hut, readMaster(hut, level.grid), {});
        QCOMPARE(level.spotOf({0, 0}).z, 2);
        Project project;
        project.shared.prefabs = {{"hut", masterText(levelFromRows({"5"}))}};
        QCOMPARE(synced(level, project).spotOf({0, 0}).z, 5);
        project.shared.prefabs[0].piece = "{}";
        QVERIFY_THROWS_EXCEPTION(SyncError, synced(level, project));
    }

    void aLevelsLaterChangeStaysUntilItGivesWay() {
        const auto mudOf = [](int penalty) {
            return projectWith(R"("levels": [], "layers": [{"name": "mud", "key": "m", "penalty": )" +
                               std::to_string(penalty) + "}]");
        };
        Level level = synced(flatLevel(2, 2), mudOf(50));
        level.layers[1].penalty = 60;
        QVERIFY(synced(level, mudOf(50)) == level);
        LevelReport report;
        warnOfDrift(report, level, mudOf(50));
        QVERIFY(report.problems.size() == 1 && report.problems[0].severity == Severity::Info);
        QCOMPARE(synced(level, mudOf(50), OwnSettings::GiveWay).layers[1].penalty, 50);
        level = synced(synced(level, mudOf(70)), mudOf(80));
        QVERIFY(level.layers[1].penalty == 60 && level.conflicts.size() == 1);
        takeTheirs(level, Conflict(level.conflicts[0]));
        QCOMPARE(level.layers[1].penalty, 80);
    }

    void aRenameInOneLevelReachesTheOthers() {
        Level one = starterLevel({Shape::Square4, 2, 2}), other = starterLevel({Shape::Square4, 2, 2});
        Project project;
        shareExtras(project, one);
        other.markers = {withId(Marker{"key", "", {}, {}, {}, "mud"})};
        one = synced(one, project);
        other = synced(other, project);
        renameLayer(one, 1, "bog");
        project = sharing(project, one, differencesOf(one, project));
        other = synced(other, project);
        QCOMPARE(layerNames(other), "grass bog road water bridge wall");
        QCOMPARE(other.markers[0].opens, "bog");
    }

    void aRenameTypedIntoTheProjectReachesItsMastersToo() {
        const auto named = [](const std::string& name) {
            return projectWith(R"("levels": [], "layers": [{"id": "m", "key": "m", "penalty": 30, "name": )" +
                               jsonString(name) + R"(}], "prefabs": [{"name": "hut", "piece": )" +
                               masterText(levelFromRows({"2m"})) + "}]");
        };
        Level level = synced(flatLevel(2, 2), named("mud"));
        stampPrefab(level, level.prefabs[0], readMaster(level.prefabs[0], level.grid), {});
        level = synced(level, named("bog"));
        QCOMPARE(layerNames(level), "grass bog water road bridge door");
        QVERIFY(synced(level, named("bog")) == level);
    }

    void aStraySpaceInANameStillMatches() {
        for (const std::string name : {"mud ", " mud", "mud\u00a0", "\u200bmud"}) {
            const Level level =
                synced(flatLevel(2, 2),
                       projectWith(R"("levels": [], "layers": [{"key": "m", "name": )" + jsonString(name) + "}]"));
            QVERIFY(level.layers.size() == 6 && level.layers[1].name == "mud" && level.layers[1].penalty == 0);
        }
    }

    void aLevelStampedByVersionTwoKeepsItsWork() {
        Level level = loadLevel(sourceFile("tests/data/version-2-stamped.cairn"));
        Level master = readMaster(level.prefabs.at(0), level.grid);
        master.columns.set({1, 0}, {groundSpan(4, layerMask('w'))});
        QVERIFY(syncLevel(level, projectWith(R"("levels": [], "prefabs": [{"name": "hut", "piece": )" +
                                             masterText(master) + "}]"))
                    .conflicts.empty());
        QCOMPARE(level.spotOf({3, 0}).z, 4);
        QCOMPARE(level.terrainOf(level.columns.at({2, 1})[0].layers)->name, "door");
        QVERIFY(level.markers.size() == 1 && level.markers[0].properties.contains("gold"));
        takeTheirs(level, Conflict(level.conflicts.at(0)));
        QCOMPARE(level.layers.at(1).penalty, 2);
    }

    void whatDoesNotFitIsRefused() {
        const Project ogres = projectWith(R"("levels": [], "agents": [{"name": "ogre", "size": 2}])");
        QVERIFY_THROWS_EXCEPTION(SyncError, synced(flatLevel(2, 2, Shape::HexOddR), ogres));
        Level full = flatLevel(2, 2);
        while (full.layers.size() < maxLayers)
            addLayer(full, "own");
        QVERIFY_THROWS_EXCEPTION(SyncError,
                                 synced(full, projectWith(R"("levels": [], "layers": [{"name": "ice", "key": "i"}])")));
    }
};

CAIRN_TEST(ProjectTest);

} // namespace cairn::test

#include "ProjectTest.moc"
