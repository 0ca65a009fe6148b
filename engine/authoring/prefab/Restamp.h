#pragma once

// What copies would be like, had nobody changed them since they were stamped from one master or another.

#include "engine/authoring/edit/pieces/Pieces.h"

#include <map>

namespace cairn {

struct ReadyMaster {
    ReadyMaster(const std::string& text, Level read);

    /// Those of the level's cells that it covers under this copy.
    CellSet cellsUnder(const PrefabCopy& copy, const Grid& grid) const;

    Level piece;
    CellSet cells;
    ObjectKeys objects;
    std::string digest;
};

/// Reads each of a level's masters once. The level must stay as it is meanwhile.
class Masters {
public:
    explicit Masters(const Level& level);

    /// Null if the copy's prefab is missing or damaged, and `problems` then says so.
    const ReadyMaster* current(const PrefabCopy& copy);
    /// The one that the copy was stamped from. Null if the level has lost it.
    const ReadyMaster* stamped(const PrefabCopy& copy);
    const std::set<std::string>& problems() const { return problems_; }

private:
    const ReadyMaster* read(const std::string& digest, const std::string& name);

    const Level& level_;
    std::map<std::string, std::string> digests_; ///< by a prefab's name
    std::map<std::string, std::string> pieces_;  ///< by digest
    std::map<std::string, std::optional<ReadyMaster>> read_;
    std::set<std::string> problems_;
};

/// Stamps any number of copies over a level, in time that follows their size.
class Restamp {
public:
    explicit Restamp(Level level) : level_(std::move(level)) {}

    Level& level() { return level_; }
    void putCells(const PrefabCopy& copy, const ReadyMaster& master, const CellSet& cells);
    /// Returns the keys that the master's objects have in this copy, but for those that would lie off the map.
    ObjectKeys addObjects(const PrefabCopy& copy, const ReadyMaster& master);
    /// An object that is there already keeps the number in its name. Those in `spared` stay as they are.
    Level finish(const ObjectKeys& spared = {});

private:
    Level level_;
    Level arriving_;
};

/// The cells of all its copies.
CellSet cellsOfAllCopies(const Level& level);
/// A copy's own cells, and any other that its master covers and no copy has `taken`, as after the map has grown.
CellSet siteOf(const PrefabCopy& copy, const ReadyMaster& master, const Grid& grid, const CellSet& taken);
/// Hands the walls on the border to the cells, but leaves a neighbouring copy its own.
void gatherOwnBarriers(Level& level, const CellSet& cells);
/// The objects wholly on the cells, but for those that came with another copy than `owner`.
ObjectKeys ownObjectsOn(const Level& level, const CellSet& cells, const std::string& owner);
std::vector<std::string> idsIn(const ObjectKeys& keys);
/// Throws `std::invalid_argument` if there is none.
const PrefabCopy& copyWithId(const Level& level, const std::string& id);

} // namespace cairn
