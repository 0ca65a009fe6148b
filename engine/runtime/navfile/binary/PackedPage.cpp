#include "engine/runtime/navfile/binary/PackedPage.h"

#include "engine/runtime/support/Damage.h"

#include <bit>
#include <map>

namespace cairn {
namespace {

enum PageExtra : std::uint8_t { HasNodeClosers = 1, HasEdgeClosers = 2, HasUndersides = 4 };

constexpr std::uint64_t anyPlaneNumber = std::uint64_t{1} << 32;

void packMasks(std::string& bytes, std::span<const LayerMask> masks) {
    packNumber(bytes, masks.size());
    for (const LayerMask mask : masks)
        packNumber(bytes, mask);
}

std::vector<LayerMask> unpackMasks(NumberReader& in) {
    std::vector<LayerMask> masks(in.count());
    for (LayerMask& mask : masks)
        mask = in.number();
    return masks;
}

/// A ground is a surface without its penalty, which the blur would make different in every cell.
void packGrounds(std::string& bytes, const NavPage& page) {
    std::map<std::array<std::uint32_t, 4>, std::uint32_t> numberOf;
    std::string grounds;
    PagePlane plane;
    for (std::size_t cell = 0; cell < chunkCells; ++cell) {
        const NavSurface& surface = page.surface(cell);
        const auto isLike = [&](std::size_t other) {
            const NavSurface& known = page.surface(other);
            return known.gap == surface.gap && known.layerSet == surface.layerSet && known.footing == surface.footing;
        };
        if (const std::size_t back = cell > 0 && isLike(cell - 1)                    ? 1
                                     : cell >= chunkSide && isLike(cell - chunkSide) ? chunkSide
                                                                                     : 0;
            back > 0) {
            plane[cell] = plane[cell - back];
            continue;
        }
        const std::array<std::uint32_t, 4> ground{foldSign(surface.gap.top), foldSign(sky - surface.gap.ceiling),
                                                  surface.layerSet, static_cast<std::uint32_t>(surface.footing)};
        const auto [entry, added] = numberOf.try_emplace(ground, static_cast<std::uint32_t>(numberOf.size()));
        plane[cell] = entry->second;
        for (std::size_t field = 0; added && field < ground.size(); ++field)
            packNumber(grounds, ground[field]);
    }
    packNumber(bytes, numberOf.size());
    packPlane(bytes += grounds, plane);
}

std::vector<NavSurface> unpackGrounds(NumberReader& in, PagePlane& plane) {
    std::vector<NavSurface> grounds(in.below(chunkCells + 1, "a page has more surfaces than cells"));
    for (NavSurface& ground : grounds) {
        ground.gap.top = static_cast<std::int16_t>(in.signedNumber());
        ground.gap.ceiling = static_cast<std::int16_t>(std::int64_t{sky} - in.signedNumber());
        ground.layerSet = static_cast<std::uint16_t>(in.below(chunkCells + 1, "a surface's layers are out of range"));
        ground.footing = static_cast<Footing>(in.below(256, "a surface has an unknown footing"));
    }
    in.plane(plane, grounds.size(), "a cell's surface is out of range");
    return grounds;
}

// A penalty is stored as its difference from left + above - above left, which is 0 on even ground and along a blurred
// border. Where nobody stands, the prediction itself is carried on.

void packPenalties(std::string& bytes, const NavPage& page) {
    PagePlane differences;
    std::array<std::uint32_t, chunkSide> above{};
    for (std::size_t row = 0; row < chunkCells; row += chunkSide) {
        std::uint32_t rise = 0;
        for (std::size_t x = 0; x < chunkSide; ++x) {
            const NavSurface& surface = page.surface(row + x);
            const std::uint32_t difference =
                surface.footing == Footing::Stands ? static_cast<std::uint32_t>(surface.penalty) - above[x] - rise : 0;
            differences[row + x] = foldSign(static_cast<std::int32_t>(difference));
            above[x] += rise += difference;
        }
    }
    packPlane(bytes, differences);
}

void unpackPenalties(NumberReader& in, PagePlane& plane) {
    in.plane(plane, anyPlaneNumber, "a penalty is out of range");
    std::array<std::uint32_t, chunkSide> above{};
    for (std::size_t row = 0; row < chunkCells; row += chunkSide) {
        std::uint32_t rise = 0;
        for (std::size_t x = 0; x < chunkSide; ++x)
            plane[row + x] = above[x] += rise += static_cast<std::uint32_t>(unfoldSign(plane[row + x]));
    }
}

/// Turns `plane` from each cell's ground into its surface, which equal cells share.
std::vector<NavSurface> sharedSurfaces(std::span<const NavSurface> grounds, const PagePlane& penalties,
                                       PagePlane& plane) {
    constexpr int slotBits = 2 * chunkShift + 1;
    std::array<std::uint16_t, 1 << slotBits> slots{}; // an index into `keys` plus one, by open addressing
    std::array<std::uint64_t, chunkCells> keys;
    std::uint16_t count = 0;
    for (std::size_t cell = 0; cell < chunkCells; ++cell) {
        const bool stands = grounds[plane[cell]].footing == Footing::Stands;
        const std::uint64_t key = std::uint64_t{plane[cell]} << 32 | (stands ? penalties[cell] : 0);
        auto slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> (64 - slotBits));
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key)
            slot = (slot + 1) % slots.size();
        if (slots[slot] == 0) {
            keys[count] = key;
            slots[slot] = ++count;
        }
        plane[cell] = slots[slot] - 1;
    }
    std::vector<NavSurface> surfaces(count);
    for (std::size_t index = 0; index < count; ++index) {
        surfaces[index] = grounds[keys[index] >> 32];
        surfaces[index].penalty = static_cast<Penalty>(keys[index]);
    }
    return surfaces;
}

void packExtras(std::string& bytes, const NavPage& page) {
    packMasks(bytes, page.closers);
    packNumber(bytes, page.barriers.size());
    std::uint32_t last = 0;
    for (const NavBarrier barrier : page.barriers) {
        const auto bits = std::bit_cast<std::uint32_t>(barrier);
        packNumber(bytes, foldSign(static_cast<std::int32_t>(bits - std::exchange(last, bits))));
    }
    packNumber(bytes, (page.nodeClosers.empty() ? 0 : HasNodeClosers) |
                          (page.edgeClosers.empty() ? 0 : HasEdgeClosers) |
                          (page.undersides.empty() ? 0 : HasUndersides));
    PagePlane plane{};
    std::ranges::copy(page.nodeClosers, plane.begin());
    if (!page.nodeClosers.empty()) packPlane(bytes, plane);
    std::ranges::transform(page.undersides, plane.begin(), foldSign);
    if (!page.undersides.empty()) packPlane(bytes, plane);
}

void unpackExtras(NumberReader& in, std::span<const MoveList> lists, const PagePlane& listNumbers, NavPageData& page) {
    page.closers = unpackMasks(in);
    page.barriers.resize(in.count());
    std::uint32_t bits = 0;
    for (NavBarrier& barrier : page.barriers)
        barrier = std::bit_cast<NavBarrier>(bits += static_cast<std::uint32_t>(in.signedNumber()));
    const std::uint32_t extras = in.below(2 * HasUndersides, "a page holds something unknown");
    PagePlane plane;
    if ((extras & HasNodeClosers) != 0) {
        in.plane(plane, page.closers.size(), "a door is out of range");
        page.nodeClosers.assign(plane.begin(), plane.end());
    }
    if ((extras & HasEdgeClosers) != 0) {
        page.edgeClosers.reserve(page.cells.back().firstEdge());
        for (const std::uint32_t number : listNumbers)
            for (const PackedMove& move : lists[number])
                page.edgeClosers.push_back(move.closers);
    }
    if ((extras & HasUndersides) != 0) {
        in.plane(plane, 1 << 16, "an underside is out of range");
        page.undersides.resize(chunkCells);
        std::ranges::transform(plane, page.undersides.begin(),
                               [](std::uint32_t folded) { return static_cast<std::int16_t>(unfoldSign(folded)); });
    }
}

} // namespace

std::string packPage(const NavPage& page, const PagePlane& lists) {
    std::string bytes;
    packPlane(bytes, lists);
    packMasks(bytes, page.layerSets);
    packGrounds(bytes, page);
    packPenalties(bytes, page);
    packExtras(bytes, page);
    return bytes;
}

void unpackListNumbers(NumberReader& page, std::size_t listCount, PagePlane& numbers) {
    page.plane(numbers, listCount, "a cell's moves are out of range");
}

NavPageData unpackPage(std::string_view bytes, std::span<const MoveList> lists) {
    NumberReader in(bytes);
    NavPageData page;
    PagePlane listNumbers, surfaces, penalties;
    unpackListNumbers(in, lists.size(), listNumbers);
    page.layerSets = unpackMasks(in);
    const std::vector<NavSurface> grounds = unpackGrounds(in, surfaces);
    unpackPenalties(in, penalties);
    page.surfaces = sharedSurfaces(grounds, penalties, surfaces);

    page.cells.resize(chunkCells + 1);
    std::uint64_t edges = 0;
    for (std::size_t cell = 0; cell < chunkCells; ++cell) {
        page.cells[cell] = {static_cast<std::uint32_t>(edges), surfaces[cell]};
        edges += lists[listNumbers[cell]].size();
    }
    verify(edges <= CellEntry::mostEdges, "a page has too many edges");
    page.cells.back() = {static_cast<std::uint32_t>(edges), 0};

    unpackExtras(in, lists, listNumbers, page);
    verify(in.atEnd(), "a page goes on past its end");
    return page;
}

} // namespace cairn
