#pragma once

// A graph as version 3 stores it.

#include "engine/runtime/graph/GraphLimit.h"
#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/navfile/binary/Parts.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

/// What a file's graphs take in memory. The writer and the reader count alike, so whatever is written opens.
class UnpackedSize {
public:
    /// A graph that shares another's pages has only its chunks.
    void add(std::uint64_t chunks, std::uint64_t pages, std::uint64_t edges) {
        bytes_ += chunks * chunkBytes + pages * chunkCells * cellBytes + std::min(edges, limit) * sizeof(Edge);
    }
    bool fits() const { return bytes_ <= limit; }
    static std::string limitText();

private:
    static constexpr std::uint64_t cellBytes = sizeof(NavSurface) + sizeof(CellEntry);
    static constexpr std::uint64_t surfaceBytes = cellBytes + 8 * sizeof(Edge);
    static constexpr std::uint64_t chunkBytes = surfaceBytes; // as the bake counts it
    static constexpr std::uint64_t limit = mostBakedSurfaces * surfaceBytes;

    std::uint64_t bytes_ = 0;
};

/// One part for each. Throws `std::length_error` if they are too large to be opened again.
void writePackedGraphs(std::span<const NavGraphPtr> graphs, const JsonWriter::Sink& sink, const Progress& progress);

/// Adds what the part will unpack to, without unpacking it.
void measurePackedGraph(const PartReader& part, const NavGraph::Parts& parts, UnpackedSize& size);

/// Completes `parts` from a part that has been measured. The graph does not refer to the file.
NavGraphPtr readPackedGraph(const PartReader& part, NavGraph::Parts parts, std::span<const NavGraphPtr> earlier);

} // namespace cairn
