#include "engine/runtime/crowd/BodyGrid.h"

#include <bit>

namespace cairn::crowds {

BodyGrid::BodyGrid(const Grid& grid, std::size_t count)
    : mask_(static_cast<int>(std::bit_ceil(std::clamp<unsigned>(std::max(grid.width, grid.height) / 2, 32, 512))) - 1),
      heads_(static_cast<std::size_t>(mask_ + 1) * (mask_ + 1), none), links_(count), bodies_(count) {}

void BodyGrid::put(Index index, const Body& body) {
    if (index >= links_.size()) {
        links_.resize(index + 1);
        bodies_.resize(index + 1);
    }
    bodies_[index] = body;
    Link& link = links_[index];
    link.centre = body.centre;
    const Index bucket = bucketAt(lineOf(body.centre.x), lineOf(body.centre.y));
    if (bucket == link.bucket) return;
    remove(index);
    Index* before = &heads_[bucket];
    while (*before < index)
        before = &links_[*before].next;
    link.next = std::exchange(*before, index);
    link.bucket = bucket;
}

void BodyGrid::remove(Index index) {
    if (index >= links_.size() || links_[index].bucket == none) return;
    Index* before = &heads_[std::exchange(links_[index].bucket, none)];
    while (*before != index)
        before = &links_[*before].next;
    *before = links_[index].next;
}

} // namespace cairn::crowds
