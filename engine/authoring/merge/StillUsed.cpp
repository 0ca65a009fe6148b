#include "engine/authoring/edit/objects/References.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/merge/MergeSteps.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {
namespace {

/// Of names, or of objects' ids.
using InUse = std::unordered_set<std::string>;

/// `usedBeyond(remover)` gives what the merged level refers to, less what the side that removed it did too and so
/// meant to leave hanging. Returns whether any came back.
template <class Item>
bool keepInUse(MergeSides& sides, const Level& before, const std::string& key, std::vector<Item> Level::*list,
               const std::function<InUse(const Level& remover)>& usedBeyond) {
    std::set<std::string> kept;
    std::vector<Conflict> conflicts;
    for (const auto& [keeper, remover] :
         {std::pair(&before, &std::as_const(sides.theirs)), std::pair(&std::as_const(sides.theirs), &before)}) {
        std::optional<InUse> used;
        insertAsIn(sides.ours.*list, keeper->*list, [&, &other = *remover](const Item& item) {
            if (!used) used = usedBeyond(other);
            if (!used->contains(std::derived_from<Item, Object> ? item.id : item.name)) return false;
            kept.insert(item.id);
            conflicts.push_back(
                {.message = subjectText(item) + ": " + std::string(keptBecauseUsed), .edits = {{{key, item.id}}}});
            return true;
        });
    }
    // "We removed it and they changed it" is no longer the question.
    std::erase_if(sides.conflicts, [&](const Conflict& conflict) {
        if (conflict.edits.size() != 1) return false;
        const FieldPath& at = conflict.edits.front().at;
        return at.size() == 2 && at[0] == key && kept.contains(at[1]);
    });
    std::ranges::move(conflicts, std::back_inserter(sides.conflicts));
    return !kept.empty();
}

/// Calls `visit(item, theirs)` for each object of the merged level, with the remover's version of it or null.
template <class Visit>
void forEachBeside(const Level& merged, const Level& remover, Visit visit) {
    forEachObjectList(
        [&](const auto& items, const auto& others) {
            const ByIdentity inRemover(others);
            for (const auto& item : items)
                visit(item, inRemover.like(item));
        },
        merged, remover);
}

InUse objectsInUse(const Level& merged, const Level& remover) {
    InUse used;
    forEachText(merged.checks, Role::MarkerId, [&](const std::string& id) { used.insert(id); });
    const ReferenceFields references(merged.kinds);
    forEachBeside(merged, remover, [&](const auto& item, const auto* other) {
        references.forEach(item, [&](const KindField& field, const std::string& id) {
            const PropertyValue* seen = other ? entryNamed(other->properties, field.name) : nullptr;
            if (!seen || *seen != PropertyValue(id)) used.insert(id);
        });
    });
    return used;
}

template <class Item>
void addNamedBy(InUse& used, const std::vector<Item>& items, const std::vector<Item>& removers,
                std::string Item::*name) {
    const ByIdentity inRemover(removers);
    for (const Item& item : items)
        if (const Item* other = inRemover.like(item); !other || other->*name != item.*name) used.insert(item.*name);
}

InUse agentsInUse(const Level& merged, const Level& remover, const Level& before) {
    InUse used;
    forEachText(merged, Role::AgentName, [&](const std::string& name) { used.insert(name); });
    // A route or a check of ours that names no agent is for our first.
    InUse ofOurs;
    addNamedBy(ofOurs, before.routes, remover.routes, &Route::agent);
    addNamedBy(ofOurs, before.checks, remover.checks, &Check::agent);
    if (!before.agents.empty() && (merged.agents.empty() || ofOurs.contains("")))
        used.insert(before.agents.front().name);
    return used;
}

InUse layersInUse(const MergeSides& sides, const Level& before) {
    const Level& merged = sides.ours;
    LayerMask painted = merged.columns.layersUsed();
    // Or their side of a conflict could not be taken.
    const auto addKeys = [&](const std::string& column) {
        for (const char key : column)
            painted |= layerMask(key);
    };
    for (const Conflict& conflict : sides.conflicts) {
        addKeys(conflict.theirs);
        for (const CellRun& run : conflict.cells)
            addKeys(run.column);
    }
    InUse used;
    for (const Level* side : {&before, &sides.theirs})
        for (const Layer& layer : side->layers)
            if ((painted & layerMask(layer.key)) != 0) used.insert(layer.name);
    for (const Agent& agent : merged.agents)
        for (const auto& entry : agent.layers)
            used.insert(entry.first);
    forEachText(merged, Role::LayerName, [&](const std::string& name) { used.insert(name); });
    return used;
}

void keepAnAgentExported(MergeSides& sides, const Level& before) {
    const auto exportsAny = [](const Level& level) { return std::ranges::any_of(level.agents, &Agent::exported); };
    if (exportsAny(sides.ours) || !exportsAny(before) || !exportsAny(sides.theirs)) return;
    Agent* mine = findById(sides.ours.agents, std::ranges::find_if(before.agents, &Agent::exported)->id);
    Agent& kept = mine ? *mine : sides.ours.agents.front();
    kept.exported = true;
    const Agent& other = *std::ranges::find_if(sides.theirs.agents, &Agent::exported);
    sides.conflicts.push_back(
        {.message = "together the two sides would export no agent, so " + excerpt(kept.name) + " is exported",
         .edits = {{{"agents", kept.id, "exported"}, "false"}, {{"agents", other.id, "exported"}, "true"}}});
}

} // namespace

void keepWhatIsUsed(MergeSides& sides, const Level& before) {
    const Level& merged = sides.ours;
    const auto objects = [&](const Level& remover) { return objectsInUse(merged, remover); };
    // What comes back may refer to something else that has gone.
    for (bool more = true; more;) {
        more = keepInUse(sides, before, "kinds", &Level::kinds, [&](const Level& remover) {
            InUse used;
            addNamedBy(used, merged.markers, remover.markers, &Marker::kind);
            addNamedBy(used, merged.areas, remover.areas, &Area::kind);
            return used;
        });
        describe(Of<Level>{}, [&]<class Member>([[maybe_unused]] Member list, [[maybe_unused]] const FieldInfo& info) {
            if constexpr (ObjectList<std::invoke_result_t<Member, Level&>>)
                more = keepInUse(sides, before, info.key, list, objects) || more;
        });
    }
    keepInUse(sides, before, "prefabs", &Level::prefabs, [&](const Level& remover) {
        InUse used;
        addNamedBy(used, merged.copies, remover.copies, &PrefabCopy::prefab);
        return used;
    });
    keepInUse(sides, before, "agents", &Level::agents,
              [&](const Level& remover) { return agentsInUse(merged, remover, before); });
    keepInUse(sides, before, "layers", &Level::layers,
              [&](const Level& /*remover*/) { return layersInUse(sides, before); });
}

void keepAgentsSound(MergeSides& sides, const Level& before) {
    for (Agent& agent : sides.ours.agents) {
        const std::string cause = contradictionIn(agent, sides.ours.grid);
        if (cause.empty()) continue;
        const Agent *mine = findById(before.agents, agent.id), *other = findById(sides.theirs.agents, agent.id);
        Conflict& conflict = sides.conflicts.emplace_back(
            Conflict{subjectText(agent) + ": the two sides' settings do not go together: " + cause});
        if (other) {
            agent.mobility = other->mobility;
            conflict.edits = {{{"agents", agent.id}, jsonOf(agent)}};
        }
        agent.mobility = mine ? mine->mobility : Mobility{};
        if (!contradictionIn(agent, sides.ours.grid).empty()) agent.mobility.size = 1; // they made the grid hexes
    }
    keepAnAgentExported(sides, before);
}

} // namespace cairn
