#pragma once

// Which objects the pointer means. Only those that are drawn can be picked.

#include "editor/features/objects/ObjectChoice.h"
#include "editor/framework/tools/Tool.h"

namespace cairn {

struct ObjectGrip {
    ObjectKey object;
    std::optional<std::size_t> end = {}; ///< of `ObjectPlaces::endsOf`; nothing for its line or its cells
    Spot spot = {};                      ///< of that end
};

/// The likeliest first: ends, then lines, then cells, and of each the selected object.
std::vector<ObjectGrip> gripsAt(const ObjectChoice& choice, const Pointer& pointer);

/// Those with an end in the box between two corners, and the areas and copies that lie wholly in it.
ObjectKeys objectsInBox(const ObjectChoice& choice, Point corner, Point opposite);

} // namespace cairn
