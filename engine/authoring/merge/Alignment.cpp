#include "engine/authoring/merge/Alignment.h"

#include "engine/authoring/edit/definitions/ListEdits.h"

namespace cairn {
namespace {

constexpr std::size_t clearLead = 3; ///< every other offset must leave this many times as many cells unexplained

/// Tries the ways in which one map can lie in another, within a bound on the work.
class OffsetSearch {
public:
    OffsetSearch(const Level& earlier, const Level& later) : earlier_(earlier), later_(later) {}

    std::optional<Cell> clearlyBest(std::size_t mostChanged) {
        for (std::size_t allowed = 0; allowed <= mostChanged; allowed = std::max<std::size_t>(1, 2 * allowed)) {
            const std::vector<Cell> found = fitting(allowed);
            if (cellsLeft_ < 0 || found.size() > 1) break;
            if (found.empty()) continue;
            if ((allowed > 0 && fitting(clearLead * allowed).size() != 1) || cellsLeft_ < 0) break;
            return found.front();
        }
        return std::nullopt;
    }

    bool fits(Cell offset, std::size_t allowed) {
        const Grid& grid = earlier_.grid;
        if (grid.isHex() && ((grid.shiftsRows() ? offset.y : offset.x) % 2 != 0) != (grid.shape != later_.grid.shape))
            return false;
        const CellRect shared =
            CellRect{offset.x, offset.y, offset.x + grid.width, offset.y + grid.height}.clipped(later_.grid.bounds());
        if (shared.area() * 2 < grid.bounds().clipped(later_.grid.bounds()).area()) return false;
        std::size_t differing = 0;
        for (int y = shared.top; y < shared.bottom; ++y)
            for (int x = shared.left; x < shared.right; ++x) {
                --cellsLeft_;
                if (!std::ranges::equal(later_.columns.at({x, y}), earlier_.columns.at({x - offset.x, y - offset.y})) &&
                    ++differing > allowed)
                    return false;
            }
        return true;
    }

private:
    /// Up to two offsets at which no more than `allowed` cells differ.
    std::vector<Cell> fitting(std::size_t allowed) {
        const int wider = later_.grid.width - earlier_.grid.width;
        const int taller = later_.grid.height - earlier_.grid.height;
        std::vector<Cell> found;
        for (int y = std::min(0, taller); y <= std::max(0, taller); ++y)
            for (int x = std::min(0, wider); x <= std::max(0, wider) && found.size() < 2 && cellsLeft_ >= 0; ++x)
                if (fits({x, y}, allowed)) found.push_back({x, y});
        return found;
    }

    const Level& earlier_;
    const Level& later_;
    std::int64_t cellsLeft_ = 400'000'000;
};

/// How far more than half of the markers that both levels have were moved.
std::optional<Cell> moveOfMarkers(const Level& earlier, const Level& later) {
    const ByIdentity inEarlier(earlier.markers);
    std::map<Cell, std::size_t> votes;
    std::size_t voters = 0;
    for (const Marker& marker : later.markers) {
        const Marker* was = inEarlier.like(marker);
        if (!was || !earlier.grid.contains(was->place.cell()) || !later.grid.contains(marker.place.cell())) continue;
        ++votes[{marker.place.x - was->place.x, marker.place.y - was->place.y}];
        ++voters;
    }
    for (const auto& [move, count] : votes)
        if (2 * count > voters) return move;
    return std::nullopt;
}

} // namespace

std::vector<std::string> adoptLayerKeys(Level& level, std::vector<Layer>& known) {
    std::vector<std::string> lost;
    const auto isNew = [&](const Layer& layer) { return !findById(known, layer.id); };
    while (known.size() + std::ranges::count_if(level.layers, isNew) > maxLayers) {
        const auto last = std::find_if(level.layers.rbegin(), level.layers.rend(), isNew);
        lost.push_back(last->name);
        removeLayer(level, level.layers.rend() - last - 1);
    }
    LayerMask taken = 0;
    for (const Layer& layer : known)
        taken |= layerMask(layer.key);
    const LayerMask own = level.allLayers();
    LayerMapping becomes{};
    for (Layer& layer : level.layers) {
        const char old = layer.key;
        if (const Layer* same = findById(known, layer.id)) {
            layer.key = same->key;
        } else {
            const int spare = std::countr_one(taken | own); // leaves its other layers their keys
            if ((taken & layerMask(old)) != 0) layer.key = layerKey(spare < maxLayers ? spare : std::countr_one(taken));
            taken |= layerMask(layer.key);
            known.push_back(layer);
        }
        becomes[layerBit(old)] = layerMask(layer.key);
    }
    remapLayers(level, becomes);
    return lost;
}

std::optional<Margins> marginsBetween(const Level& earlier, const Level& later) {
    OffsetSearch search(earlier, later);
    const std::size_t mostChanged = earlier.grid.bounds().clipped(later.grid.bounds()).area() / 4;
    const std::optional<Cell> moved = moveOfMarkers(earlier, later);
    std::optional<Cell> at;
    if (sameSize(earlier, later)) {
        // Then most likely nothing was resized.
        const std::size_t changed = moved && *moved != Cell{} ? later.columns.cellsUnlike(earlier.columns).size() : 0;
        at = changed >= clearLead && search.fits(*moved, std::min(mostChanged, changed / clearLead)) ? *moved : Cell{};
    } else {
        at = search.clearlyBest(mostChanged);
        if (!at && moved && search.fits(*moved, mostChanged)) at = moved;
    }
    if (!at) return std::nullopt;
    return marginsFor(earlier.grid, later.grid, *at);
}

std::optional<Margins> marginsSince(const Level& earlier, const Level& later) {
    const Margins recorded = later.resized - earlier.resized;
    if (marginsFor(earlier.grid, later.grid, {recorded.left, recorded.top}) == recorded) return recorded;
    return marginsBetween(earlier, later);
}

std::vector<int> matchFloors(ColumnView earlier, ColumnView later) {
    std::vector<int> match(earlier.size(), -1);
    const auto pairUp = [&](auto alike) {
        for (int from = 0; from < std::ssize(earlier); ++from)
            for (int to = 0; to < std::ssize(later) && match[from] < 0; ++to)
                if (std::ranges::count(match, to) == 0 && alike(from, to)) match[from] = to;
    };
    pairUp([&](int from, int to) { return earlier[from].top == later[to].top; });
    pairUp([&](int from, int to) { return earlier[from].bottom == later[to].bottom; });
    pairUp(
        [&](int from, int to) { return earlier[from].bottom < later[to].top && later[to].bottom < earlier[from].top; });
    // A deck that was moved clear of where it was.
    pairUp([&](int from, int to) { return from == to && earlier.size() == later.size(); });
    return match;
}

} // namespace cairn
