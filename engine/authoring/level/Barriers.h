#pragma once

#include "engine/runtime/graph/LayerMask.h"
#include "engine/runtime/grid/Grid.h"

namespace cairn {

inline constexpr std::size_t maxBarriers = 16'000'000; ///< in one level

/// A thin wall, fence, window or door: a layer on one side of a surface, from its top to its ceiling.
struct Barrier {
    int side = 0;
    char key = 'a';      ///< of its layer
    bool oneWay = false; ///< it acts only on moves out of its own surface

    auto operator<=>(const Barrier&) const = default;
};

/// The barriers of one surface. Equal sets are kept once for the life of the process and this only numbers them, so a
/// span stays small and plain, and whatever copies, compares or undoes spans takes their barriers along.
class Barriers {
public:
    /// The layers on each side.
    struct Sides {
        std::array<LayerMask, maxSides> twoWay{};
        std::array<LayerMask, maxSides> oneWay{};

        LayerMask on(int side) const { return twoWay[side] | oneWay[side]; }
        void add(Barrier barrier) { (barrier.oneWay ? oneWay : twoWay)[barrier.side] |= layerMask(barrier.key); }
        bool operator==(const Sides&) const = default;
    };

    Barriers() = default;
    explicit Barriers(const Sides& sides);

    bool empty() const { return number_ == 0; }
    const Sides& sides() const { return entry().sides; }
    LayerMask layers() const { return empty() ? 0 : entry().layers; }
    /// A bit for each side that has any.
    unsigned usedSides() const { return empty() ? 0 : entry().usedSides; }
    std::size_t count() const { return empty() ? 0 : entry().count; }

    Barriers with(Barrier barrier) const;
    Barriers without(int side, LayerMask layers) const;
    /// `change` gives what each barrier becomes, or nothing.
    template <class Change>
    Barriers changed(Change change) const {
        if (empty()) return {};
        Sides result;
        forEach([&](Barrier barrier) {
            if (const std::optional<Barrier> now = change(barrier)) result.add(*now);
        });
        return Barriers(result);
    }

    /// Side by side.
    template <class Visit>
    void forEach(Visit visit) const {
        for (unsigned left = usedSides(); left != 0; left &= left - 1) {
            const int side = std::countr_zero(left);
            forEachLayerBit(sides().twoWay[side], [&](int bit) { visit(Barrier{side, layerKey(bit), false}); });
            forEachLayerBit(sides().oneWay[side], [&](int bit) { visit(Barrier{side, layerKey(bit), true}); });
        }
    }

    bool operator==(const Barriers&) const = default;

private:
    struct Entry {
        Sides sides;
        LayerMask layers = 0;
        unsigned usedSides = 0;
        unsigned count = 0;
    };
    class Store;

    const Entry& entry() const;

    std::uint32_t number_ = 0;
};

} // namespace cairn
