#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/level/PlaceAlgebra.h"
#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/MergeSteps.h"

namespace cairn {
namespace {

/// Nothing if the two sides' changes clash, or one of them has given the master another outline.
std::optional<std::string> mergedMaster(const Prefab& was, const Prefab& mine, const Prefab& other, const Grid& grid) {
    auto base = masterIfSound(was, grid), ours = masterIfSound(mine, grid), theirs = masterIfSound(other, grid);
    if (!base || !ours || !theirs) return std::nullopt;
    for (const Level* side : {&*ours, &*theirs})
        if (!sameSize(*base, *side) || originOf(*base) != originOf(*side)) return std::nullopt;
    if (!bringIn(*ours, std::move(*base), std::move(*theirs), Incoming::Prefab).conflicts.empty()) return std::nullopt;
    return masterText(*ours);
}

} // namespace

void shareMasters(MergeSides& sides) {
    // From the digests of our master and theirs to that of the two together.
    std::map<std::pair<std::string, std::string>, std::string> combined;
    const Disputes disputes = sides.disputes();
    for (Prefab& mine : sides.ours.prefabs) {
        const Prefab* was = findById(sides.base.prefabs, mine.id);
        Prefab* other = findById(sides.theirs.prefabs, mine.id);
        if (!was || !other || mine.piece == other->piece || was->piece == mine.piece || was->piece == other->piece ||
            disputes.covers({"prefabs", mine.id, "piece"}))
            continue;
        if (const auto piece = mergedMaster(*was, mine, *other, sides.ours.grid)) {
            combined[{masterDigest(mine.piece), masterDigest(other->piece)}] = masterDigest(*piece);
            mine.piece = other->piece = *piece;
        }
    }
    const ByIdentity inBase(sides.base.copies), inTheirs(sides.theirs.copies);
    for (PrefabCopy& copy : sides.ours.copies) {
        const PrefabCopy *was = inBase.like(copy), *other = inTheirs.like(copy);
        if (!was || !other || copy.stamped == was->stamped || other->stamped == was->stamped) continue;
        // Both updated it, so it is about to get both sides' cells and objects.
        if (const auto found = combined.find({copy.stamped, other->stamped}); found != combined.end())
            copy.stamped = found->second;
        if (copy.place == other->place) copy.cells = mergedPlaces(was->cells, copy.cells, other->cells);
        const std::unordered_set<std::string> listed(copy.objects.begin(), copy.objects.end());
        std::ranges::copy_if(other->objects, std::back_inserter(copy.objects),
                             [&](const std::string& id) { return !listed.contains(id); });
    }
}

} // namespace cairn
