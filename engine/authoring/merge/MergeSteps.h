#pragma once

// The steps of `bringIn`, each in a file of its own.

#include "engine/authoring/merge/Disputes.h"
#include "engine/authoring/merge/Merge.h"

namespace cairn {

/// The steps before the merge proper change all three levels, until their parts can be compared directly.
struct MergeSides : MergeReport {
    Level base;
    Level ours;
    Level theirs;

    Disputes disputes() const { return {base, ours, theirs}; }
};

/// Gives each definition one name in all three, and no two the same. `doomed` holds the ids of those that the merge
/// will remove, which need not keep theirs. Returns whether any had to give way to another.
bool shareNames(MergeSides& sides, const std::set<std::string>& doomed);
/// False, with a conflict, if their cells cannot be lined up with ours.
bool shareSize(MergeSides& sides);
/// Merges the masters that both sides changed as levels of their own, and the records of copies that both updated.
void shareMasters(MergeSides& sides);
/// A stop means nothing without its route's points, so the two merge together.
void shareStops(MergeSides& sides);

// After the merge proper, where `sides.ours` is the result and `before` is what it was.

/// Of two objects with one name, the one that had it `before` keeps it.
void renameNamesakes(MergeSides& sides, const Level& before);
/// Brings back what one side removed and the other still uses.
void keepWhatIsUsed(MergeSides& sides, const Level& before);
/// Settings that were sound on each side may not be so together.
void keepAgentsSound(MergeSides& sides, const Level& before);
/// Sees to it that one side's order of layers does not bury the other side's paint.
void keepLayersOnTop(MergeSides& sides, const Level& before);

} // namespace cairn
