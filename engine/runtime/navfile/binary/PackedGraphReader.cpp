#include "engine/runtime/graph/VerifyGraph.h"
#include "engine/runtime/navfile/binary/PackedGraph.h"
#include "engine/runtime/navfile/binary/PackedPage.h"
#include "engine/runtime/support/LargeArray.h"

namespace cairn {
namespace {

NumberReader packedNumbers(const flatbuffers::Vector<std::uint8_t>* stored) {
    verify(stored != nullptr, "one of its arrays is missing");
    return NumberReader({reinterpret_cast<const char*>(stored->Data()), stored->size()});
}

/// Calls `visit(chunk, page's number)` for each floor of each chunk.
template <class Visit>
void forEachPackedFloor(const schema::PackedGraph& stored, const Grid& grid, Visit visit) {
    NumberReader in = packedNumbers(stored.chunks());
    for (int chunk = 0; chunk < grid.chunks().count(); ++chunk) {
        verify(!in.atEnd(), "its chunks do not cover the grid");
        for (std::uint32_t left = in.below(maxFloors + 1, "a column has more than 16 floors"); left > 0; --left)
            visit(chunk, in.number());
    }
    verify(in.atEnd(), "it has more chunks than the grid");
}

/// First the surfaces of all pages, and then the edges, whose costs need the penalties at both their ends.
class GraphUnpacker {
public:
    GraphUnpacker(const schema::PackedGraph& stored, const Grid& grid)
        : stored_(stored), grid_(grid), floors_(grid.chunks().count()) {}

    std::vector<std::shared_ptr<const NavChunk>> unpack() {
        readMoveLists();
        readSurfaces();
        if (stored_.edge_count() > std::numeric_limits<std::size_t>::max() / sizeof(Edge)) throw std::bad_alloc();
        // One block, because touching fresh memory costs more than filling it, and a large block gets large pages.
        memory_->edges = allocateLarge(static_cast<std::size_t>(stored_.edge_count()) * sizeof(Edge));
        auto* edges = static_cast<Edge*>(memory_->edges.get());
        std::vector<std::shared_ptr<const NavChunk>> chunks;
        chunks.reserve(floors_.size());
        for (int chunk = 0; chunk < std::ssize(floors_); ++chunk) {
            const CellRect square = grid_.chunks().squareOf(chunk);
            std::vector<NavPage> pages;
            pages.reserve(floors_[chunk].size());
            for (const Floor& floor : floors_[chunk]) {
                const NavPageData& data = *floor.data;
                const NodeId first = nodeId({square.left, square.top}, static_cast<int>(pages.size()));
                verifyPage(pages.emplace_back(NavPage{data.cells.data(), edges, data.surfaces.data(), data.layerSets,
                                                      memory_, data.closers, data.nodeClosers, data.edgeClosers,
                                                      data.barriers, data.undersides}),
                           data.surfaces);
                edges = writeEdges(floor, first, edges);
            }
            chunks.push_back(std::make_shared<const NavChunk>(std::move(pages)));
        }
        return chunks;
    }

private:
    struct Memory {
        std::vector<std::unique_ptr<const NavPageData>> pages; ///< by number; null until a chunk uses it
        std::shared_ptr<void> edges;
    };
    struct Floor {
        std::string_view bytes;
        const NavPageData* data = nullptr;
    };
    struct Target {
        NodeId node; ///< `noNode` where there is no page
        Penalty penalty;
    };

    void readMoveLists() {
        verify(stored_.moves() != nullptr, "one of its arrays is missing");
        const auto moves = viewArray<PackedMove>(stored_.moves());
        for (const PackedMove& move : moves)
            verify(move.kind <= MoveKind::Leap, "it has an edge of an unknown kind");
        for (NumberReader in = packedNumbers(stored_.move_lists()); !in.atEnd();) {
            MoveList& list = lists_.emplace_back(in.count());
            for (PackedMove& move : list)
                move = moves[in.below(moves.size(), "a move is out of range")];
            staysNear_.push_back(std::ranges::all_of(list, [](const PackedMove& move) {
                return move.up == 0 && std::abs(move.right) <= 1 && std::abs(move.down) <= 1;
            }));
        }
    }

    void readSurfaces() {
        std::vector<std::string_view> packed;
        for (NumberReader in = packedNumbers(stored_.pages()); !in.atEnd();)
            packed.push_back(in.bytes());
        memory_->pages.resize(packed.size());
        std::uint64_t edgeCount = 0;
        forEachPackedFloor(stored_, grid_, [&](int chunk, std::uint64_t number) {
            verify(number < packed.size(), "a chunk's page is out of range");
            auto& data = memory_->pages[number];
            if (!data) data = std::make_unique<const NavPageData>(unpackPage(packed[number], lists_));
            floors_[chunk].push_back({packed[number], data.get()});
            edgeCount += data->cells.back().firstEdge();
            verify(edgeCount <= stored_.edge_count(), "it has more edges than it says");
        });
        verify(edgeCount == stored_.edge_count(), "it has fewer edges than it says");
    }

    Target targetAt(Cell cell, int floor) const {
        if (!grid_.contains(cell) || floor < 0 || floor >= std::ssize(floors_[grid_.chunks().chunkOf(cell)]))
            return {noNode, 0};
        const NavPageData& page = *floors_[grid_.chunks().chunkOf(cell)][floor].data;
        return {nodeId(cell, floor), page.surfaces[page.cells[indexInChunk(cell)].surface()].penalty};
    }

    /// Returns their end.
    Edge* writeEdges(const Floor& floor, NodeId first, Edge* out) const {
        // The page with a rim of one cell, in which nearly all its moves end.
        constexpr int side = chunkSide + 2;
        const auto slotOf = [](int x, int y) { return (y + 1) * side + x + 1; };
        const Cell corner = cellOf(first);
        const auto lookUp = [&](int x, int y, int up) {
            return targetAt({corner.x + x, corner.y + y}, floorOf(first) + up);
        };
        std::array<Target, side * side> beside;
        for (int cell = 0; cell < chunkCells; ++cell)
            beside[slotOf(cell % chunkSide, cell / chunkSide)] = {
                first + cell, floor.data->surfaces[floor.data->cells[cell].surface()].penalty};
        for (int along = -1; along <= chunkSide; ++along)
            for (const int rim : {-1, chunkSide}) {
                beside[slotOf(along, rim)] = lookUp(along, rim, 0);
                beside[slotOf(rim, along)] = lookUp(rim, along, 0);
            }

        PagePlane numbers;
        NumberReader in(floor.bytes);
        unpackListNumbers(in, lists_.size(), numbers);
        const Costs rule = grid_.costs;
        for (int cell = 0; cell < chunkCells; ++cell) {
            const int x = cell % chunkSide, y = cell / chunkSide;
            const Target* here = &beside[slotOf(x, y)];
            const auto write = [&, from = *here](const PackedMove& move, Target to) {
                if (to.node == noNode) failAt(from.node, "has an edge that leads to no node");
                *out++ = {to.node, move.kind, move.diagonal != 0, move.cost(rule, from.penalty, to.penalty)};
            };
            if (staysNear_[numbers[cell]])
                for (const PackedMove& move : lists_[numbers[cell]])
                    write(move, here[move.down * side + move.right]);
            else
                for (const PackedMove& move : lists_[numbers[cell]])
                    write(move, lookUp(x + move.right, y + move.down, move.up));
        }
        return out;
    }

    const schema::PackedGraph& stored_;
    Grid grid_;
    std::vector<MoveList> lists_;
    std::vector<bool> staysNear_; ///< for each list, whether all its moves end beside their start, on its floor
    std::vector<std::vector<Floor>> floors_; ///< by chunk
    std::shared_ptr<Memory> memory_ = std::make_shared<Memory>();
};

} // namespace

void measurePackedGraph(const PartReader& part, const NavGraph::Parts& parts, UnpackedSize& size) {
    const auto& stored = part.root<schema::PackedGraph>();
    size.add(parts.grid.chunks().count(), 0, 0);
    if (stored.same_as() < 0) {
        std::uint64_t pages = 0;
        forEachPackedFloor(stored, parts.grid, [&](int /*chunk*/, std::uint64_t /*page*/) { ++pages; });
        verify(stored.link_edges() != nullptr, "one of its arrays is missing");
        // A move ends on some floor of a neighbour, or of a cell that a leap reaches.
        const std::uint64_t ends = parts.grid.directionCount() + parts.grid.sideCount() * parts.mobility.leap;
        verify(stored.edge_count() <= pages * chunkCells * ends * maxFloors + stored.link_edges()->size(),
               "it has more edges than a level of its size can have");
        size.add(0, pages, stored.edge_count());
    }
    if (!size.fits()) throw Damage("it would unpack past " + UnpackedSize::limitText());
}

NavGraphPtr readPackedGraph(const PartReader& part, NavGraph::Parts parts, std::span<const NavGraphPtr> earlier) {
    const auto& stored = part.root<schema::PackedGraph>();
    if (stored.same_as() >= 0) {
        verify(stored.same_as() < std::ssize(earlier), "it refers to a graph that does not come before it");
        parts.chunks = earlier[stored.same_as()]->parts().chunks;
        parts.links = earlier[stored.same_as()]->parts().links;
        return std::make_shared<const NavGraph>(std::move(parts));
    }
    parts.chunks = GraphUnpacker(stored, parts.grid).unpack();
    const auto links = viewArray<NavLink>(stored.link_edges());
    parts.links.assign(links.begin(), links.end());
    auto graph = std::make_shared<const NavGraph>(std::move(parts));
    verifyGraph(*graph);
    return graph;
}

} // namespace cairn
