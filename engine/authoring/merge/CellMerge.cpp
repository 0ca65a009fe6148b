#include "engine/authoring/merge/CellMerge.h"

#include "engine/authoring/levelfile/RowText.h"
#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {
namespace {

bool spansStack(const Column& column) {
    for (std::size_t floor = 0; floor < column.size(); ++floor)
        if (column[floor].bottom >= column[floor].top || (floor > 0 && column[floor].bottom <= column[floor - 1].top))
            return false;
    return std::ssize(column) <= maxFloors;
}

LayerMask combinedBits(LayerMask base, LayerMask ours, LayerMask theirs) {
    return base ^ ((base ^ ours) | (base ^ theirs));
}

/// Each barrier comes or goes as either side says.
Barriers combinedBarriers(Barriers base, Barriers ours, Barriers theirs) {
    if (mergeValue(base, ours, theirs)) return ours;
    Barriers::Sides merged;
    for (const auto way : {&Barriers::Sides::twoWay, &Barriers::Sides::oneWay})
        for (int side = 0; side < maxSides; ++side)
            (merged.*way)[side] =
                combinedBits((base.sides().*way)[side], (ours.sides().*way)[side], (theirs.sides().*way)[side]);
    return Barriers(merged);
}

std::optional<Column> combinedColumn(ColumnView base, ColumnView ours, ColumnView theirs) {
    const std::vector<int> inOurs = matchFloors(base, ours);
    const std::vector<int> inTheirs = matchFloors(base, theirs);
    Column merged;
    for (std::size_t floor = 0; floor < base.size(); ++floor) {
        const Span& was = base[floor];
        Span span = inOurs[floor] < 0 ? was : ours[inOurs[floor]];
        const Span& other = inTheirs[floor] < 0 ? was : theirs[inTheirs[floor]];
        if (inOurs[floor] < 0 || inTheirs[floor] < 0) {
            if (span != was || other != was) return std::nullopt;
            continue;
        }
        if (!mergeValue(was.bottom, span.bottom, other.bottom) || !mergeValue(was.top, span.top, other.top))
            return std::nullopt;
        // One side's paint would hide the other's.
        const LayerMask added = span.layers & ~was.layers, otherAdded = other.layers & ~was.layers;
        if ((added & ~otherAdded) != 0 && (otherAdded & ~added) != 0) return std::nullopt;
        span.layers = combinedBits(was.layers, span.layers, other.layers);
        span.barriers = combinedBarriers(was.barriers, span.barriers, other.barriers);
        merged.push_back(span);
    }
    const auto addNew = [&](ColumnView side, const std::vector<int>& matched) {
        for (int floor = 0; floor < std::ssize(side); ++floor)
            if (std::ranges::count(matched, floor) == 0 && std::ranges::count(merged, side[floor]) == 0)
                merged.push_back(side[floor]);
    };
    addNew(ours, inOurs);
    addNew(theirs, inTheirs);
    std::ranges::sort(merged, {}, &Span::top);
    if (!spansStack(merged)) return std::nullopt;
    return merged;
}

Conflict conflictOver(const CellSet& cells, const ColumnMap& theirs) {
    Conflict conflict{"both sides changed " + cellsText(cells)};
    cells.forEach([&](Cell cell) { appendCell(conflict.cells, cell, theirs.at(cell)); });
    conflict.place = Place{conflict.cells.front().first.x, conflict.cells.front().first.y};
    if (cells.size() == 1) conflict.theirs = std::exchange(conflict.cells, {}).front().column;
    return conflict;
}

} // namespace

void appendCell(std::vector<CellRun>& runs, Cell cell, ColumnView column) {
    CellRun run{cell, 1, {}};
    appendColumnText(run.column, column);
    CellRun* last = runs.empty() ? nullptr : &runs.back();
    if (last && last->column == run.column && Cell{last->first.x + last->count, last->first.y} == cell)
        ++last->count;
    else
        runs.push_back(std::move(run));
}

void mergeCells(const ColumnMap& base, ColumnMap& ours, const ColumnMap& theirs, const CellSet& disputed,
                std::vector<Conflict>& conflicts) {
    CellSet changed = theirs.cellsUnlike(base), clashing;
    changed.unite(disputed);
    ours.edit(changed, [&](Cell cell, Column& column) {
        const ColumnView other = theirs.at(cell);
        if (std::ranges::equal(column, other)) return;
        const bool undisputed = !disputed.contains(cell);
        if (undisputed && std::ranges::equal(column, base.at(cell)))
            column.assign(other.begin(), other.end());
        else if (auto combined = undisputed ? combinedColumn(base.at(cell), column, other) : std::nullopt)
            column = std::move(*combined);
        else
            clashing.insert(cell);
    });
    for (const CellSet& patch : patchesOf(clashing, mostListedPatches))
        conflicts.push_back(conflictOver(patch, theirs));
}

} // namespace cairn
