#include "engine/authoring/merge/Alignment.h"

#include "engine/authoring/edit/ListEdits.h"

namespace cairn {
namespace {

/// Tries the ways in which one map can lie in another, within a bound on the work.
class OffsetSearch {
public:
    OffsetSearch(const Level& earlier, const Level& later) : earlier_(earlier), later_(later) {}

    /// Up to two offsets at which no more than `allowed` cells differ.
    std::vector<Cell> fitting(std::size_t allowed) {
        const Grid& grid = earlier_.grid;
        const int wider = later_.grid.width - grid.width;
        const int taller = later_.grid.height - grid.height;
        const bool swapped = grid.shape != later_.grid.shape;
        std::vector<Cell> found;
        for (int y = std::min(0, taller); y <= std::max(0, taller); ++y)
            for (int x = std::min(0, wider); x <= std::max(0, wider) && found.size() < 2; ++x) {
                if (grid.isHex() && ((grid.shiftsRows() ? y : x) % 2 != 0) != swapped) continue;
                if (fits({x, y}, allowed)) found.push_back({x, y});
            }
        return found;
    }
    bool gaveUp() const { return cellsLeft_ < 0; }

private:
    bool fits(Cell offset, std::size_t allowed) {
        const CellRect shared =
            CellRect{offset.x, offset.y, offset.x + earlier_.grid.width, offset.y + earlier_.grid.height}.clipped(
                later_.grid.bounds());
        std::size_t differing = 0;
        for (int y = shared.top; y < shared.bottom; ++y)
            for (int x = shared.left; x < shared.right; ++x) {
                if (--cellsLeft_ < 0) return false;
                if (!std::ranges::equal(later_.columns.at({x, y}), earlier_.columns.at({x - offset.x, y - offset.y})) &&
                    ++differing > allowed)
                    return false;
            }
        return true;
    }

    const Level& earlier_;
    const Level& later_;
    std::int64_t cellsLeft_ = 400'000'000;
};

} // namespace

const Layer* sameLayer(const Layer& layer, const Level& earlier, const Level& later) {
    if (const Layer* named = findNamed(later.layers, layer.name)) return named;
    const Layer* keyed = later.terrainOf(layerMask(layer.key));
    return keyed && !findNamed(earlier.layers, keyed->name) ? keyed : nullptr;
}

void renameLayerEverywhere(Level& level, const std::string& from, const std::string& to) {
    renameLayerReferences(level, from, to);
    if (Layer* layer = findNamed(level.layers, from)) layer->name = to;
}

std::vector<std::string> adoptLayerKeys(Level& level, std::vector<Layer>& known) {
    LayerMask taken = 0;
    for (const Layer& layer : known)
        taken |= layerMask(layer.key);
    LayerMapping becomes{};
    std::vector<std::string> lost;
    bool changed = false;
    for (Layer& layer : level.layers) {
        const char old = layer.key;
        if (const Layer* same = findNamed(known, layer.name)) {
            layer.key = same->key;
        } else if (known.size() == maxLayers) {
            lost.push_back(layer.name);
            layer.key = 0;
        } else {
            if ((taken & layerMask(old)) != 0) layer.key = layerKey(std::countr_one(taken));
            taken |= layerMask(layer.key);
            known.push_back(layer);
        }
        becomes[layerBit(old)] = layerMask(layer.key);
        changed = changed || layer.key != old;
    }
    std::erase_if(level.layers, [](const Layer& layer) { return layer.key == 0; });
    for (const std::string& name : lost)
        renameLayerReferences(level, name, {});
    if (changed)
        level.columns.edit(CellSet(level.grid.bounds()), [&](Cell, Column& column) {
            for (Span& span : column)
                span.remap(becomes);
        });
    return lost;
}

std::optional<Margins> marginsBetween(const Level& earlier, const Level& later) {
    if (sameSize(earlier, later)) return Margins{};
    constexpr std::size_t clearLead = 3; // every other offset must leave this many times as many cells unexplained
    OffsetSearch search(earlier, later);
    const std::size_t shared = earlier.grid.bounds().clipped(later.grid.bounds()).area();
    for (std::size_t allowed = 0; allowed <= shared / 4; allowed = std::max<std::size_t>(1, 2 * allowed)) {
        const std::vector<Cell> found = search.fitting(allowed);
        if (search.gaveUp() || found.size() > 1) break;
        if (found.empty()) continue;
        if ((allowed > 0 && search.fitting(clearLead * allowed).size() != 1) || search.gaveUp()) break;
        const Cell at = found.front();
        return Margins{at.x, at.y, later.grid.width - earlier.grid.width - at.x,
                       later.grid.height - earlier.grid.height - at.y};
    }
    return std::nullopt;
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
