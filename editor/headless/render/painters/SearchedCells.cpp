#include "editor/headless/render/painters/SearchedCells.h"

#include "editor/headless/render/painters/PathPainter.h"

namespace cairn {
namespace {

constexpr int searchedDetailCount = 9;

std::pair<int, int> rowThenColumn(Spot spot) {
    return {spot.y, spot.x};
}

/// The blocks of row `y` from `left` to `right`, both included.
std::span<const Spot> blocksInRow(const std::vector<Spot>& blocks, int y, int left, int right) {
    return {std::ranges::lower_bound(blocks, std::pair(y, left), {}, rowThenColumn),
            std::ranges::upper_bound(blocks, std::pair(y, right), {}, rowThenColumn)};
}

/// Fills neighbouring blocks as one strip wherever the view cannot tell their heights apart.
void paintBlockRow(QPainter& painter, const Projection& view, std::span<const Spot> row, int side) {
    const Grid& grid = view.grid();
    const auto corner = [&](int x, int y, int z) {
        const double left = std::min(x * side, grid.width) - (grid.shiftsRows() ? 0.25 : 0.5);
        const double top = std::min(y * side, grid.height) - (grid.shiftsColumns() ? 0.25 : 0.5);
        return view.toScreen(
            {left * (grid.shiftsColumns() ? hexRowSpacing : 1), top * (grid.shiftsRows() ? hexRowSpacing : 1)}, z);
    };
    for (std::size_t next = 0; next < row.size();) {
        const auto [left, y, z] = row[next];
        const auto looksLevel = [&, first = row[next]](int height) {
            return height == first.z ||
                   (corner(first.x, first.y, height) - corner(first.x, first.y, first.z)).manhattanLength() < 2;
        };
        int right = left;
        for (; next < row.size() && row[next].x <= right && looksLevel(row[next].z); ++next)
            right = row[next].x + 1;
        const std::array strip{corner(left, y, z), corner(right, y, z), corner(right, y + 1, z),
                               corner(left, y + 1, z)};
        painter.drawConvexPolygon(strip.data(), strip.size());
    }
}

} // namespace

SearchedCells::SearchedCells(std::vector<Spot> blocks, const Progress& progress) {
    for (int detail = 0; detail < searchedDetailCount; ++detail) {
        report(progress, detail, searchedDetailCount);
        std::ranges::stable_sort(blocks, {}, rowThenColumn);
        if (detail > 0) blocks.erase(std::ranges::unique(blocks, {}, rowThenColumn).begin(), blocks.end());
        blocks_.push_back(blocks);
        for (Spot& block : blocks)
            block = {block.x / 2, block.y / 2, block.z};
    }
}

void SearchedCells::paint(QPainter& painter, const Projection& view, const QColor& color) const {
    constexpr double smallestBlock = 3, smallestOutline = 14; // pixels
    const CellRect visible = view.visibleCells();
    if (blocks_.empty() || visible.empty()) return;
    int detail = 0;
    while (detail + 1 < searchedDetailCount && view.scale() * (1 << detail) < smallestBlock)
        ++detail;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // or seams would show between the strips
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (int y = visible.top >> detail; y <= (visible.bottom - 1) >> detail; ++y) {
        const auto row = blocksInRow(blocks_[detail], y, visible.left >> detail, (visible.right - 1) >> detail);
        if (view.scale() >= smallestOutline)
            paintCells(painter, view, row, color);
        else
            paintBlockRow(painter, view, row, 1 << detail);
    }
    painter.restore();
}

} // namespace cairn
