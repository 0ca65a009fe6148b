#pragma once

#include "editor/headless/import/WallShapes.h"

namespace cairn {

/// Turns a source's shapes into its areas. Those past what a level can hold are left out, with a note.
class AreaShapes {
public:
    /// The source has its grid.
    explicit AreaShapes(Source& source) : source_(&source) {}

    /// The shape is in the grid's units. The area gets the cells whose centres are inside it, or if there are none the
    /// cell at its middle. False if it is left out.
    bool add(Area area, const WallShape& shape);

private:
    bool isFull() const;

    Source* source_;
    std::size_t cells_ = 0;
    double rowsCrossed_ = 0; ///< by all outlines, which is what the work follows
};

/// The source's areas, each kept to the level's ground. One that has none is left out, with a note.
std::vector<Area> groundedAreas(const Source& source, const Level& level, std::vector<std::string>& notes);

} // namespace cairn
