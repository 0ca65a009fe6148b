#include "engine/runtime/tables/TableBuilder.h"

namespace cairn {

TableBuilder::TableBuilder(const NavGraph& graph, const TableBuilder* earlier)
    : stock_(earlier && earlier->stock_.suits(graph) ? earlier->stock_ : TableStock(graph)),
      workshop_(std::make_unique<Workshop>()) {
    workshop_->changed = stock_.changesIn(graph);
    workshop_->longMoves.keep(stock_.longMoves(), graph.grid().chunks(), workshop_->changed);
}

std::size_t TableBuilder::scanChunk(const NavGraph& graph) {
    Workshop& shop = *workshop_;
    const int chunk = shop.chunksScanned++;
    if (shop.changed[chunk]) shop.longMoves.scan(graph, chunk);
    if (shop.chunksScanned == std::ssize(shop.changed)) {
        shop.longMoves.finish();
        stock_.follow(graph, std::move(shop.longMoves));
        shop.frames.emplace_back();
    }
    return shop.changed[chunk] ? 10 * graph.parts().chunks[chunk]->nodeCount : 5;
}

bool TableBuilder::beginJoin(const NavGraph& graph, int level, std::size_t budget) {
    Workshop& shop = *workshop_;
    std::size_t held = 0;
    for (const Frame& frame : shop.frames)
        held += frame.halves[0].bytes + frame.halves[1].bytes;
    // Reading a larger table takes longer than searching the whole graph.
    const std::size_t mostWeights = 64 * std::min<std::size_t>(graph.nodeCount() + chunkCells, 1 << 24);
    do {
        const std::size_t room = budget - std::min(budget, held + stock_.keptBytes());
        shop.joined = shop.joiner.join(shop.frames.back().halves, level, {room, mostWeights}, shop.chores);
    } while (!shop.joined && stock_.keepLess());
    return shop.joined.has_value();
}

void TableBuilder::finishFrame(BuiltBlock built) {
    std::vector<Frame>& frames = workshop_->frames;
    stock_.put(frames.back().id, stock_.topLevel() + 1 - static_cast<int>(frames.size()), built);
    frames.pop_back();
    if (frames.empty()) {
        tables_ = {built.block, stock_.topLevel(), built.bytes + stock_.keptBytes()};
        workshop_.reset();
    } else {
        frames.back().halves[frames.back().halvesDone++] = std::move(built);
    }
}

/// The work done, or nothing if the tables do not fit.
std::optional<std::size_t> TableBuilder::step(const NavGraph& graph, std::size_t budget) {
    constexpr std::size_t workOfJoining = 1000, leastWork = 20;
    Workshop& shop = *workshop_;
    if (shop.frames.empty()) return scanChunk(graph);
    if (!shop.chores.empty()) {
        shop.chores.step();
        return shop.chores.takeWork();
    }
    const Frame& frame = shop.frames.back();
    const int level = stock_.topLevel() + 1 - static_cast<int>(shop.frames.size());
    if (shop.joined) {
        finishFrame(*std::exchange(shop.joined, std::nullopt));
    } else if (const BuiltBlock* kept = stock_.find(frame.id)) {
        finishFrame(*kept);
    } else if (!graph.grid().contains(frame.corner)) {
        finishFrame({});
    } else if (level == 0) {
        std::optional<BuiltBlock> tile = shop.tiles.build(graph, stock_.longMoves(), frame.corner);
        if (!tile) return std::nullopt;
        finishFrame(std::move(*tile));
        return shop.tiles.work();
    } else if (frame.halvesDone < 2) {
        Cell corner = frame.corner;
        (level % 2 == 1 ? corner.x : corner.y) += frame.halvesDone * (tiling::tileSide << (level - 1) / 2);
        shop.frames.push_back({2 * frame.id + frame.halvesDone, corner});
    } else {
        return beginJoin(graph, level, budget) ? std::optional(workOfJoining + shop.chores.takeWork()) : std::nullopt;
    }
    return leastWork;
}

TableBuilder::State TableBuilder::advance(const NavGraph& graph, std::uint64_t work, std::size_t budget) {
    for (std::uint64_t done = 0; workshop_ && done < work;) {
        const std::optional<std::size_t> more = step(graph, budget);
        if (!more) return State::TooLarge;
        done += *more;
    }
    return workshop_ ? State::Working : State::Finished;
}

} // namespace cairn
