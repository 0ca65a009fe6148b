#pragma once

#include "engine/nav/Cost.h"
#include "engine/nav/LayerMask.h"
#include "engine/nav/Moves.h"
#include "engine/nav/NodeId.h"

#include <memory>
#include <span>
#include <vector>

namespace cairn {

/// Whether the agent can stand on a surface, and why not.
enum class Footing : std::uint16_t { NoSurface, Stands, BlockedTerrain, LowCeiling, TooNarrow };

struct NavSurface {
    Penalty penalty = 0; ///< blurred
    Gap gap;
    std::uint16_t layerSet = 0; ///< index into the page's `layerSets`
    Footing footing = Footing::NoSurface;
    bool operator==(const NavSurface&) const = default;
};

class Edge {
public:
    Edge() = default;
    Edge(NodeId target, MoveKind kind, bool diagonal, Cost cost)
        : packed_(target | static_cast<std::uint32_t>(kind) << nodeIdBits | (diagonal ? diagonalBit : 0)),
          cost_(static_cast<std::uint32_t>(cost)) {}

    NodeId target() const { return packed_ & ((1U << nodeIdBits) - 1); }
    MoveKind kind() const { return static_cast<MoveKind>(packed_ >> nodeIdBits & 7); }
    bool diagonal() const { return (packed_ & diagonalBit) != 0; }
    Cost cost() const { return cost_; }
    bool operator==(const Edge&) const = default;

private:
    static constexpr std::uint32_t diagonalBit = 1U << 31;
    std::uint32_t packed_ = 0;
    std::uint32_t cost_ = 0;
};

/// The arrays of a page, while the bake writes them.
struct NavPageData {
    std::vector<NavSurface> surfaces;
    std::vector<std::uint32_t> edgeStart;
    std::vector<Edge> edges;
    std::vector<LayerMask> layerSets;
};

/// One floor of one chunk. It only views its arrays, so they may as well lie in a file.
struct NavPage {
    const std::uint32_t* edgeStart = nullptr; ///< one for each cell, and one more
    const Edge* edges = nullptr;
    const NavSurface* surfaces = nullptr; ///< one for each cell
    std::span<const LayerMask> layerSets;
    std::shared_ptr<const void> storage;

    static NavPage owning(NavPageData data);
    std::span<const Edge> allEdges() const { return {edges, edgeStart[chunkCells]}; }
    bool operator==(const NavPage& other) const;
};

/// Immutable, and shared by every revision of a graph in which it is unchanged.
struct NavChunk {
    explicit NavChunk(std::vector<NavPage> pages);

    std::vector<NavPage> floors;
    std::uint64_t serial; ///< never used twice in a process, so equal serials mean equal chunks
    std::size_t nodeCount = 0;
    Penalty lowestPenalty = std::numeric_limits<Penalty>::max();
    Penalty highestPenalty = std::numeric_limits<Penalty>::min();
};

/// A new number on every call, from any thread.
std::uint64_t nextSerial();

} // namespace cairn
