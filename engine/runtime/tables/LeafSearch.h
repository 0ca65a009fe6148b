#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/tables/Kernels.h"

namespace cairn {

/// A value for each of a few nodes, in memory small enough to stay in the nearest cache.
template <class Value>
class FewNodes {
public:
    void clear() {
        for (const std::uint32_t slot : used_)
            slots_[slot].node = noNode;
        used_.clear();
    }

    /// Null if it has none.
    Value* find(NodeId node) {
        Slot& slot = slots_[slotFor(node)];
        return slot.node == node ? &slot.value : nullptr;
    }

    /// Gives a new node `blank`. It may move every value.
    Value& at(NodeId node, const Value& blank) {
        if (4 * used_.size() > slots_.size()) grow();
        const std::uint32_t index = slotFor(node);
        if (slots_[index].node != node) {
            slots_[index] = {node, blank};
            used_.push_back(index);
        }
        return slots_[index].value;
    }

private:
    struct Slot {
        NodeId node = noNode;
        Value value = {};
    };

    std::uint32_t slotFor(NodeId node) const {
        const auto mask = static_cast<std::uint32_t>(slots_.size() - 1);
        std::uint32_t index = (node * 0x9E3779B1U >> 8) & mask;
        while (slots_[index].node != node && slots_[index].node != noNode)
            index = (index + 1) & mask;
        return index;
    }

    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        for (std::uint32_t& index : used_) {
            const Slot& slot = old[index];
            slots_[index = slotFor(slot.node)] = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1024);
    std::vector<std::uint32_t> used_;
};

/// The moves of the graph that belong to one front: those between its vertices with a pivot at either end.
class FrontMoves {
public:
    struct Move {
        std::uint16_t from = 0;
        std::uint16_t to = 0;
        Weight weight = 0;
    };

    /// `nodes` are by position. With `backwards`, every move is turned round.
    void load(const NavGraph& graph, std::span<const NodeId> nodes, std::size_t pivots, bool backwards = false);
    const std::vector<Move>& all() const { return moves_; }

    /// For a bare front: the least cost from one position to each.
    void flood(std::size_t from, Weight* costs);
    /// For a bare front: the same between all vertices of its border, row by row.
    std::vector<Weight> shortcuts();

private:
    FewNodes<std::uint16_t> positions_;
    std::vector<Move> moves_; ///< by where they start
    std::vector<std::uint32_t> firstMove_;
    std::vector<std::uint64_t> open_;
    std::size_t pivots_ = 0;
};

/// Finds the moves that a short shortcut stands for, by A* on the graph itself.
class ShortWay {
public:
    /// Moves from one node to another that cost just `weight`, which must be the least. Empty if there are none.
    std::span<const Edge* const> find(const NavGraph& graph, NodeId from, NodeId to, Weight weight);
    /// The same with no search, where the way is as cheap as the graph's cheapest open ground. It may miss one.
    std::span<const Edge* const> walk(const NavGraph& graph, NodeId from, NodeId to, Weight weight);

private:
    struct Arrival {
        Weight cost = noWeight;
        NodeId from = noNode;
        const Edge* edge = nullptr;
    };
    struct Open {
        std::uint64_t rank = 0; ///< the estimate of the whole way, then of the rest
        NodeId node = noNode;
        Weight cost = 0;
        bool operator<(const Open& other) const { return rank > other.rank; }
    };

    FewNodes<Arrival> arrivals_;
    std::vector<Open> open_;
    std::vector<const Edge*> way_;
};

} // namespace cairn
