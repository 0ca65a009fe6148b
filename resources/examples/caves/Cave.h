#pragma once

#include <cairn/LevelBuilder.h>

#include <optional>
#include <set>

namespace caves {

/// The game's own map of rock and floor, and a Cairn level that is kept in step with it.
class Cave {
public:
    /// Grows chambers from noise. They are not joined.
    Cave(int width, int height, unsigned seed);

    cairn::LevelBuilder& level() { return level_; }
    /// Clears a passage with one bend.
    void dig(cairn::Cell from, cairn::Cell to);
    /// The fewest steps between two cells, found without Cairn.
    std::optional<int> stepsBetween(cairn::Cell from, cairn::Cell to) const;
    void print(const std::vector<cairn::Waypoint>& path) const;

private:
    void clear(cairn::Cell cell);

    cairn::LevelBuilder level_;
    std::set<cairn::Cell> floor_;
};

} // namespace caves
