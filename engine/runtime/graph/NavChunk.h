#pragma once

#include "engine/runtime/graph/Closers.h"
#include "engine/runtime/graph/Cost.h"
#include "engine/runtime/graph/LayerMask.h"
#include "engine/runtime/graph/Moves.h"
#include "engine/runtime/graph/NodeId.h"

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace cairn {

/// Whether the agent can stand on a surface, and why not.
enum class Footing : std::uint16_t { NoSurface, Stands, BlockedTerrain, LowCeiling, TooNarrow, TooLarge };

/// Whether the agent's whole body fits there, walls nearby or not.
constexpr bool hasRoom(Footing footing) {
    return footing == Footing::Stands || footing == Footing::TooNarrow;
}

/// Whether the surface could bear one cell of the agent.
constexpr bool bears(Footing footing) {
    return hasRoom(footing) || footing == Footing::TooLarge;
}

struct NavSurface {
    Penalty penalty = 0; ///< blurred
    Gap gap;
    std::uint16_t layerSet = 0; ///< index into the page's `layerSets`
    Footing footing = Footing::NoSurface;
    bool operator==(const NavSurface&) const = default;
};

class Edge {
public:
    static constexpr Cost highestCost = 4'000'000 * costScale;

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

/// Where one cell's data lies in its page.
class CellEntry {
public:
    static constexpr int surfaceBits = 2 * chunkShift;
    static constexpr std::uint32_t mostEdges = (1U << (32 - surfaceBits)) - 1;

    CellEntry() = default;
    CellEntry(std::uint32_t firstEdge, std::size_t surface)
        : packed_(firstEdge << surfaceBits | static_cast<std::uint32_t>(surface)) {}

    std::uint32_t firstEdge() const { return packed_ >> surfaceBits; }
    std::uint32_t surface() const { return packed_ & (chunkCells - 1); }

private:
    std::uint32_t packed_ = 0;
};

/// The edges already allow for a barrier. This is for saying what is in the way.
class NavBarrier {
public:
    NavBarrier() = default;
    NavBarrier(std::uint32_t cell, int side, int layer, bool oneWay, bool blocks)
        : packed_(cell << 16 |
                  static_cast<std::uint32_t>(side << 8 | layer << 2 | (oneWay ? 2 : 0) | (blocks ? 1 : 0))) {}

    std::uint32_t cell() const { return packed_ >> 16; }
    int side() const { return static_cast<int>(packed_ >> 8 & 7); }
    LayerMask layer() const { return LayerMask{1} << (packed_ >> 2 & 63); }
    bool oneWay() const { return (packed_ & 2) != 0; }
    /// Whether its layer is blocked for the graph's agent.
    bool blocks() const { return (packed_ & 1) != 0; }

    bool operator==(const NavBarrier&) const = default;

private:
    std::uint32_t packed_ = 0;
};

/// The arrays of a page, while the bake writes them.
struct NavPageData {
    std::vector<NavSurface> surfaces;
    std::vector<CellEntry> cells{CellEntry()};
    std::vector<Edge> edges;
    std::vector<LayerMask> layerSets;
    std::vector<LayerMask> closers;
    std::vector<std::uint32_t> nodeClosers; ///< these two may stop short
    std::vector<std::uint32_t> edgeClosers;
    std::vector<NavBarrier> barriers;
    std::vector<std::int16_t> undersides;

    /// Adds the next cell, which gets the edges that were added since the one before.
    void endCell(const NavSurface& surface);
};

/// One floor of one chunk. It only views its arrays, so they may as well lie in a file.
struct NavPage {
    const CellEntry* cells = nullptr; ///< one for each cell, and one more that ends the edges
    const Edge* edges = nullptr;
    const NavSurface* surfaces = nullptr; ///< equal cells may share one
    std::span<const LayerMask> layerSets;
    std::shared_ptr<const void> storage;
    // Most pages have none of these.
    std::span<const LayerMask> closers = {};         ///< stored `Closers`, of which the first is empty
    std::span<const std::uint32_t> nodeClosers = {}; ///< for each cell, where its own start in `closers`
    std::span<const std::uint32_t> edgeClosers = {}; ///< likewise for each edge
    std::span<const NavBarrier> barriers = {};       ///< by cell
    std::span<const std::int16_t> undersides = {};   ///< on floor 0, for each cell the bottom of its lowest span

    static NavPage owning(NavPageData data);
    const NavSurface& surface(std::size_t cell) const { return surfaces[cells[cell].surface()]; }
    std::span<const Edge> edgesOf(std::size_t cell) const {
        return {edges + cells[cell].firstEdge(), edges + cells[cell + 1].firstEdge()};
    }
    std::span<const Edge> allEdges() const { return {edges, cells[chunkCells].firstEdge()}; }
    bool operator==(const NavPage& other) const;
};

struct ChunkPatches;
struct EvenGround;

/// Immutable, and shared by every revision of a graph in which it is unchanged.
struct NavChunk {
    explicit NavChunk(std::vector<NavPage> pages);

    std::vector<NavPage> floors;
    std::uint64_t serial; ///< never used twice in a process, so equal serials mean equal chunks
    std::size_t nodeCount = 0;
    Penalty lowestPenalty = std::numeric_limits<Penalty>::max();
    Penalty highestPenalty = std::numeric_limits<Penalty>::min();
    bool hasBarriers = false;
    LayerMask doorLayers = 0; ///< those whose closing could take away one of its nodes or edges
    // Worked out by the first `ChunkFlood` that comes here.
    mutable std::once_flag patchesFound;
    mutable std::shared_ptr<const ChunkPatches> patches;
    // Likewise by the first straight line.
    mutable std::once_flag groundFound;
    mutable std::shared_ptr<const EvenGround> ground;
};

/// A new number on every call, from any thread.
std::uint64_t nextSerial();

} // namespace cairn
