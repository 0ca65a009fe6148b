#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/CellMerge.h"
#include "engine/authoring/merge/MergeSteps.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {
namespace {

/// One side, in the coordinates of the base.
struct ResizedSide {
    const Level& base;
    const Level& level;
    Margins margins;

    CellRect within(Margins other) const {
        return {-other.left, -other.top, base.grid.width + other.right, base.grid.height + other.bottom};
    }
    Cell own(Cell cell) const { return {cell.x + margins.left, cell.y + margins.top}; }

    /// The box round the cells that it changed outside `kept`.
    CellRect editsOutside(CellRect kept) const {
        CellRect edited;
        if (within(margins).clipped(kept) == within(margins)) return edited;
        within(margins).forEach([&](Cell cell) {
            if (!kept.contains(cell) && !std::ranges::equal(level.columns.at(own(cell)), base.columns.at(cell)))
                edited = edited.united(CellRect::of(cell));
        });
        return edited;
    }

    bool placedAnythingOutside(CellRect kept) const {
        bool found = false;
        const auto look = [&]<class Item>(const std::vector<Item>& items, const std::vector<Item>& earlier) {
            const ByIdentity inBase(earlier);
            for (Item item : items) {
                bool outside = false;
                forEachPlace(item, [&](Place& place) {
                    place.x -= margins.left;
                    place.y -= margins.top;
                    outside = outside || (within(margins).contains(place.cell()) && !kept.contains(place.cell()));
                });
                found = found || (outside && (!inBase.like(item) || *inBase.like(item) != item));
            }
        };
        forEachObjectList(look, level, base);
        return found;
    }
};

void keepOurMap(MergeSides& sides) {
    Level& theirs = sides.theirs;
    std::string barriers;
    JsonWriter out([&](std::string_view piece) { barriers += piece; });
    writeBarriers(out, theirs, {});
    sides.conflicts.push_back(
        {.message = "the map was resized, and the two sides' cells cannot be combined; all ours are kept",
         .edits = {{{"grid", "shape"}, jsonString(nameIn(shapeNames, theirs.grid.shape))},
                   {{"grid", "width"}, jsonOf(theirs.grid.width)},
                   {{"grid", "height"}, jsonOf(theirs.grid.height)},
                   {{"rows"}, jsonOf(theirs.columns)},
                   {{"barriers"}, barriers},
                   {{"resized"}, jsonOf(theirs.resized)}}});
    theirs.grid.shape = sides.ours.grid.shape;
    theirs.grid.width = sides.ours.grid.width;
    theirs.grid.height = sides.ours.grid.height;
    theirs.resized = sides.ours.resized;
}

bool isPossibleSize(CellRect box) {
    return !box.empty() && std::max(box.width(), box.height()) <= maxGridSide;
}

/// Edge by edge. The second is the first with their side of each edge that clashes.
std::pair<Margins, Margins> mergedMargins(const ResizedSide& ours, Margins theirs, bool disputed) {
    Margins merged = ours.margins, theirWay = ours.margins;
    for (const auto edge : Margins::sides) {
        const int mine = ours.margins.*edge, other = theirs.*edge;
        if (other == mine || (other == 0 && !disputed)) continue;
        Margins cropped = ours.margins;
        theirWay.*edge = cropped.*edge = other;
        if (disputed) continue;
        if (mine >= 0 && other > 0)
            merged.*edge = theirWay.*edge = std::max(mine, other);
        else if (mine == 0 && ours.editsOutside(ours.within(cropped)).empty() &&
                 !ours.placedAnythingOutside(ours.within(cropped)))
            merged.*edge = other;
    }
    if (isPossibleSize(ours.within(merged)) && isPossibleSize(ours.within(theirWay))) return {merged, theirWay};
    return {ours.margins, theirs};
}

} // namespace

bool shareSize(MergeSides& sides) {
    const Disputes disputes = sides.disputes();
    const auto ourMargins = marginsSince(sides.base, sides.ours), theirMargins = marginsSince(sides.base, sides.theirs);
    if (!ourMargins || !theirMargins || (disputes.coversMap() && !sameSize(sides.ours, sides.theirs))) {
        keepOurMap(sides);
        return false;
    }
    const ResizedSide ours{sides.base, sides.ours, *ourMargins}, theirs{sides.base, sides.theirs, *theirMargins};
    const auto [merged, theirWay] = mergedMargins(ours, theirs.margins, disputes.covers({"resized"}));
    const Margins record = sides.ours.resized + merged - ours.margins;

    Conflict conflict{.message = "they changed cells that we cropped away"};
    if (theirWay != merged) {
        conflict.message = "they resized the map otherwise than we did, or cropped away what we changed";
        conflict.edits = {{{"resized"}, jsonOf(record + theirWay - merged)}};
    }
    // With the ground that joins their changes to the rest of the map.
    const CellRect kept = ours.within(merged), edited = theirs.editsOutside(kept);
    if (!edited.empty() || theirWay != merged)
        edited.united(ours.within(theirWay)).clipped(theirs.within(theirs.margins)).forEach([&](Cell cell) {
            if (!kept.contains(cell))
                appendCell(conflict.cells, {cell.x + merged.left, cell.y + merged.top},
                           sides.theirs.columns.at(theirs.own(cell)));
        });
    if (!conflict.cells.empty() || !conflict.edits.empty()) sides.conflicts.push_back(std::move(conflict));

    resizeLevel(sides.base, merged);
    resizeLevel(sides.ours, merged - ours.margins);
    resizeLevel(sides.theirs, merged - theirs.margins);
    // Where they cropped and we did not follow, they have no say.
    CellSet uncropped(sides.base.grid.bounds());
    const Margins lost = merged - theirs.margins;
    uncropped.subtract(CellSet(
        CellRect{lost.left, lost.top, sides.base.grid.width - lost.right, sides.base.grid.height - lost.bottom}.clipped(
            sides.base.grid.bounds())));
    sides.theirs.columns.edit(uncropped, [&](Cell cell, Column& column) {
        const ColumnView was = sides.base.columns.at(cell);
        column.assign(was.begin(), was.end());
    });
    sides.base.resized = sides.ours.resized = sides.theirs.resized = record;
    return true;
}

} // namespace cairn
