#include "engine/runtime/api/AreaIndex.h"

namespace cairn {

AreaIndex::AreaIndex(std::span<const NavArea> areas) {
    for (std::size_t area = 0; area < areas.size(); ++area)
        for (const auto& [first, count] : areas[area].runs)
            for (int x = first.x, end = x + count; x < end;) {
                const int length = std::min(end - x, stripLength - x % stripLength);
                pieces_.push_back({stripOf({x, first.y, first.z}), static_cast<std::uint32_t>(area),
                                   ~std::uint32_t{0} >> (stripLength - length) << x % stripLength});
                x += length;
            }
    std::ranges::sort(pieces_);
}

std::vector<std::size_t> AreaIndex::holding(Spot spot) const {
    std::vector<std::size_t> areas;
    for (const Piece& piece : std::ranges::equal_range(pieces_, stripOf(spot), {}, &Piece::strip))
        if ((piece.cells >> spot.x % stripLength & 1) != 0) areas.push_back(piece.area);
    return areas;
}

std::uint64_t AreaIndex::stripOf(Spot spot) {
    const auto strip = static_cast<std::uint64_t>((spot.y * maxGridSide + spot.x) / stripLength);
    return strip << 32 | static_cast<std::uint32_t>(spot.z);
}

} // namespace cairn
