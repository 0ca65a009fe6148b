#include "engine/runtime/smoothing/EvenGround.h"

namespace cairn {
namespace {

/// Reads only the chunk's own edges, whose costs tell whether the next cell's penalty is the same. So what it finds
/// holds for as long as the chunk does, whatever becomes of its neighbours.
class GroundReader {
public:
    explicit GroundReader(const NavGraph& graph)
        : graph_(graph), grid_(graph.grid()), diagonal_(toCost(grid_.diagonalCost)) {
        CellRect{0, 0, 2, 2}.forEach([&](Cell cell) {
            for (int direction = 0; direction < grid_.directionCount(); ++direction) {
                const Cell next = grid_.neighbour(cell, direction);
                bits_[parityOf(cell)][3 * (next.y - cell.y + 1) + next.x - cell.x + 1] = 1U << direction;
                strides_[parityOf(cell)][direction] = chunkSide * (next.y - cell.y) + next.x - cell.x;
            }
        });
    }

    /// Gives even ground the longest reach, for now.
    EvenGround::Ground read(NodeId node) const {
        const Penalty penalty = graph_.surface(node).penalty;
        const std::array evenCost{crossingCost(sideLength, penalty, penalty),
                                  crossingCost(diagonal_, penalty, penalty)};
        const Cell here = cellOf(node);
        const auto& bits = bits_[parityOf(here)];
        unsigned level = 0, uneven = 0, even = 0;
        for (const Edge& edge : graph_.edges(node)) {
            const Cell next = cellOf(edge.target());
            const auto column = static_cast<unsigned>(next.x - here.x + 1);
            const auto row = static_cast<unsigned>(next.y - here.y + 1);
            if (!isOnFoot(edge.kind()) || column > 2 || row > 2) continue;
            const unsigned bit = bits[3 * row + column] & ~(level | uneven);
            const bool stays = floorOf(edge.target()) == floorOf(node);
            if (stays) level |= bit;
            if (!stays || edge.kind() == MoveKind::Step)
                uneven |= bit;
            else if (edge.cost() == evenCost[edge.diagonal() ? 1 : 0])
                even |= bit;
        }
        return {penalty, static_cast<std::uint8_t>(level), static_cast<std::uint8_t>(uneven), 0,
                static_cast<std::uint8_t>(even + 1 == 1U << grid_.directionCount() ? chunkSide : 0)};
    }

    template <int Sides>
    void findCorners(EvenGround::Page& page, bool isStacked) const {
        constexpr unsigned all = (1U << Sides) - 1;
        square.forEach([&](Cell cell) {
            const int at = indexInChunk(cell);
            // Corner `k` lies between sides `k - 1` and `k`.
            unsigned open = page[at].level & all;
            if (open != 0 && !square.grown(-1).contains(cell)) {
                open = openOnRim(page, cell);
            } else if (open != 0) {
                open &= open << 1 | open >> (Sides - 1);
                for (int side = 0; side < Sides; ++side) {
                    const unsigned walls = ~unsigned{page[at + strides_[parityOf(cell)][side]].level};
                    open &= ~((walls >> (side + Sides / 2 - 1) % Sides & 1) << (side + 1) % Sides);
                    if (Sides == 4) open &= ~((walls >> (side + 3) % 4 & 1) << side);
                }
            }
            // A way round may lead over another floor, or through another chunk.
            const bool isUnsure = open != all && (isStacked || !square.grown(-1).contains(cell));
            page[at].corners = static_cast<std::uint8_t>((all & ~open) | (isUnsure ? EvenGround::unsure : 0));
        });
    }

    /// The corners around which walks are known to lead to every cell.
    unsigned openOnRim(const EvenGround::Page& page, Cell cell) const {
        const auto walks = [&](Cell from, int direction) {
            const EvenGround::Ground& ground = page[indexInChunk(from)];
            return square.contains(from) && ((ground.level & ~ground.uneven) >> direction & 1) != 0;
        };
        const int sides = grid_.sideCount();
        unsigned open = 0;
        for (int side = 0; side < sides; ++side) {
            const int before = (side + sides - 1) % sides;
            const bool reachesAll = grid_.shape == Shape::Square8
                                        ? walks(cell, 4 + before)
                                        : grid_.isHex() || walks(grid_.neighbour(cell, before), side) ||
                                              walks(grid_.neighbour(cell, side), before);
            if (walks(cell, before) && walks(cell, side) && reachesAll) open |= 1U << side;
        }
        return open;
    }

    static void measureReaches(EvenGround::Page& page) {
        // With a border that limits nothing.
        constexpr int stride = chunkSide + 2, size = stride * stride;
        std::array<std::uint8_t, size> reach{};
        reach.fill(chunkSide);
        const auto indexOf = [](Cell cell) { return (cell.y + 1) * stride + cell.x + 1; };
        square.forEach([&](Cell cell) {
            const EvenGround::Ground& ground = page[indexInChunk(cell)];
            reach[indexOf(cell)] = ground.corners == 0 ? ground.reach : 0;
        });
        for (const int way : {1, -1}) {
            square.forEach([&](Cell cell) {
                const int at = way > 0 ? indexOf(cell) : size - 1 - indexOf(cell), above = at - way * stride;
                const int nearest = std::min({reach[at - way], reach[above - 1], reach[above], reach[above + 1]});
                reach[at] = static_cast<std::uint8_t>(std::min<int>(reach[at], nearest + 1));
            });
        }
        square.forEach([&](Cell cell) { page[indexInChunk(cell)].reach = reach[indexOf(cell)]; });
    }

private:
    static constexpr CellRect square{0, 0, chunkSide, chunkSide};

    static int parityOf(Cell cell) { return (cell.x & 1) + 2 * (cell.y & 1); }

    const NavGraph& graph_;
    Grid grid_;
    Cost diagonal_;
    std::array<std::array<unsigned, 9>, 4> bits_{};
    std::array<std::array<int, 8>, 4> strides_{};
};

} // namespace

EvenGround::EvenGround(const NavGraph& graph, int chunk) : floors(graph.parts().chunks[chunk]->floors.size()) {
    const GroundReader reader(graph);
    graph.forEachNodeIn(chunk, [&](NodeId node) { floors[floorOf(node)][indexInPage(node)] = reader.read(node); });
    for (Page& page : floors) {
        graph.grid().isHex() ? reader.findCorners<6>(page, floors.size() > 1)
                             : reader.findCorners<4>(page, floors.size() > 1);
        GroundReader::measureReaches(page);
    }
}

} // namespace cairn
