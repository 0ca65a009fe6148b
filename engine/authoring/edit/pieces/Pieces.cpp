#include "engine/authoring/edit/pieces/Pieces.h"

#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/pieces/PieceNeeds.h"
#include "engine/authoring/edit/terrain/BarrierEdits.h"
#include "engine/authoring/edit/terrain/CellRim.h"
#include "engine/authoring/edit/terrain/Ground.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

#include <map>
#include <stdexcept>

namespace cairn {
namespace {

std::int16_t raisedHeight(int height, int rise) {
    if (std::abs(height + rise) > maxHeight)
        throw std::invalid_argument("a height would be " + std::to_string(height + rise) + ", but each must be from " +
                                    std::to_string(-maxHeight) + " to " + std::to_string(maxHeight));
    return static_cast<std::int16_t>(height + rise);
}

ColumnMap::Edit copyFrom(const Level& source, const Grid& target, const Placement& placement) {
    // Between hexes and squares, a side may become none.
    std::array<int, maxSides> sides{-1, -1, -1, -1, -1, -1};
    for (int side = 0; side < source.grid.sideCount(); ++side)
        sides[side] =
            target.sideTowards(target.cellOf(placement({})), target.cellOf(placement(source.grid.offset(side))));
    return [&source, target, sides, rise = placement.rise, back = placement.inverse()](Cell cell, Column& column) {
        const ColumnView copied = source.columns.at(back.cellOn(source.grid, target, cell));
        if (copied.empty()) return;
        column.assign(copied.begin(), copied.end());
        for (Span& span : column) {
            span.top = raisedHeight(span.top, rise);
            if (span.bottom != bedrock) span.bottom = raisedHeight(span.bottom, rise);
            span.barriers = span.barriers.changed([&](Barrier barrier) {
                barrier.side = sides[barrier.side];
                return barrier.side < 0 ? std::nullopt : std::optional(barrier);
            });
        }
    };
}

void leaveGround(Level& level, const CellSet& cells, const Progress& progress) {
    const auto fill = [ground = groundLeftBy(level, cells)](Cell /*cell*/, Column& column) {
        if (!column.empty()) column = ground;
    };
    level.columns.edit(cells, fill, progress);
}

/// An empty piece that is just large enough for the cells, once they are turned.
TakenPiece frameFor(const Grid& grid, const CellSet& cells, const Placement& turns) {
    CellRect box;
    for (const Cell cell : CellRim(cells).sample(grid.bounds(), 1))
        box = box.united(CellRect::of(turns.cellOn(grid, grid, cell)));
    if (box.empty()) box = CellRect::of({});
    return {Level(resizedGrid(grid, marginsTo(box, grid))),
            turns.then(Placement().pinned(grid.axial({box.left, box.top}), {}))};
}

CellSet cellsOfCopies(const Level& level, const ObjectKeys& keys) {
    CellSet cells;
    for (const PrefabCopy& copy : level.copies)
        if (keys.contains(keyOf(copy))) cells.unite(cellsOfCopy(copy, level.grid));
    return cells;
}

/// A prefab of the level with the same master is the same prefab. One that only has the same name is another.
void adoptPrefabs(Level& level, const std::vector<Prefab>& prefabs, std::vector<PrefabCopy>& copies) {
    std::map<std::string, std::string> names;
    for (Prefab prefab : prefabs) {
        std::string& name = names[prefab.name];
        const Prefab* namesake = findNamed(level.prefabs, prefab.name);
        const auto same = std::ranges::find(level.prefabs, prefab.piece, &Prefab::piece);
        if (namesake && namesake->piece == prefab.piece) {
            name = prefab.name;
        } else if (same != level.prefabs.end()) {
            name = same->name;
        } else {
            name = prefab.name = unusedName(level.prefabs, prefab.name);
            level.prefabs.push_back(withFreeId(level.prefabs, std::move(prefab)));
        }
    }
    for (PrefabCopy& copy : copies)
        if (const auto found = names.find(copy.prefab); found != names.end()) copy.prefab = found->second;
}

/// New ids for a piece's copies, and for their objects the ids by which an update will find them.
std::map<ObjectKey, std::string> idsForCopiesIn(const Level& piece) {
    // Of every master, since a copy may have been stamped from an earlier one.
    ObjectKeys inMasters;
    for (const std::string& master : mastersIn(piece))
        if (const auto read = masterIfSound({{}, master}, piece.grid)) inMasters.merge(allObjectsOf(*read));
    std::map<ObjectKey, std::string> ids;
    for (const PrefabCopy& copy : piece.copies) {
        PrefabCopy pasted;
        ids[keyOf(copy)] = pasted.id = freshId();
        const IdsInCopy before(copy), after(pasted);
        for (const ObjectKey& key : inMasters)
            if (const std::string id = before(key); before.owns(id)) ids[{key.noun, id}] = after(key);
    }
    return ids;
}

} // namespace

CellSet placedCells(const Grid& target, const Grid& source, const CellSet& cells, const Placement& placement,
                    const Progress& progress) {
    CellSet placed;
    std::size_t done = 0;
    cells.forEach([&, total = cells.size()](Cell cell) {
        if (done++ % chunkCells == 0) report(progress, done, total);
        if (const Cell landed = placement.cellOn(target, source, cell); target.contains(landed)) placed.insert(landed);
    });
    return placed;
}

CellSet solidCells(const Level& level, const CellSet& cells) {
    CellSet solid;
    cells.forEach([&](Cell cell) {
        if (!level.columns.at(cell).empty()) solid.insert(cell);
    });
    return solid;
}

void clearColumns(Level& level, const CellSet& cells, const Progress& progress) {
    gatherBarriers(level, cells, lockedLayers(level));
    const auto clear = [](Cell /*cell*/, Column& column) { column.clear(); };
    level.columns.edit(cells, clear, progress);
}

void removePiece(Level& level, const CellSet& cells, const Progress& progress) {
    gatherBarriers(level, cells, lockedLayers(level));
    leaveGround(level, cells, progress);
    removeObjects(level, objectsOn(level, cells).wholly);
}

CellSet moveColumns(Level& level, const CellSet& cells, const Placement& placement, const Progress& progress) {
    gatherBarriers(level, cells, lockedLayers(level));
    const Level before = level;
    const Grid& grid = before.grid;
    CellSet placed = placedCells(grid, grid, cells, placement, stage(progress, 0, 0.4));
    leaveGround(level, cells, stage(progress, 0.4, 0.6));
    level.columns.edit(placed, copyFrom(before, grid, placement), stage(progress, 0.6, 1));
    const ObjectKeys moving = objectsOn(level, cells).wholly;
    moveObjectsOn(level, cells, moving, placement);
    if (!level.copies.empty())
        coverCopies(level, placedCells(grid, grid, solidCells(before, cells), placement), cellsOfCopies(level, moving),
                    moving);
    return placed;
}

int riseOfMove(const Level& level, const CellSet& cells, const Placement& placement) {
    const CellSet solid = solidCells(level, cells);
    Level vacated(level.grid);
    vacated.columns = level.columns;
    vacated.layers = level.layers;
    leaveGround(vacated, cells, {});
    const auto from = groundHeightAt(level, solid);
    const auto to = groundHeightAt(vacated, placedCells(level.grid, level.grid, solid, placement));
    return from && to ? *to - *from : 0;
}

TakenPiece takePiece(const Level& level, const CellSet& cells, const ObjectKeys& keys, const Placement& turns,
                     const Progress& progress) {
    TakenPiece taken = frameFor(level.grid, cells, turns);
    Level& piece = taken.piece;
    piece.columns.edit(placedCells(piece.grid, level.grid, cells, taken.into, stage(progress, 0, 0.4)),
                       copyFrom(level, piece.grid, taken.into), stage(progress, 0.4, 1));
    takeObjects(piece, level, keys, taken.into);
    packNeeds(piece, level);
    if (const auto ground = groundHeightAt(level, solidCells(level, cells))) setFooting(piece, *ground + turns.rise);
    return taken;
}

Level copyPiece(const Level& level, const CellSet& cells, const Progress& progress) {
    Level source = level;
    gatherBarriers(source, cells, 0);
    return takePiece(source, cells, objectsOn(level, cells).wholly, {}, progress).piece;
}

Level copyObjects(const Level& level, const ObjectKeys& keys) {
    ObjectKeys placed = keys;
    std::erase_if(placed, [](const ObjectKey& key) { return key.noun == PrefabCopy::noun; });
    const CellSet cells = cellsUnder(level, placed);
    TakenPiece taken = frameFor(level.grid, cells, {});
    takeObjects(taken.piece, level, placed, taken.into);
    packNeeds(taken.piece, level);
    if (const auto ground = groundHeightAt(level, cells)) setFooting(taken.piece, *ground);
    return std::move(taken.piece);
}

CellSet footprintOf(const Level& piece) {
    CellSet cells = solidCells(piece, CellSet(piece.grid.bounds()));
    if (cells.empty()) cells = cellsUnder(piece, allObjectsOf(piece));
    return cells;
}

int riseOntoGround(const Level& level, const Level& piece, const CellSet& landed) {
    const auto from = footingOf(piece), to = groundHeightAt(level, landed);
    return from && to ? *to - *from : 0;
}

void putColumns(Level& level, const Level& piece, const Placement& placement, const CellSet& cells,
                const Progress& progress) {
    const auto paste = [mapping = adoptNeeds(level, piece),
                        copy = copyFrom(piece, level.grid, placement)](Cell cell, Column& column) {
        copy(cell, column);
        for (Span& span : column)
            span.remap(mapping);
    };
    level.columns.edit(cells, paste, progress);
}

ObjectKeys objectsOfCopies(const Level& level, const ObjectKeys& copies) {
    std::unordered_set<std::string> ids;
    for (const PrefabCopy& copy : level.copies)
        if (copies.contains(keyOf(copy))) ids.insert(copy.objects.begin(), copy.objects.end());
    if (ids.empty()) return {};
    ObjectKeys keys = allObjectsOf(level);
    std::erase_if(keys, [&](const ObjectKey& key) { return key.noun == PrefabCopy::noun || !ids.contains(key.id); });
    return keys;
}

std::size_t coverCopies(Level& level, const CellSet& covered, const CellSet& claimed, const ObjectKeys& spared) {
    ObjectKeys buried;
    for (PrefabCopy& copy : level.copies) {
        if (spared.contains(keyOf(copy))) continue;
        const CellSet own = cellsOfCopy(copy, level.grid);
        CellSet showing = own, kept = own;
        showing.subtract(covered);
        kept.subtract(claimed);
        if (showing.empty() && !own.empty())
            buried.insert(keyOf(copy));
        else if (kept != own)
            copy.cells = placeSetOf(kept);
    }
    const std::size_t count = buried.size();
    buried.merge(objectsOfCopies(level, buried));
    std::erase_if(buried, [&](const ObjectKey& key) { return spared.contains(key); });
    removeObjects(level, buried);
    return count;
}

Pasted pastePiece(Level& level, const Level& piece, const Placement& placement, const Progress& progress) {
    Pasted pasted;
    pasted.cells = placedCells(level.grid, piece.grid, solidCells(piece, CellSet(piece.grid.bounds())), placement,
                               stage(progress, 0, 0.5));
    Level arriving(level.grid);
    arriving.kinds = piece.kinds;
    takeObjects(arriving, piece, allObjectsOf(piece), placement);
    pasted.objectsOffMap = dropObjectsOffMap(arriving);
    const auto idFor = [known = idsForCopiesIn(piece)](const ObjectKey& key) {
        const auto found = known.find(key);
        return found == known.end() ? freshId() : found->second;
    };
    changeIds(arriving, idFor, level.kinds);
    pasted.objects = allObjectsOf(arriving);
    if (pasted.cells.empty() && pasted.objects.empty()) return pasted;

    putColumns(level, piece, placement, pasted.cells, stage(progress, 0.5, 1));
    pasted.copiesReplaced = coverCopies(level, pasted.cells, cellsOfCopies(arriving, pasted.objects));
    adoptPrefabs(level, piece.prefabs, arriving.copies);
    putObjects(level, std::move(arriving));
    keepEarlierMasters(level, {&piece});
    return pasted;
}

} // namespace cairn
