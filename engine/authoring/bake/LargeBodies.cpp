#include "engine/authoring/bake/LargeBodies.h"

namespace cairn {
namespace {

constexpr int rightwards = 0, downwards = 1;

/// The cell of a body that lies so far right of and below its place.
BakeWindow::Index memberOf(const BakeWindow& window, BakeWindow::Index body, int right, int down) {
    for (; right > 0; --right)
        body = window.bodies.joined[rightwards][body];
    for (; down > 0; --down)
        body = window.bodies.joined[downwards][body];
    return body;
}

/// One of the cells along a side of a body.
BakeWindow::Index alongSide(const BakeWindow& window, BakeWindow::Index body, int side, int position) {
    const int across = side < 2 ? window.mobility.size - 1 : 0;
    return side % 2 == 0 ? memberOf(window, body, across, position) : memberOf(window, body, position, across);
}

std::optional<BakeWindow::Move> cellMove(const BakeWindow& window, BakeWindow::Index from, int side,
                                         BakeWindow::Index to) {
    std::optional<BakeWindow::Move> found;
    window.forEachCellMove(from, side, [&](const BakeWindow::Move& move) {
        if (move.to == to) found = move;
    });
    return found;
}

bool isLevelMove(MoveKind kind) {
    return isOnFoot(kind) || kind == MoveKind::Cross;
}

/// Fills in `joined`, and gives the layers of the barriers on each join.
std::array<std::vector<LayerMask>, 2> joinCells(BakeWindow& window) {
    std::array<std::vector<LayerMask>, 2> doors;
    for (auto& joined : window.bodies.joined)
        joined.assign(window.surfaces.size(), BakeWindow::none);
    for (const int side : {rightwards, downwards}) {
        doors[side].resize(window.surfaces.size());
        for (BakeWindow::Index from = 0; from < window.count(); ++from) {
            if (!window.surfaces[from].stands()) continue;
            window.forEachCellMove(from, side, [&](const BakeWindow::Move& out) {
                if (!isLevelMove(out.kind)) return;
                const auto back = out.kind == MoveKind::Cross ? cellMove(window, out.to, side + 2, from) : out;
                if (!back) return;
                window.bodies.joined[side][from] = out.to;
                window.bodies.joined[side + 2][out.to] = from;
                doors[side][from] = out.closers | back->closers;
            });
        }
    }
    return doors;
}

/// Whether closing a one-way door could keep a body from standing astride its front edge, and yet let it pass.
bool facesOneWayDoor(const BakeWindow& window, BakeWindow::Index body, int side) {
    for (int position = 0; window.hasBarriers && position < window.mobility.size; ++position) {
        const auto front = alongSide(window, body, side, position), ahead = window.bodies.joined[side][front];
        const auto out = cellMove(window, front, side, ahead), back = cellMove(window, ahead, (side + 2) % 4, front);
        if (out && back && (back->closers & ~out->closers) != 0) return true;
    }
    return false;
}

/// A body cannot stand astride a ledge or a one-way barrier, so it clears one in a single move of its own length.
std::optional<BakeWindow::Move> hop(const BakeWindow& window, BakeWindow::Index from, int side, BakeWindow::Index to) {
    if (headroom(window.bodies.gaps[from], window.bodies.gaps[to]) < window.mobility.height) return std::nullopt;
    BakeWindow::Move whole{to, MoveKind::Walk, window.mobility.size};
    for (int position = 0; position < window.mobility.size; ++position) {
        const auto move = cellMove(window, alongSide(window, from, side, position), side,
                                   alongSide(window, to, (side + 2) % 4, position));
        if (!move) return std::nullopt;
        whole.kind = std::max(whole.kind, move->kind, [](MoveKind one, MoveKind other) {
            static constexpr std::array byEffort{MoveKind::Walk, MoveKind::Step, MoveKind::Cross, MoveKind::Drop,
                                                 MoveKind::Jump};
            return std::ranges::find(byEffort, one) < std::ranges::find(byEffort, other);
        });
        whole.toll = std::max(whole.toll, move->toll);
        whole.closers |= move->closers;
    }
    return isOnFoot(whole.kind) ? std::nullopt : std::optional(whole);
}

} // namespace

void fitLargeBodies(BakeWindow& window) {
    if (window.mobility.size == 1) return;
    const auto doors = joinCells(window);
    auto& [joined, gaps] = window.bodies;
    gaps.resize(window.surfaces.size());
    window.closers.resize(window.surfaces.size());
    for (BakeWindow::Index index = 0; index < window.count(); ++index) {
        gaps[index] = window.surfaces[index].gap;
        window.closers[index] = window.layersOf(index);
    }
    // A body is four that are one smaller. Three of them come later in the arrays, so each round can work in place.
    for (int size = 2; size <= window.mobility.size; ++size) {
        for (BakeWindow::Index index = 0; index < window.count(); ++index) {
            BakeWindow::Surface& surface = window.surfaces[index];
            if (!surface.stands()) continue;
            const auto right = joined[rightwards][index], below = joined[downwards][index];
            const auto across = right == BakeWindow::none ? right : joined[downwards][right];
            const auto fits = [&](BakeWindow::Index part) { return window.surfaces[part].stands(); };
            if (across == BakeWindow::none || below == BakeWindow::none || joined[rightwards][below] != across ||
                !fits(right) || !fits(below) || !fits(across)) {
                surface.footing = Footing::TooLarge;
                continue;
            }
            window.closers[index] |=
                doors[rightwards][index] | doors[downwards][index] | doors[downwards][right] | doors[rightwards][below];
            for (const BakeWindow::Index part : {right, below, across}) {
                window.closers[index] |= window.closers[part];
                gaps[index] = sharedAir(gaps[index], gaps[part]);
                if (window.surfaces[part].terrainPenalty <= surface.terrainPenalty) continue;
                surface.terrainPenalty = window.surfaces[part].terrainPenalty;
                surface.blur = window.surfaces[part].blur;
            }
        }
    }
}

void BakeWindow::forEachBodyMove(Index from, int side, const std::function<void(const Move&)>& visit) const {
    const int back = (side + 2) % 4;
    const Index next = bodies.joined[side][from];
    if (next != none && hasRoom(surfaces[next].footing)) {
        Move move{next, surfaces[next].gap.top == surfaces[from].gap.top ? MoveKind::Walk : MoveKind::Step};
        // The front pays a barrier's toll. The rear's passing is a crossing too, since it is the front's on the way
        // back.
        for (int position = 0; hasBarriers && position < mobility.size; ++position) {
            const Index front = alongSide(*this, from, side, position), rear = alongSide(*this, from, back, position);
            const Move ahead = *cellMove(*this, front, side, bodies.joined[side][front]);
            move.toll = std::max(move.toll, ahead.toll);
            if (ahead.kind == MoveKind::Cross ||
                cellMove(*this, rear, side, bodies.joined[side][rear])->kind == MoveKind::Cross)
                move.kind = MoveKind::Cross;
        }
        visit(move);
    }
    const Axial way = grid.offset(side);
    const Cell landing{surfaces[from].cell().x + way.q * mobility.size,
                       surfaces[from].cell().y + way.r * mobility.size};
    for (auto [to, end] = column(landing); to < end; ++to) {
        if (!hasRoom(surfaces[to].footing)) continue;
        // Where a body can stand astride the line between the two, it walks.
        if (next != none && hasRoom(surfaces[next].footing) &&
            alongSide(*this, next, side, 0) == alongSide(*this, to, back, 0) && !facesOneWayDoor(*this, from, side))
            continue;
        if (const auto move = hop(*this, from, side, to)) visit(*move);
    }
}

bool bodyPassesCorner(const BakeWindow& window, BakeWindow::Index from, BakeWindow::Index to, int direction) {
    const Axial way = window.grid.offset(direction);
    const int size = window.mobility.size;
    // The two bodies overlap, and must do so on the same floor.
    if (memberOf(window, from, way.q > 0 ? 1 : 0, way.r > 0 ? 1 : 0) !=
        memberOf(window, to, way.q > 0 ? 0 : 1, way.r > 0 ? 0 : 1))
        return false;
    for (int cell = 0; cell < size * size; ++cell) {
        const auto here = memberOf(window, from, cell % size, cell / size),
                   there = memberOf(window, to, cell % size, cell / size);
        if (!classifyMove(window.mobility, window.surfaces[here].gap, window.surfaces[there].gap).onFoot() ||
            window.cutsBarrier(here, there, direction))
            return false;
    }
    return true;
}

} // namespace cairn
