#pragma once

// Levels in which everything carries a tag that no edit changes, so that a test can follow it without trusting its id.

#include "engine/authoring/level/Level.h"
#include "tests/support/RandomLevel.h"

namespace cairn::test {

/// From a thing's tag, or a cell as it was before any resize, and one of its traits, to a value. What is not there has
/// no entry.
using Facts = std::map<std::pair<std::string, std::string>, std::string>;

Facts factsOf(const Level& level);
/// Whether one of the level's conflicts is about the thing with this tag, or about this cell.
bool isInConflict(const Level& level, const std::string& subject);

struct EditScope {
    bool definitions = true;
    bool agents = true;
    bool map = true; ///< cells and objects
    bool size = true;
};

/// Adds, deletes, renames, reorders and changes things. Names and keys come from a small stock, so they are used again.
class RandomEditor {
public:
    explicit RandomEditor(int seed) : random_(seed) {}

    Level start();
    Level edited(Level level, EditScope scope);

private:
    std::string nextTag();
    std::string anyName();
    Place anyPlace(const Level& level);
    template <class Item>
    std::size_t anyOf(const std::vector<Item>& items) {
        return random_.between(0, static_cast<int>(items.size()) - 1);
    }

    void editLayers(Level& level, int what);
    void editAgents(Level& level, int what);
    void editKinds(Level& level, int what);
    void editObjects(Level& level, int what);
    void editCell(Level& level);

    Random random_;
    int tags_ = 0;
};

} // namespace cairn::test
