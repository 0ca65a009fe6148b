#pragma once

#include "engine/authoring/edit/pieces/PlacedObjects.h"

namespace cairn {

// Edits of whole columns and what lies on them. A piece is a small level. Wherever it lands, its empty columns let the
// map show through. Whatever would rise or sink past the limits of height throws `std::invalid_argument`.

/// Where the cells land on the target's map. Those that miss it are left out.
CellSet placedCells(const Grid& target, const Grid& source, const CellSet& cells, const Placement& placement,
                    const Progress& progress = {});
/// Those of the cells whose columns are not empty.
CellSet solidCells(const Level& level, const CellSet& cells);

/// Leaves the void, and the objects.
void clearColumns(Level& level, const CellSet& cells, const Progress& progress = {});
/// Leaves the ground that is round them, and removes the objects that lie wholly on them.
void removePiece(Level& level, const CellSet& cells, const Progress& progress = {});
/// Leaves ground behind, and takes objects along as `moveObjectsOn` does. Returns where the cells are now.
CellSet moveColumns(Level& level, const CellSet& cells, const Placement& placement, const Progress& progress = {});
/// How far a move must rise for the cells to stand on the ground where they land.
int riseOfMove(const Level& level, const CellSet& cells, const Placement& placement);

/// These columns, the objects that lie wholly on them, and all that those need. There must be at least one cell.
Level copyPiece(const Level& level, const CellSet& cells, const Progress& progress = {});
/// A piece with no columns.
Level copyObjects(const Level& level, const ObjectKeys& keys);

struct TakenPiece {
    Level piece;
    Placement into; ///< from the level onto the piece
};
/// These columns and objects, turned and raised as `turns` says. Walls held by the cells outside stay behind.
TakenPiece takePiece(const Level& level, const CellSet& cells, const ObjectKeys& keys, const Placement& turns,
                     const Progress& progress = {});

/// The cells of a piece that meet the ground: its columns, or else those under its objects.
CellSet footprintOf(const Level& piece);
/// How far a piece must rise to stand on the ground where its footprint has `landed`.
int riseOntoGround(const Level& level, const Level& piece, const CellSet& landed);

struct Pasted {
    CellSet cells;
    ObjectKeys objects;
    std::size_t objectsOffMap = 0;  ///< which were left out
    std::size_t copiesReplaced = 0; ///< of prefabs: those that were covered whole, and went with their objects
};

/// Gives the objects new ids and unique names, and adds what they need (see `adoptNeeds`). A prefab's copy stays one.
Pasted pastePiece(Level& level, const Level& piece, const Placement& placement, const Progress& progress = {});

// The steps of a paste, for stamping prefabs.

/// Writes a piece's columns into these cells of the level.
void putColumns(Level& level, const Level& piece, const Placement& placement, const CellSet& cells,
                const Progress& progress = {});
/// Makes way for what has `covered` some cells, of which new copies of prefabs have `claimed` some: no two copies share
/// a cell. Returns how many copies were covered whole, and removed with their objects. Those in `spared` stay.
std::size_t coverCopies(Level& level, const CellSet& covered, const CellSet& claimed, const ObjectKeys& spared = {});
/// The objects that came with these copies.
ObjectKeys objectsOfCopies(const Level& level, const ObjectKeys& copies);

} // namespace cairn
