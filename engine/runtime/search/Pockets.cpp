#include "engine/runtime/search/Pockets.h"

namespace cairn {

bool Pockets::isSealed(NodeId node) {
    if (const std::uint32_t mark = marks_.get(node); mark >= limit_) return mark == sealed;
    std::vector<NodeId> pocket{node};
    marks_[node] = pending;
    bool leaks = node == start_;
    const auto isNew = [&](NodeId from) { return marks_.get(from) < pending; };
    for (std::size_t next = 0; next < pocket.size() && !leaks; ++next) {
        movesInto_.forEach(pocket[next], isNew, [&](NodeId from, const Edge& edge) {
            if (!isNew(from) || view_.halts(from) || !view_.isOpen(from) || !view_.allows(from, edge)) return;
            pocket.push_back(from);
            leaks = leaks || from == start_ || marks_.get(from) == limit_ || pocket.size() > limit_;
            marks_[from] = pending;
        });
    }
    for (const NodeId member : pocket)
        marks_[member] = leaks ? limit_ : sealed;
    return !leaks;
}

} // namespace cairn
