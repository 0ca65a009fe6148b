#pragma once

#include "engine/runtime/tables/Hierarchy.h"
#include "engine/runtime/tables/LeafSearch.h"

namespace cairn {

/// Turns the arcs of a path, in order, into its moves. Each call is false only where a forged file's tables make no
/// sense.
class Hierarchy::Unfolding {
public:
    void begin(const Hierarchy& hierarchy, const NavGraph& graph);
    bool addArc(std::uint32_t index, const View& front, std::size_t pivot, std::size_t later, Way way);
    /// A stretch through a bare front.
    bool addWay(NodeId from, NodeId to, Weight weight);
    std::optional<Path> finish(NodeId start, Weight cost);

private:
    struct End {
        std::size_t position;
        NodeId node;
    };
    struct Piece {
        ArcContent content;
        std::uint32_t next;
    };

    void append(ArcContent content) { pieces_.push_back({content, static_cast<std::uint32_t>(pieces_.size() + 1)}); }
    bool addMoves(std::span<const Edge* const> way);
    bool addEntry(std::uint32_t index, const View& front, End from, End to);
    bool lookUnder(std::uint32_t index, const View& front, End from, End to, Weight weight);

    const Hierarchy* hierarchy_ = nullptr;
    const NavGraph* graph_ = nullptr;
    std::vector<Piece> pieces_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pending_; ///< a piece, and the arc that it stands for
    ShortWay shortWay_;
};

} // namespace cairn
