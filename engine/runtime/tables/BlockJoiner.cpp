#include "engine/runtime/tables/BlockJoiner.h"

#include "engine/runtime/tables/Kernels.h"

namespace cairn {
namespace {

constexpr std::size_t sumsInNanosecond = 48;

std::span<const tiling::PortKey> pivotsAmong(std::span<const tiling::PortKey> keys, int level) {
    const auto isPivot = [level](tiling::PortKey key) { return tiling::levelOfPort(key) <= level; };
    return {keys.begin(), std::ranges::partition_point(keys, isPivot)};
}

void clearLater(const WeightMatrix& matrix, std::size_t rows, Chores& chores) {
    chores.add(rows, matrix.width() / 2,
               [matrix](std::size_t first, std::size_t last) { matrix.clearRows(first, last); });
}

/// Given the moves from each row's node to each pivot, finds the least costs, by Floyd and Warshall's algorithm in
/// bands of pivots.
void closeOverPivots(WeightRows table, std::size_t ports, std::size_t pivots, Chores& chores) {
    constexpr std::size_t widestBand = 16;
    const auto multiply = fastestKernels().multiply;
    for (std::size_t column = 0; column < pivots; column += widestBand) {
        const std::size_t band = std::min(widestBand, pivots - column), top = ports + column;
        const auto byWayOf = [=](std::size_t pivot, std::size_t count, std::size_t first, std::size_t last) {
            multiply({table[first], table.stride}, {table[first] + pivot, table.stride},
                     {table[ports + pivot], table.stride}, last - first, count, table.stride);
        };
        const std::size_t workOfRow = band * table.stride / sumsInNanosecond;
        chores.add(band, 4 * workOfRow, [=](std::size_t first, std::size_t last) {
            for (std::size_t pivot = first; pivot < last; ++pivot)
                byWayOf(column + pivot, 1, top, top + band);
        });
        chores.add(ports + pivots - band, workOfRow, [=](std::size_t first, std::size_t last) {
            if (first < top) byWayOf(column, band, first, std::min(last, top));
            if (last > top) byWayOf(column, band, std::max(first, top) + band, last + band);
        });
    }
}

/// Copies a part's shortcuts to where its ports lie in its parent. A node may be in two parts, so the cheaper stays.
void copyShortcuts(WeightRows shortcuts, std::span<const PortRun> runs, std::size_t ports, WeightRows toPivots,
                   WeightRows toPorts, std::size_t first, std::size_t last) {
    for (const PortRun& onward : runs) {
        const bool arePorts = onward.firstRow < ports;
        const WeightRows table = arePorts ? toPorts : toPivots;
        const std::size_t column = arePorts ? onward.firstRow : onward.firstRow - ports;
        for (const PortRun& run : runs) {
            const std::size_t top = std::max<std::size_t>(first, run.firstPort);
            const std::size_t bottom = std::min<std::size_t>(last, run.firstPort + run.count);
            if (top >= bottom) continue;
            fastestKernels().lower({table[run.firstRow + top - run.firstPort] + column, table.stride},
                                   {shortcuts[top] + onward.firstPort, shortcuts.stride}, bottom - top, onward.count);
        }
    }
}

void transposeLater(WeightRows target, WeightRows source, std::size_t rows, std::size_t columns, Chores& chores) {
    chores.add(rows, columns, [=](std::size_t first, std::size_t last) {
        for (std::size_t row = first; row < last; ++row) {
            for (std::size_t column = 0; column < columns; ++column)
                target[row][column] = source[column][row];
            std::fill(target[row] + columns, target[row + 1], noWeight);
        }
    });
}

} // namespace

/// Parts that share a pivot come to lie together.
void BlockJoiner::groupParts(const std::array<BuiltBlock, 2>& halves, int level) {
    parts_.clear();
    pivots_.clear();
    std::uint32_t joint = 0;
    for (const BuiltBlock& half : halves) {
        if (!half.block) continue;
        for (const Outline& outline : *half.outlines) {
            for (const tiling::PortKey key : pivotsAmong(outline.ports, level))
                pivots_.emplace_back(key, parts_.size());
            if (!outline.ports.empty()) parts_.push_back({&outline, joint});
            ++joint;
        }
    }
    std::ranges::sort(pivots_);
    groups_.reset(parts_.size());
    for (std::size_t i = 1; i < pivots_.size(); ++i)
        if (pivots_[i - 1].first == pivots_[i].first) groups_.join(pivots_[i - 1].second, pivots_[i].second);
    for (std::uint32_t index = 0; index < parts_.size(); ++index)
        parts_[index].leader = groups_.leaderOf(index);
    std::ranges::sort(parts_, {}, [](const Part& part) { return std::pair(part.leader, part.joint); });
}

Outline BlockJoiner::addPiece(Block& block, std::span<const Part> parts, int level) {
    keys_.clear();
    bool symmetric = true;
    for (const Part& part : parts) {
        merged_.resize(keys_.size() + part.outline->ports.size());
        merged_.erase(std::ranges::set_union(keys_, part.outline->ports, merged_.begin()).out, merged_.end());
        keys_.swap(merged_);
        symmetric = symmetric && part.outline->symmetric;
    }
    const auto pivots = static_cast<std::uint32_t>(pivotsAmong(keys_, level).size());
    const auto ports = static_cast<std::uint32_t>(keys_.size() - pivots);
    for (const Part& part : parts) {
        const auto firstRun = static_cast<std::uint32_t>(block.runs.size());
        std::uint32_t port = 0, index = 0, nextRow = 0xFFFFFFFF;
        for (const tiling::PortKey key : part.outline->ports) {
            while (keys_[index] != key)
                ++index;
            const std::uint32_t row = index < pivots ? ports + index : index - pivots;
            if (row != nextRow) block.runs.push_back({port, row, 0});
            ++block.runs.back().count;
            ++port;
            nextRow = row + 1;
        }
        block.joints[part.joint] = {static_cast<std::uint32_t>(block.pieces.size()), firstRun,
                                    static_cast<std::uint32_t>(block.runs.size())};
    }
    block.pieces.push_back({pivots, ports, {}, {}});
    return {{keys_.begin() + pivots, keys_.end()}, {}, symmetric};
}

void BlockJoiner::findCosts(Block& block, Outline& outline, std::span<const Part> parts, Chores& chores) {
    Piece& piece = block.pieces[block.joints[parts.front().joint].parent];
    if (piece.pivots == 0) {
        outline.shortcuts = parts.front().outline->shortcuts;
        return;
    }
    const std::size_t ports = piece.ports, pivots = piece.pivots, rows = ports + pivots;
    piece.toPivots = {rows, pivots};
    piece.fromPivots = outline.symmetric ? piece.toPivots : WeightMatrix(rows, pivots);
    outline.shortcuts = {rows, ports};
    const WeightRows toPivots(piece.toPivots, 0), fromPivots(piece.fromPivots, 0), toPorts(outline.shortcuts, 0);
    clearLater(piece.toPivots, rows, chores);
    clearLater(outline.shortcuts, rows, chores);
    for (const Part& part : parts) {
        const Joint joint = block.joints[part.joint];
        const std::span<const PortRun> runs(block.runs.data() + joint.firstRun, joint.endRun - joint.firstRun);
        const WeightRows shortcuts(part.outline->shortcuts, 0);
        chores.add(part.outline->ports.size(), shortcuts.stride / 2, [=](std::size_t first, std::size_t last) {
            copyShortcuts(shortcuts, runs, ports, toPivots, toPorts, first, last);
        });
    }
    const WeightRows pivotsToPorts{toPorts[ports], toPorts.stride};
    if (!outline.symmetric) {
        transposeLater(fromPivots, pivotsToPorts, ports, pivots, chores);
        transposeLater({fromPivots[ports], fromPivots.stride}, {toPivots[ports], toPivots.stride}, pivots, pivots,
                       chores);
        closeOverPivots(fromPivots, ports, pivots, chores);
    }
    closeOverPivots(toPivots, ports, pivots, chores);
    chores.add(ports, pivots * toPorts.stride / sumsInNanosecond, [=](std::size_t first, std::size_t last) {
        fastestKernels().multiply({toPorts[first], toPorts.stride}, {toPivots[first], toPivots.stride}, pivotsToPorts,
                                  last - first, pivots, toPorts.stride);
    });
}

std::optional<BuiltBlock> BlockJoiner::join(const std::array<BuiltBlock, 2>& halves, int level, Limits limits,
                                            Chores& chores) {
    if (!halves[0].block && !halves[1].block) return BuiltBlock{};
    const auto block = std::make_shared<Block>();
    const auto outlines = std::make_shared<std::vector<Outline>>();
    const auto piecesOf = [](const BuiltBlock& half) { return half.block ? half.block->pieces.size() : 0; };
    block->halves = {halves[0].block, halves[1].block};
    block->firstJointOfSecond = static_cast<std::uint32_t>(piecesOf(halves[0]));
    block->joints.resize(piecesOf(halves[0]) + piecesOf(halves[1]));
    groupParts(halves, level);
    const auto forEachGroup = [&](auto visit) {
        for (auto first = parts_.begin(), last = first; first != parts_.end(); first = last) {
            last = std::ranges::upper_bound(first, parts_.end(), first->leader, {}, &Part::leader);
            visit(std::span<const Part>(first, last));
        }
    };
    forEachGroup([&](std::span<const Part> parts) { outlines->push_back(addPiece(*block, parts, level)); });

    std::uint64_t bytes = sizeof(Block) + block->joints.size() * sizeof(Joint) + block->runs.size() * sizeof(PortRun);
    std::uint64_t outlineBytes = 0;
    for (std::size_t index = 0; index < outlines->size(); ++index) {
        const Piece& piece = block->pieces[index];
        const std::uint64_t rows = piece.ports + piece.pivots, weights = rows * paddedWidth(piece.pivots);
        if (weights > limits.weights) return std::nullopt;
        bytes += sizeof(Piece) + weights * sizeof(Weight) * ((*outlines)[index].symmetric ? 1 : 2);
        outlineBytes += rows * paddedWidth(piece.ports) * sizeof(Weight);
    }
    if (bytes + outlineBytes > limits.bytes) return std::nullopt;
    auto outline = outlines->begin();
    forEachGroup([&](std::span<const Part> parts) { findCosts(*block, *outline++, parts, chores); });
    return BuiltBlock{block, outlines, static_cast<std::size_t>(bytes) + halves[0].bytes + halves[1].bytes,
                      static_cast<std::size_t>(outlineBytes)};
}

} // namespace cairn
