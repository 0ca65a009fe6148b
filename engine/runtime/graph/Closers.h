#pragma once

#include "engine/runtime/graph/LayerMask.h"

#include <vector>

namespace cairn {

/// The layers whose closing takes away a node or an edge that does not carry them: a door in a thin wall, what a leap
/// passes over, or what lies under a large body or too near a wide one. The bake works them out, so that a query needs
/// no rules.
struct Closers {
    LayerMask any = 0;                   ///< each of these is enough
    std::vector<LayerMask> jointly = {}; ///< and so is each of these sets, once all of it is closed

    /// A page stores `any` and then the sets, with this bit in each that another follows.
    static constexpr LayerMask more = LayerMask{1} << 63;

    static bool close(const LayerMask* stored, LayerMask closed) {
        if ((*stored & closed & ~more) != 0) return true;
        while ((*stored & more) != 0)
            if ((*++stored & ~closed & ~more) == 0) return true;
        return false;
    }

    /// Calls `visit` with each set of layers that is enough.
    template <class Visit>
    static void forEachSet(const LayerMask* stored, Visit visit) {
        forEachLayerBit(*stored & ~more, [&](int bit) { visit(LayerMask{1} << bit); });
        while ((*stored & more) != 0)
            visit(*++stored & ~more);
    }

    auto operator<=>(const Closers&) const = default;
};

} // namespace cairn
