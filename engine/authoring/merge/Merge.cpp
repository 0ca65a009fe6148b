#include "engine/authoring/merge/Merge.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/CellMerge.h"
#include "engine/authoring/merge/FieldMerge.h"
#include "engine/authoring/merge/Namesakes.h"
#include "engine/authoring/merge/StopMerge.h"
#include "engine/runtime/support/JsonDocument.h"

namespace cairn {
namespace {

/// First makes the three levels agree on names, keys and size; then their parts can be compared directly.
class Merger {
public:
    Merger(Level base, Level ours, Level theirs)
        : base_(std::move(base)), ours_(std::move(ours)), theirs_(std::move(theirs)) {}

    MergeResult run() {
        shareLayerNames();
        shareLayerKeys();
        const bool aligned = shareSize();
        const Disputes disputes(base_, ours_, theirs_);
        if (aligned)
            mergeCells(base_.columns, ours_.columns, theirs_.columns, disputes.cells(), conflicts_);
        else
            keepOurMap();
        tellNewObjectsApart(base_, ours_, theirs_);
        mergeStops(base_, ours_, theirs_, disputes, conflicts_);
        const Level before = ours_;
        const ByIdentity<Marker> theirMarkers(theirs_.markers);
        FieldMerge(disputes, conflicts_, &theirMarkers).mergeFields({}, base_, ours_, theirs_);
        keepMarkersInUse(before);
        std::vector<std::string> notes = renameNamesakes(ours_, before);
        keepAgentsInUse(before);
        keepAnAgentExported(before);
        keepLayersInUse(before);
        return {std::move(ours_), std::move(conflicts_), std::move(notes)};
    }

private:
    void keepOurMap() {
        const Grid& grid = theirs_.grid;
        std::string barriers;
        JsonWriter out([&](std::string_view piece) { barriers += piece; });
        writeBarriers(out, theirs_, {});
        conflicts_.push_back(
            {.message = "the map was resized, and the two sides' cells cannot be combined; all ours are kept",
             .edits = {{{"grid", "shape"}, jsonString(nameIn(shapeNames, grid.shape))},
                       {{"grid", "width"}, jsonOf(grid.width)},
                       {{"grid", "height"}, jsonOf(grid.height)},
                       {{"rows"}, jsonOf(theirs_.columns)},
                       {{"barriers"}, barriers}}});
        theirs_.grid.shape = ours_.grid.shape;
        theirs_.grid.width = ours_.grid.width;
        theirs_.grid.height = ours_.grid.height;
    }

    void shareLayerNames() {
        const Disputes disputes(base_, ours_, theirs_);
        for (std::size_t index = 0; index < base_.layers.size(); ++index) {
            const Layer was = base_.layers[index];
            const Layer* mine = sameLayer(was, base_, ours_);
            const Layer* other = sameLayer(was, base_, theirs_);
            const std::string ourName = mine ? mine->name : was.name;
            const std::string theirName = other ? other->name : was.name;
            std::string name = ourName;
            const std::string subject = "layer " + excerpt(was.name) + ": ";
            const std::vector<FieldEdit> rename{{{"layers", ourName, "name"}, jsonString(theirName)}};
            const bool disputed = ourName != theirName && disputes.covers({"layers", was.name, "name"});
            if (disputed || !mergeValue(was.name, name, theirName))
                conflicts_.push_back(
                    {.message = subject + "both sides renamed it; theirs is " + excerpt(theirName), .edits = rename});
            if (name != ourName && findNamed(ours_.layers, name)) {
                conflicts_.push_back(
                    {.message = subject + "they renamed it to " + excerpt(name) + ", another layer of ours",
                     .edits = rename});
                name = ourName;
            }
            if (name != theirName && findNamed(theirs_.layers, name)) {
                std::vector<Layer> all = ours_.layers;
                all.insert(all.end(), theirs_.layers.begin(), theirs_.layers.end());
                all.insert(all.end(), base_.layers.begin(), base_.layers.end());
                const std::string spare = unusedName(all, name);
                conflicts_.push_back({subject + "we gave it the name of a layer of theirs, now " + excerpt(spare)});
                renameLayerEverywhere(theirs_, name, spare);
            }
            renameLayerEverywhere(base_, was.name, name);
            renameLayerEverywhere(ours_, ourName, name);
            renameLayerEverywhere(theirs_, theirName, name);
        }
    }

    void shareLayerKeys() {
        std::vector<Layer> known = ours_.layers;
        for (const std::string& name : adoptLayerKeys(theirs_, known))
            conflicts_.push_back({"layer " + excerpt(name) + " of theirs is left out: a level has at most 52 layers"});
        adoptLayerKeys(base_, known);
    }

    /// The cells that `side` changed and these margins crop away, where they would lie after the crop.
    std::vector<CellRun> editsOutside(const Level& side, Margins margins) const {
        const CellRect kept{-margins.left, -margins.top, base_.grid.width + margins.right,
                            base_.grid.height + margins.bottom};
        CellRect edited;
        for (const CellRect& box : side.columns.differences(base_.columns))
            box.forEach([&](Cell cell) {
                if (!kept.contains(cell) && !std::ranges::equal(side.columns.at(cell), base_.columns.at(cell)))
                    edited = edited.united(CellRect::of(cell));
            });
        std::vector<CellRun> runs;
        if (edited.empty()) return runs;
        // With the ground that joins them to the rest of the map.
        edited.united(kept).clipped(side.grid.bounds()).forEach([&](Cell cell) {
            if (!kept.contains(cell))
                appendCell(runs, {cell.x + margins.left, cell.y + margins.top}, side.columns.at(cell));
        });
        return runs;
    }

    bool shareSize() {
        const bool weResized = !sameSize(base_, ours_);
        const bool theyResized = !sameSize(base_, theirs_);
        if (!weResized && !theyResized) return true;
        if (!sameSize(ours_, theirs_) && Disputes(base_, ours_, theirs_).coversMap()) return false;
        const auto margins = marginsBetween(base_, weResized ? ours_ : theirs_);
        if (!margins) return false;
        if (weResized && theyResized) {
            const auto other = sameSize(ours_, theirs_) ? marginsBetween(base_, theirs_) : std::nullopt;
            if (!other || other->left != margins->left || other->top != margins->top) return false;
        } else if (weResized) {
            if (auto runs = editsOutside(theirs_, *margins); !runs.empty())
                conflicts_.push_back({.message = "they changed cells that we cropped away", .cells = std::move(runs)});
            resizeLevel(theirs_, *margins);
        } else {
            if (!editsOutside(ours_, *margins).empty()) return false;
            resizeLevel(ours_, *margins);
        }
        resizeLevel(base_, *margins);
        return true;
    }

    template <class Item>
    void keepInUse(const std::string& key, std::vector<Item> Level::*list, const Level& before,
                   const std::set<std::string>& used) {
        for (const Level* side : {&before, &std::as_const(theirs_)})
            insertAsIn(ours_.*list, side->*list, [&](const Item& item) {
                if (!used.contains(identityOf(item))) return false;
                conflicts_.push_back({.message = subjectText(item) + ": " + std::string(keptBecauseUsed),
                                      .edits = {{{key, identityOf(item)}}}});
                return true;
            });
    }

    void keepMarkersInUse(const Level& before) {
        std::set<std::string> used;
        forEachText(ours_.checks, Role::MarkerId, [&](const std::string& id) { used.insert(id); });
        for (const Marker& marker : ours_.markers)
            used.erase(marker.id);
        // "We removed it and they changed it" is no longer the question.
        std::erase_if(conflicts_, [&](const Conflict& conflict) {
            if (conflict.edits.size() != 1) return false;
            const FieldPath& at = conflict.edits.front().at;
            return at.size() == 2 && at[0] == "markers" && used.contains(at[1]);
        });
        keepInUse("markers", &Level::markers, before, used);
    }

    void keepAgentsInUse(const Level& before) {
        std::set<std::string> used;
        forEachText(ours_, Role::AgentName, [&](const std::string& name) { used.insert(name); });
        if (ours_.agents.empty()) used.insert(before.agents.front().name);
        keepInUse("agents", &Level::agents, before, used);

        for (Agent& agent : ours_.agents) {
            const std::string cause = contradictionIn(agent, ours_.grid);
            if (cause.empty()) continue;
            const Agent *mine = findNamed(before.agents, agent.name), *other = findNamed(theirs_.agents, agent.name);
            Conflict& conflict = conflicts_.emplace_back(
                Conflict{subjectText(agent) + ": the two sides' settings do not go together: " + cause});
            if (other) {
                agent.mobility = other->mobility;
                conflict.edits = {{{"agents", agent.name}, jsonOf(agent)}};
            }
            agent.mobility = mine ? mine->mobility : Mobility{};
            if (!contradictionIn(agent, ours_.grid).empty()) agent.mobility.size = 1; // they made the grid hexes
        }
    }

    void keepAnAgentExported(const Level& before) {
        const auto exportsAny = [](const Level& level) { return std::ranges::any_of(level.agents, &Agent::exported); };
        if (exportsAny(ours_) || !exportsAny(before) || !exportsAny(theirs_)) return;
        Agent* mine = findNamed(ours_.agents, std::ranges::find_if(before.agents, &Agent::exported)->name);
        Agent& kept = mine ? *mine : ours_.agents.front();
        kept.exported = true;
        const Agent& other = *std::ranges::find_if(theirs_.agents, &Agent::exported);
        conflicts_.push_back(
            {.message = "together the two sides would export no agent, so " + excerpt(kept.name) + " is exported",
             .edits = {{{"agents", kept.name, "exported"}, "false"}, {{"agents", other.name, "exported"}, "true"}}});
    }

    void keepLayersInUse(const Level& before) {
        LayerMask painted = 0;
        for (const auto& chunk : ours_.columns.chunks())
            painted |= chunk->layersUsed;
        std::set<std::string> used;
        for (const Level* side : {&before, &std::as_const(theirs_)})
            for (const Layer& layer : side->layers)
                if ((painted & layerMask(layer.key)) != 0) used.insert(layer.name);
        for (const Agent& agent : ours_.agents)
            for (const auto& entry : agent.layers)
                used.insert(entry.first);
        forEachText(ours_, Role::LayerName, [&](const std::string& name) { used.insert(name); });
        keepInUse("layers", &Level::layers, before, used);
    }

    Level base_;
    Level ours_;
    Level theirs_;
    std::vector<Conflict> conflicts_;
};

/// The conflicts are not yet in the level.
MergeResult combineLevels(std::optional<Level> base, Level ours, Level theirs) {
    if (!base && !sameSize(ours, theirs))
        return {std::move(ours),
                {{.message = "both sides added the level, in different sizes; ours is kept",
                  .edits = {{{}, levelText(theirs)}}}}};
    if (!base) {
        base.emplace(Grid{ours.grid.shape, ours.grid.width, ours.grid.height});
        base->agents.clear();
        // Neither shape is the older, so two shapes must not look like a change by one side.
        if (ours.grid.shape != theirs.grid.shape)
            for (const Shape shape : {Shape::Square4, Shape::Square8, Shape::HexOddR})
                if (shape != ours.grid.shape && shape != theirs.grid.shape) base->grid.shape = shape;
    }
    if (ours == *base) return {std::move(theirs), {}};
    if (theirs == *base || theirs == ours) return {std::move(ours), {}};
    return Merger(std::move(*base), std::move(ours), std::move(theirs)).run();
}

} // namespace

MergeResult mergeLevels(std::optional<Level> base, Level ours, Level theirs, bool rebasing) {
    if (base) giveIds(*base);
    giveIds(ours);
    giveIds(theirs);
    MergeResult result = combineLevels(std::move(base), std::move(ours), std::move(theirs));
    for (Conflict& conflict : result.conflicts) {
        conflict.rebase = rebasing;
        // In the form that reading a level gives, so that saving and loading changes nothing.
        for (FieldEdit& edit : conflict.edits)
            edit.value = nlohmann::json::parse(edit.value).dump();
    }
    mergeSet({}, result.level.conflicts, result.conflicts);
    return result;
}

} // namespace cairn
