#include "engine/authoring/merge/Merge.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/CellMerge.h"
#include "engine/authoring/merge/FieldMerge.h"
#include "engine/authoring/merge/MergeSteps.h"
#include "engine/authoring/merge/Pairing.h"
#include "engine/runtime/support/JsonDocument.h"

namespace cairn {
namespace {

void shareLayerKeys(MergeSides& sides) {
    std::vector<Layer> known = sides.ours.layers;
    for (const std::string& name : adoptLayerKeys(sides.theirs, known)) {
        sides.layersLeftOut = true;
        sides.conflicts.push_back({"layer " + excerpt(name) + " of theirs is left out: a level has at most 52 layers"});
    }
    adoptLayerKeys(sides.base, known);
}

/// Where both sides have synced since the base, either record will do.
void keepOneRecordAProject(Level& level) {
    std::set<std::string> seen;
    std::erase_if(level.synced, [&](const SyncRecord& record) { return !seen.insert(record.project).second; });
}

void combineSides(MergeSides& sides) {
    shareLayerKeys(sides);
    const bool aligned = shareSize(sides);
    tellNewObjectsApart(sides.base, sides.ours, sides.theirs);
    const Level before = sides.ours, theirsBefore = sides.theirs;
    shareMasters(sides);
    shareStops(sides);
    const Disputes disputes = sides.disputes();
    if (aligned)
        mergeCells(sides.base.columns, sides.ours.columns, sides.theirs.columns, disputes.cells(), sides.conflicts);
    const ByIdentity<Marker> theirMarkers(sides.theirs.markers);
    FieldMerge(disputes, sides.conflicts, &theirMarkers).mergeFields({}, sides.base, sides.ours, sides.theirs);
    keepWhatIsUsed(sides, before);
    renameNamesakes(sides, before);
    keepAgentsSound(sides, before);
    keepLayersOnTop(sides, before);
    keepEarlierMasters(sides.ours, {&before, &theirsBefore, &sides.base});
    keepOneRecordAProject(sides.ours);
}

std::set<std::string> definitionsGone(const MergeSides& sides, const Level& merged) {
    std::set<std::string> gone;
    for (const Level* side : {&sides.ours, &sides.theirs})
        forEachDefinition(*side, [&](const auto& item) { gone.insert(item.id); });
    forEachDefinition(merged, [&](const auto& item) { gone.erase(item.id); });
    return gone;
}

MergeSides merged(MergeSides given) {
    pairNewDefinitions(given.base, given.ours, given.theirs);
    MergeSides sides = given;
    const bool crowded = shareNames(sides, {});
    combineSides(sides);
    if (!crowded) return sides;
    // Only now is it known which of those that wanted one name are still there.
    const std::set<std::string> doomed = definitionsGone(given, sides.ours);
    shareNames(given, doomed);
    combineSides(given);
    return given;
}

/// What a conflict is about, whatever their side of it is. Empty if that is nothing in particular.
std::string topicOf(const Conflict& conflict) {
    std::string topic = conflict.theirs.empty() ? "" : jsonOf(conflict.place);
    for (const FieldEdit& edit : conflict.edits)
        topic += jsonOf(edit.at);
    for (const CellRun& run : conflict.cells)
        topic += jsonOf(run.first) + jsonOf(run.count);
    return topic;
}

void recordConflicts(Level& level, std::vector<Conflict>& conflicts, Incoming from, bool rebasing) {
    std::unordered_set<std::string> topics;
    for (Conflict& conflict : conflicts) {
        conflict.from = from;
        conflict.rebase = rebasing;
        // In the form that reading a level gives, so that saving and loading changes nothing.
        for (FieldEdit& edit : conflict.edits)
            edit.value = nlohmann::json::parse(edit.value).dump();
        topics.insert(topicOf(conflict));
    }
    topics.erase("");
    // A source, a project or a master has only one present state, but each branch has work of its own.
    if (from != Incoming::Branch)
        std::erase_if(level.conflicts,
                      [&](const Conflict& old) { return old.from == from && topics.contains(topicOf(old)); });
    mergeSet({}, level.conflicts, conflicts);
}

Level emptyBase(const Level& ours, const Level& theirs) {
    Level base(Grid{ours.grid.shape, ours.grid.width, ours.grid.height});
    base.agents.clear();
    base.resized = ours.resized;
    // Neither shape is the older, so two shapes must not look like a change by one side.
    if (ours.grid.shape != theirs.grid.shape)
        for (const Shape shape : {Shape::Square4, Shape::Square8, Shape::HexOddR})
            if (shape != ours.grid.shape && shape != theirs.grid.shape) base.grid.shape = shape;
    return base;
}

} // namespace

void MergeReport::add(MergeReport more) {
    std::ranges::move(more.conflicts, std::back_inserter(conflicts));
    std::ranges::move(more.notes, std::back_inserter(notes));
    layersLeftOut = layersLeftOut || more.layersLeftOut;
}

MergeReport bringIn(Level& ours, Level base, Level theirs, Incoming from, bool rebasing) {
    for (Level* side : {&base, &ours, &theirs})
        giveIds(*side);
    if (theirs == base || theirs == ours) return {};
    if (ours == base) {
        ours = std::move(theirs);
        return {};
    }
    MergeSides sides = merged({{}, std::move(base), ours, std::move(theirs)});
    recordConflicts(sides.ours, sides.conflicts, from, rebasing);
    ours = std::move(sides.ours);
    return {std::move(sides.conflicts), std::move(sides.notes), sides.layersLeftOut};
}

MergeResult mergeLevels(std::optional<Level> base, Level ours, Level theirs, bool rebasing) {
    if (!base && !sameSize(ours, theirs)) {
        std::vector<Conflict> conflicts{{.message = "both sides added the level, in different sizes; ours is kept",
                                         .edits = {{{}, levelText(theirs)}}}};
        recordConflicts(ours, conflicts, Incoming::Branch, rebasing);
        return {{std::move(conflicts)}, std::move(ours)};
    }
    if (!base) {
        base = emptyBase(ours, theirs);
        theirs.resized = ours.resized;
    }
    MergeReport report = bringIn(ours, std::move(*base), std::move(theirs), Incoming::Branch, rebasing);
    return {std::move(report), std::move(ours)};
}

} // namespace cairn
