#include "editor/headless/import/AreaShapes.h"

#include "engine/authoring/level/PlaceAlgebra.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

bool AreaShapes::isFull() const {
    constexpr double mostRowsCrossed = 4e7;
    return cells_ > mostPlacesInSets || rowsCrossed_ > mostRowsCrossed;
}

bool AreaShapes::add(Area area, const WallShape& shape) {
    if (isFull()) return false;
    const Grid& grid = source_->grid;
    for (qsizetype index = 1; index < shape.points.size(); ++index)
        rowsCrossed_ += std::fmin(grid.height, std::abs(shape.points[index].y() - shape.points[index - 1].y()));
    std::vector<PlaceRun> runs;
    if (!isFull())
        for (const auto& [first, length] : cellsCoveredBy(shape, grid))
            runs.push_back({{first.x, first.y}, length});
    const QPointF middle = shape.points.boundingRect().center();
    if (runs.empty() && middle.manhattanLength() < 4 * maxGridSide)
        if (const Cell cell = grid.cellAt({middle.x(), middle.y()}); grid.contains(cell))
            runs.push_back({{cell.x, cell.y}});
    area.cells = PlaceSet(std::move(runs));
    cells_ += area.cells.size();
    if (isFull())
        source_->notes.push_back("Left out the area " + excerpt(area.name) +
                                 " and all after it, as together they are too large or too intricate for a level.");
    else
        source_->areas.push_back(std::move(area));
    return !isFull();
}

std::vector<Area> groundedAreas(const Source& source, const Level& level, std::vector<std::string>& notes) {
    std::vector<Area> areas;
    for (Area area : source.areas) {
        area.cells =
            placesWhere(area.cells, [&](const Place& place) { return !level.columns.at(place.cell()).empty(); });
        if (!area.cells.empty()) areas.push_back(std::move(area));
    }
    if (areas.size() < source.areas.size())
        notes.push_back("Left out " + counted(source.areas.size() - areas.size(), "area") +
                        " with no ground to lie on.");
    return areas;
}

} // namespace cairn
