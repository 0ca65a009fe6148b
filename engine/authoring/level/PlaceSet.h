#pragma once

#include "engine/runtime/grid/Cell.h"

#include <memory>
#include <span>
#include <vector>

namespace cairn {

/// In all the sets of a level together: the cells of the largest map.
inline constexpr std::size_t mostPlacesInSets = std::size_t{1} << 24;

/// Places from one cell rightwards, all with the same height or with none.
struct PlaceRun {
    Place first;
    int count = 1;

    bool operator==(const PlaceRun&) const = default;
};

/// Any number of places, held as runs. Copies share them, so a large area does not make each undo step large.
class PlaceSet {
public:
    using Packed = Place; ///< for `forEachValue`

    PlaceSet() = default;
    /// They may overlap, and come in any order.
    explicit PlaceSet(std::vector<PlaceRun> runs);
    static PlaceSet of(std::span<const Place> places);

    /// By row, then by height, then from the left. None touches the next.
    std::span<const PlaceRun> runs() const { return runs_ ? std::span(*runs_) : std::span<const PlaceRun>(); }
    bool empty() const { return runs().empty(); }
    std::size_t size() const;

    template <class Visit>
    void forEach(Visit&& visit) const {
        for (const PlaceRun& run : runs())
            for (int step = 0; step < run.count; ++step) {
                const Place place{run.first.x + step, run.first.y, run.first.z};
                visit(place);
            }
    }

    /// `visit` may change each place.
    template <class Visit>
    void forEach(Visit&& visit) {
        std::vector<PlaceRun> changed;
        std::as_const(*this).forEach([&](Place place) {
            visit(place);
            append(changed, {place});
        });
        if (!std::ranges::equal(changed, runs())) *this = PlaceSet(std::move(changed));
    }

    bool operator==(const PlaceSet& other) const {
        return runs_ == other.runs_ || std::ranges::equal(runs(), other.runs());
    }

private:
    /// Lengthens the last run where this one goes on from it.
    static void append(std::vector<PlaceRun>& runs, const PlaceRun& run);

    std::shared_ptr<const std::vector<PlaceRun>> runs_;
};

} // namespace cairn
