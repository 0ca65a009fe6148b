#include "engine/authoring/merge/Merge.h"

#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/CellMerge.h"
#include "engine/authoring/merge/ThreeWay.h"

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
        if (shareSize()) {
            mergeCells(base_.columns, ours_.columns, theirs_.columns, conflicts_);
        } else {
            conflicts_.push_back(
                {"the map was resized, and the two sides' cells cannot be combined; all ours are kept"});
            theirs_.grid.shape = base_.grid.shape;
        }
        const Level before = ours_;
        mergeFields("the level", base_, ours_, theirs_, conflicts_);
        mergeNamed("layer", base_.layers, ours_.layers, theirs_.layers, conflicts_);
        mergeNamed("agent", base_.agents, ours_.agents, theirs_.agents, conflicts_);
        mergeNamed("route", base_.routes, ours_.routes, theirs_.routes, conflicts_);
        mergeNamed("marker", base_.markers, ours_.markers, theirs_.markers, conflicts_);
        mergeNamed("link", base_.links, ours_.links, theirs_.links, conflicts_);
        mergeNamed("check", base_.checks, ours_.checks, theirs_.checks, conflicts_);
        mergeSet(base_.intended, ours_.intended, theirs_.intended);
        mergeSet(base_.conflicts, ours_.conflicts, theirs_.conflicts);
        keepAgentsInUse(before);
        keepAnAgentExported(before);
        keepLayersInUse(before);
        mergeSet({}, ours_.conflicts, conflicts_);
        return {std::move(ours_), std::move(conflicts_)};
    }

private:
    void shareLayerNames() {
        for (std::size_t index = 0; index < base_.layers.size(); ++index) {
            const Layer was = base_.layers[index];
            const Layer* mine = sameLayer(was, base_, ours_);
            const Layer* other = sameLayer(was, base_, theirs_);
            const std::string ourName = mine ? mine->name : was.name;
            const std::string theirName = other ? other->name : was.name;
            std::string name = ourName;
            const std::string subject = "layer " + excerpt(was.name) + ": ";
            if (!mergeValue(was.name, name, theirName))
                conflicts_.push_back({subject + "both sides renamed it; theirs is " + excerpt(theirName)});
            if (name != ourName && findNamed(ours_.layers, name)) {
                conflicts_.push_back({subject + "they renamed it to " + excerpt(name) + ", another layer of ours"});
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

    /// Whether `side` changed a cell that these margins crop away.
    bool editedOutside(const Level& side, Margins margins) const {
        const CellRect kept{-margins.left, -margins.top, base_.grid.width + margins.right,
                            base_.grid.height + margins.bottom};
        bool edited = false;
        for (const CellRect& box : side.columns.differences(base_.columns))
            box.forEach([&](Cell cell) {
                edited = edited ||
                         (!kept.contains(cell) && !std::ranges::equal(side.columns.at(cell), base_.columns.at(cell)));
            });
        return edited;
    }

    bool shareSize() {
        const bool weResized = !sameSize(base_, ours_);
        const bool theyResized = !sameSize(base_, theirs_);
        if (!weResized && !theyResized) return true;
        const auto margins = marginsBetween(base_, weResized ? ours_ : theirs_);
        if (!margins) return false;
        if (weResized && theyResized) {
            const auto other = sameSize(ours_, theirs_) ? marginsBetween(base_, theirs_) : std::nullopt;
            if (!other || other->left != margins->left || other->top != margins->top) return false;
        } else if (weResized) {
            if (editedOutside(theirs_, *margins)) conflicts_.push_back({"they changed cells that we cropped away"});
            resizeLevel(theirs_, *margins);
        } else {
            if (editedOutside(ours_, *margins)) return false;
            resizeLevel(ours_, *margins);
        }
        resizeLevel(base_, *margins);
        return true;
    }

    template <class Item>
    void keepInUse(const std::string& noun, std::vector<Item> Level::*list, const Level& before,
                   const std::set<std::string>& used) {
        for (const Level* side : {&before, &std::as_const(theirs_)})
            for (const Item& item : side->*list)
                if (used.contains(item.name) && !findNamed(ours_.*list, item.name)) {
                    insertAsIn(ours_.*list, side->*list, item);
                    conflicts_.push_back({noun + " " + excerpt(item.name) +
                                          ": one side removed it, but it is still used, so it is kept"});
                }
    }

    void keepAgentsInUse(const Level& before) {
        std::set<std::string> used;
        for (const Route& route : ours_.routes)
            used.insert(route.agent);
        for (const Check& check : ours_.checks)
            used.insert(check.agent);
        for (const Link& link : ours_.links)
            if (link.agents) used.insert(link.agents->begin(), link.agents->end());
        if (ours_.agents.empty()) used.insert(before.agents.front().name);
        keepInUse("agent", &Level::agents, before, used);
        for (Agent& agent : ours_.agents) {
            const Agent* mine = findNamed(before.agents, agent.name);
            if (agent.mobility.step <= agent.mobility.height || !mine) continue;
            conflicts_.push_back({"agent " + excerpt(agent.name) + ": its step would be more than its height"});
            agent.mobility.step = mine->mobility.step;
            agent.mobility.height = mine->mobility.height;
        }
    }

    void keepAnAgentExported(const Level& before) {
        const auto exportsAny = [](const Level& level) { return std::ranges::any_of(level.agents, &Agent::exported); };
        if (exportsAny(ours_) || !exportsAny(before) || !exportsAny(theirs_)) return;
        Agent* mine = findNamed(ours_.agents, std::ranges::find_if(before.agents, &Agent::exported)->name);
        Agent& kept = mine ? *mine : ours_.agents.front();
        kept.exported = true;
        conflicts_.push_back(
            {"together the two sides would export no agent, so " + excerpt(kept.name) + " is exported"});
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
        keepInUse("layer", &Level::layers, before, used);
    }

    Level base_;
    Level ours_;
    Level theirs_;
    Conflicts conflicts_;
};

} // namespace

MergeResult mergeLevels(std::optional<Level> base, Level ours, Level theirs) {
    if (!base && !sameSize(ours, theirs)) {
        const Conflict conflict{"both sides added the level, in different sizes; ours is kept"};
        ours.conflicts.push_back(conflict);
        return {std::move(ours), {conflict}};
    }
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

} // namespace cairn
