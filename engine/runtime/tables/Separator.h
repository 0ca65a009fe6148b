#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// Which nodes a move joins in either direction, with the nodes numbered from 0.
struct Neighbourhood {
    using Vertex = std::uint32_t;

    explicit Neighbourhood(const NavGraph& graph);
    std::span<const Vertex> of(Vertex vertex) const {
        return {list.data() + start[vertex], list.data() + start[vertex + 1]};
    }

    std::vector<NodeId> nodes;
    std::vector<Axial> positions;
    std::vector<std::uint32_t> start;
    std::vector<Vertex> list;
};

/// Finds few vertices whose removal splits a connected part of a graph into pieces of like size.
class SeparatorFinder {
public:
    using Vertex = Neighbourhood::Vertex;

    explicit SeparatorFinder(const Neighbourhood& whole) : whole_(whole), localOf_(whole.nodes.size(), outside) {}

    /// Empty if the part cannot be split.
    std::vector<Vertex> find(std::span<const Vertex> part);

private:
    static constexpr Vertex outside = 0xFFFFFFFF;

    struct Cut {
        std::vector<Vertex> vertices; ///< numbered within the part
        double score = std::numeric_limits<double>::infinity();
    };

    void load(std::span<const Vertex> part);
    void project(std::span<const Vertex> part, int direction);
    std::span<const Vertex> beside(Vertex vertex) const {
        return {list_.data() + start_[vertex], list_.data() + start_[vertex + 1]};
    }
    double scoreOf(std::size_t cut, std::size_t oneSide) const;
    void tryStraightCuts(Cut& best) const;
    void tryFlowCut(Cut& best);
    bool augmentFrom(Vertex source, int sinkKey);

    const Neighbourhood& whole_;
    std::vector<Vertex> localOf_;

    // The current part.
    std::vector<std::uint32_t> start_;
    std::vector<Vertex> list_;
    std::vector<int> keys_; ///< how far along the direction each vertex lies, from 0
    std::vector<Vertex> flowFrom_;
    std::vector<std::uint8_t> entered_;
    std::vector<Vertex> trail_;
};

} // namespace cairn
