#include "editor/headless/import/tiled/TiledProjection.h"

#include "engine/runtime/support/Text.h"

#include <limits>

namespace cairn::tiled {
namespace {

constexpr int largestTile = 1 << 16;

int floorToCell(double value) {
    constexpr double farthest = 1e8;
    constexpr double roundingError = 1e-9; // a quarter turn must not push a point off a cell's border
    return std::isnan(value) ? 0 : static_cast<int>(std::floor(std::clamp(value + roundingError, -farthest, farthest)));
}

} // namespace

TiledProjection::TiledProjection(const Element& map)
    : staggersX_(map.text("staggeraxis") == "x"), staggersEven_(map.text("staggerindex") == "even"),
      tile_(map.whole("tilewidth", 0, 1, largestTile), map.whole("tileheight", 0, 1, largestTile)), step_(tile_) {
    constexpr std::array<std::string_view, 5> names{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    const std::string name = map.text("orientation", "orthogonal");
    const auto index = std::ranges::find(names, name) - names.begin();
    if (index == std::ssize(names)) map.fail("the orientation " + excerpt(name) + " is unknown");
    orientation_ = static_cast<Orientation>(index);

    const double width = tile_.width(), height = tile_.height();
    if (orientation_ == Orientation::Isometric) {
        toScreen_ = QTransform(width / height / 2, 0.5, -width / height / 2, 0.5, map.number("height") * width / 2, 0);
    } else if (orientation_ == Orientation::Oblique) {
        toScreen_ = QTransform(1, map.number("skewy") / width, map.number("skewx") / height, 1, 0, 0);
        if (!toScreen_.isInvertible()) toScreen_.reset();
    } else if (orientation_ != Orientation::Orthogonal) {
        const int length = isStaggered() ? 0 : map.whole("hexsidelength", 0, 0, largestTile);
        const QSize side = staggersX_ ? QSize(length, 0) : QSize(0, length);
        const QSize slope((tile_.width() - side.width()) / 2, (tile_.height() - side.height()) / 2);
        tile_ = (slope * 2 + side).expandedTo({2, 2});
        step_ =
            staggersX_ ? QSize(slope.width() + length, tile_.height()) : QSize(tile_.width(), slope.height() + length);
        step_ = step_.expandedTo({1, 1});
    }
}

Shape TiledProjection::shapeFrom(Cell origin) const {
    if (orientation_ != Orientation::Hexagonal) return Shape::Square8;
    if (staggersX_) return isShifted(origin.x) ? Shape::HexEvenQ : Shape::HexOddQ;
    return isShifted(origin.y) ? Shape::HexEvenR : Shape::HexOddR;
}

Cell TiledProjection::cellOfTile(Cell tile) const {
    if (!isStaggered()) return tile;
    // In half tiles, and moved so that the two always add up to an even number.
    const int across = (staggersX_ ? tile.x : 2 * tile.x + (isShifted(tile.y) ? 1 : 0)) - (staggersEven_ ? 1 : 0);
    const int down = staggersX_ ? 2 * tile.y + (isShifted(tile.x) ? 1 : 0) : tile.y;
    return {(down + across) / 2, (down - across) / 2};
}

QPointF TiledProjection::centre(Cell cell) const {
    const double width = tile_.width(), height = tile_.height();
    if (isStaggered())
        return {(cell.x - cell.y + (staggersEven_ ? 2 : 1)) * width / 2, (cell.x + cell.y + 1) * height / 2};
    if (orientation_ != Orientation::Hexagonal)
        return toScreen_.map(QPointF((cell.x + 0.5) * (isIsometric() ? height : width), (cell.y + 0.5) * height));
    return {1.0 * cell.x * step_.width() + (!staggersX_ && isShifted(cell.y) ? width : width / 2),
            1.0 * cell.y * step_.height() + (isLowered(cell) ? height : height / 2)};
}

QTransform TiledProjection::gridToScreen(const Grid& grid, Cell origin) const {
    // Two cells on, a row or column of hexes is shifted as the first one is.
    const Point first = grid.centre({}), span = grid.centre({2, 2}) - first;
    const QPointF start = centre(origin), alongX = (centre({origin.x + 2, origin.y}) - start) / span.x,
                  alongY = (centre({origin.x, origin.y + 2}) - start) / span.y;
    return QTransform(alongX.x(), alongX.y(), alongY.x(), alongY.y(), start.x(), start.y())
        .translate(-first.x, -first.y);
}

Cell TiledProjection::nearestHex(QPointF screen) const {
    Cell nearest{floorToCell(screen.x() / step_.width()), floorToCell(screen.y() / step_.height())};
    double least = std::numeric_limits<double>::infinity();
    CellRect::of(nearest).grown(1).forEach([&](Cell cell) {
        const QPointF away = centre(cell) - screen;
        if (const double squared = QPointF::dotProduct(away, away); squared < least) {
            least = squared;
            nearest = cell;
        }
    });
    return nearest;
}

Cell TiledProjection::cellAt(QPointF screen) const {
    if (orientation_ == Orientation::Hexagonal) return nearestHex(screen);
    if (isStaggered()) {
        const double across = 2 * screen.x() / tile_.width() - (staggersEven_ ? 2 : 1);
        const double down = 2 * screen.y() / tile_.height() - 1;
        return {floorToCell((down + across + 1) / 2), floorToCell((down - across + 1) / 2)};
    }
    const QPointF pixels = toScreen_.inverted().map(screen);
    const int width = orientation_ == Orientation::Isometric ? tile_.height() : tile_.width();
    return {floorToCell(pixels.x() / width), floorToCell(pixels.y() / tile_.height())};
}

} // namespace cairn::tiled
