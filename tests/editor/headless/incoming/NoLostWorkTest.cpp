#include "editor/headless/import/Reimport.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/TakeTheirs.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "engine/authoring/prefab/Prefabs.h"
#include "engine/authoring/project/Drift.h"
#include "engine/authoring/project/Sync.h"
#include "tests/editor/headless/incoming/TaggedLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <sstream>

namespace cairn::test {

/// Every edit on either side is in the result or in a conflict, and the result has nothing that neither side made.
class NoLostWorkTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 200;

    struct Edits {
        Facts before;
        Facts after;

        bool changed(const Facts::key_type& key) const { return valueIn(before, key) != valueIn(after, key); }
    };

    static std::string valueIn(const Facts& facts, const Facts::key_type& key) {
        return facts.contains(key) ? facts.at(key) : "nothing";
    }

    static Edits editsBetween(const Level& before, const Level& after) { return {factsOf(before), factsOf(after)}; }

    /// A fact is about its subject, and may name a layer, a kind or a field too.
    static bool isAsked(const Level& result, const Facts::key_type& key, std::initializer_list<std::string> values) {
        const auto asked = [&](const std::string& text) { return text.starts_with('#') && isInConflict(result, text); };
        return isInConflict(result, key.first) || asked(key.second) || std::ranges::any_of(values, asked);
    }

    static void verify(const Edits& ours, const Edits& theirs, const Level& result) {
        const Facts found = factsOf(result);
        Facts all = found;
        for (const Facts* facts : {&ours.before, &ours.after, &theirs.before, &theirs.after})
            all.insert(facts->begin(), facts->end());
        for (const auto& [key, unused] : all) {
            const std::string now = valueIn(found, key), mine = valueIn(ours.after, key),
                              other = valueIn(theirs.after, key);
            const bool whole = (!ours.changed(key) || now == mine) && now == (theirs.changed(key) ? other : mine);
            std::ostringstream told;
            told << key.first << " " << key.second << " is " << now << "; ours " << mine << ", theirs " << other
                 << "\n";
            const std::string story = told.str();
            QVERIFY2(whole || isAsked(result, key, {mine, other}), (story + levelText(result)).c_str());
            // Only what we removed may come back, for the sake of something that uses it.
            QVERIFY2(!ours.changed(key) || now == mine || mine == "nothing", (story + levelText(result)).c_str());
        }
        QVERIFY(parseLevel(levelText(result), "result") == result);
        for (const Conflict& conflict : result.conflicts) {
            Level taken = result;
            try {
                takeTheirs(taken, conflict);
            } catch (const FileError&) {
                QVERIFY(taken == result); // it may depend on another conflict
            }
            QVERIFY(parseLevel(levelText(taken), "taken") == taken);
        }
    }

    /// As a reader would give it, with the level's ids for keys.
    static LoadedSource sourceOf(const Level& level) {
        LoadedSource source;
        source.file = "map.tmx";
        source.grid = level.grid;
        source.layers = level.layers;
        source.kinds = level.kinds;
        source.markers = level.markers;
        source.areas = level.areas;
        const auto addPlane = [&](const std::string& layer, LayerMask mask) {
            std::vector<std::uint32_t> plane;
            level.grid.bounds().forEach([&](Cell cell) {
                const ColumnView column = level.columns.at(cell);
                plane.push_back(!column.empty() && (column[0].layers & mask) == mask ? source.values.size() + 1 : 0);
            });
            source.values.push_back({.id = layer, .rule = {layer}});
            source.planes.push_back(plane);
        };
        addPlane("", 0);
        for (const Layer& layer : level.layers)
            addPlane(layer.name, layerMask(layer.key));
        level.grid.bounds().forEach([&](Cell cell) {
            source.heights.push_back(static_cast<std::int16_t>(level.spotOf({cell.x, cell.y}).z));
        });
        const auto key = [&](auto& items, const std::string& owner = {}) {
            for (auto& item : items)
                source.keys[{std::string(item.noun), owner + item.name}] = std::exchange(item.id, {});
        };
        for (Kind& kind : source.kinds)
            key(kind.fields, kind.name + '/');
        key(source.layers), key(source.kinds), key(source.markers), key(source.areas);
        return source;
    }

    static Project projectOf(const Level& level) {
        Project project;
        project.name = "game.cairnproj";
        forEachDefinitionList([](auto& shared, const auto& own) { shared = own; }, project.shared, level);
        return project;
    }

private slots:
    void aMerge_data() { addSeeds(seeds); }
    void aMerge() {
        QFETCH(int, seed);
        RandomEditor editor(seed);
        const Level base = editor.start(), ours = editor.edited(base, {}), theirs = editor.edited(base, {});
        verify(editsBetween(base, ours), editsBetween(base, theirs), mergeLevels(base, ours, theirs).level);
    }

    void aReimport_data() { addSeeds(seeds); }
    void aReimport() {
        QFETCH(int, seed);
        RandomEditor editor(seed);
        std::vector<std::string> notes;
        Level art = editor.start(), level = importLevel(sourceOf(art), {}, notes);
        level.agents = art.agents;
        for (int round = 0; round < 2 && level.conflicts.empty() && level.resized == art.resized; ++round) {
            const Level imported = level, newArt = editor.edited(art, {.agents = false});
            const Edits ours = editsBetween(round == 0 ? imported : art, level = editor.edited(level, {}));
            try {
                reimportLevel(level, sourceOf(newArt), {}, notes);
            } catch (const WhereDidItGrow&) {
                const Margins grown = newArt.resized - art.resized;
                reimportLevel(level, sourceOf(newArt), {}, notes, {}, Cell{grown.left, grown.top});
            }
            Edits theirs = editsBetween(art, newArt);
            // A source has no agents, so their penalties for a layer that it removes are the level's own.
            for (const Agent& agent : art.agents)
                for (Facts* facts : {&theirs.before, &theirs.after})
                    std::erase_if(*facts, [&](const auto& fact) {
                        return PropertyValue(fact.first.first) == agent.properties.at("tag");
                    });
            verify(ours, theirs, level);
            if (QTest::currentTestFailed()) return;
            Level again = level;
            art = newArt;
            QVERIFY(reimportLevel(again, sourceOf(art), {}, notes).conflicts.empty());
            QCOMPARE(levelText(again), levelText(level));
        }
    }

    void aSync_data() { addSeeds(seeds); }
    void aSync() {
        QFETCH(int, seed);
        RandomEditor editor(seed);
        Level level = editor.start();
        Project project = projectOf(level);
        // As where the level and the project were made apart.
        if (seed % 2 == 0) forEachDefinition(project.shared, [](auto& item) { item.id += "'"; });
        QVERIFY(syncLevel(level, project).conflicts.empty());
        const Level synced = level, last = project.shared;
        const Edits ours = editsBetween(synced, level = editor.edited(level, {}));
        project.shared = editor.edited(last, {.map = false, .size = false});
        // Of two new namesakes the project's would win, as in every first sync of an item.
        std::set<std::string> known;
        forEachDefinition(last, [&](const auto& item) { known.insert(item.id); });
        forEachDefinitionList(
            [&](const auto& items) {
                for (std::size_t index = 0; index < items.size(); ++index)
                    if (!known.contains(items[index].id))
                        renameDefinition(project.shared, items, index, items[index].id);
            },
            project.shared);
        for (Kind& kind : project.shared.kinds)
            for (KindField& field : kind.fields)
                if (!known.contains(field.id)) field.name = field.id;
        syncLevel(level, project);
        verify(ours, editsBetween(last, project.shared), level);
        QVERIFY(driftOf(level, project).empty());
        Level again = level;
        QVERIFY(syncLevel(again, project).conflicts.empty());
        QCOMPARE(levelText(again), levelText(level));
    }

    void aPrefabsUpdate_data() { addSeeds(seeds); }
    void aPrefabsUpdate() {
        QFETCH(int, seed);
        RandomEditor editor(seed);
        Level level = editor.start();
        savePrefab(level, CellSet(level.grid.bounds()), "hut");
        level = editor.edited(level, {});
        const Level old = readMaster(level.prefabs[0], level.grid),
                    master = editor.edited(old, {.definitions = false, .size = false});
        level.earlierMasters = {{std::exchange(level.prefabs[0].piece, masterText(master))}};
        // What the level has done to its definitions, and so to its masters too, is no change of the copy's.
        Edits ours{factsOf(level), factsOf(level)}, theirs = editsBetween(old, master);
        for (const auto& [key, value] : theirs.before)
            if (key.first.starts_with('(') || theirs.changed(key)) ours.before[key] = value;
        updateCopies(level, staleCopies(level));
        QVERIFY(staleCopies(level).empty() && level.earlierMasters.size() <= 1);
        verify(ours, theirs, level);
    }
};

CAIRN_TEST(NoLostWorkTest);

} // namespace cairn::test

#include "NoLostWorkTest.moc"
