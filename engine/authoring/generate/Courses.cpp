#include "engine/authoring/generate/Courses.h"

#include "engine/authoring/edit/definitions/NewLayers.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/authoring/edit/terrain/Distances.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

namespace cairn {
namespace {

constexpr int widestBank = 16;

/// The highest span that shows and is no thin deck. -1 if there is none.
int groundFloorOf(ColumnView column, std::optional<int> slice) {
    constexpr int thickestDeck = 2;
    int floor = FloorChoice{slice}.floorIn(column);
    while (floor >= 0 && column[floor].bottom != bedrock && column[floor].top - column[floor].bottom <= thickestDeck)
        --floor;
    return floor;
}

template <class Suits>
char courseLayer(Level& level, std::optional<char> chosen, const Layer& usual, Suits suits) {
    const LayerMask guarded = guardedLayers(level);
    const auto rank = [&](const Layer& layer) {
        return std::tuple(suits(layer) && (guarded & layerMask(layer.key)) == 0, layer.key == chosen,
                          layer.blocked == usual.blocked);
    };
    const auto best = std::ranges::max_element(level.layers, {}, rank);
    if (best != level.layers.end() && std::get<0>(rank(*best))) return best->key;
    Layer* added = addPaintLayer(level, usual.name);
    if (!added) throw std::length_error("that needs a layer for the " + usual.name + ", and the level has 52 already");
    std::tie(added->blocked, added->low, added->blur) = std::tie(usual.blocked, usual.low, usual.blur);
    return added->key;
}

/// The cells of a course and of its banks, each with the point of the line that is nearest.
class CourseGround {
public:
    struct Part {
        std::size_t point = 0;
        int outside = 0; ///< cells; 0 on the course itself
    };

    CourseGround(const Level& level, const Course& course, int width)
        : course_(course), grid_(level.grid), before_(level.columns) {
        std::map<Cell, double> nearest;
        for (std::size_t point = 0; point < course.cells.size(); ++point)
            brushCells(grid_, course.cells[point], width).forEach([&](Cell cell) {
                const double away = distance(grid_.centre(cell), grid_.centre(course.cells[point]));
                if (const auto [known, isNew] = nearest.try_emplace(cell, away); isNew || away < known->second) {
                    known->second = away;
                    parts_[cell] = {point};
                    cells_.insert(cell);
                }
            });
        for (const Nearby& bank : nearestAmong(grid_, CellSet(cells_), widestBank)) {
            parts_[bank.cell] = {parts_[bank.source].point, bank.steps};
            cells_.insert(bank.cell);
        }
        for (const Layer& layer : level.layers)
            water_ |= isWaterLayer(layer) ? layerMask(layer.key) : 0;
    }

    /// As it was; null over the void.
    const Span* groundAt(Cell cell) const {
        const int floor = groundFloorOf(before_.at(cell), course_.slice);
        return floor < 0 ? nullptr : &before_.at(cell)[floor];
    }
    bool isWet(const Span& span) const { return (span.layers & water_) != 0; }
    const std::map<Cell, Part>& parts() const { return parts_; }

    /// `change` gets a cell's part, its column and the floor of its ground, which may be -1.
    template <class Change>
    void edit(Level& level, Change change) const {
        level.columns.edit(course_.within ? cells_.within(*course_.within) : cells_,
                           sparing(lockedLayers(level), [&](Cell cell, Column& column) {
                               change(parts_.at(cell), column, groundFloorOf(column, course_.slice));
                           }));
    }

    /// The bank rises or falls from the course by a step a cell at most. Water, walls and what has a roof are spared.
    void slopeBank(const Level& level, Column& column, int floor, int height, int outside, bool fills) const {
        if (floor < 0 || floor + 1 < std::ssize(column) || isWet(column[floor]) || !column[floor].barriers.empty())
            return;
        if (const Layer* terrain = level.terrainOf(column[floor].layers); terrain && terrain->solid()) return;
        setSurfaceHeight(column, floor,
                         std::clamp<int>(column[floor].top, fills ? height - outside : -maxHeight, height + outside));
    }

private:
    const Course& course_;
    Grid grid_;
    ColumnMap before_;
    CellSet cells_;
    std::map<Cell, Part> parts_;
    LayerMask water_ = 0;
};

/// Raises each point to within `grade` of its neighbours; with a sign of -1, lowers it.
std::vector<double> gradedEnvelope(std::vector<double> heights, double grade, double sign) {
    for (int pass = 0; pass < 2; ++pass, std::ranges::reverse(heights))
        for (std::size_t point = 1; point < heights.size(); ++point)
            heights[point] = sign * std::max(sign * heights[point], sign * heights[point - 1] - grade);
    return heights;
}

/// Halfway between all cut and all fill, but on the ground at its ends, and clear of the water.
std::vector<double> roadProfile(const CourseGround& ground, const Course& course, int step) {
    constexpr double unknown = -2 * maxHeight, overWater = 2;
    const std::size_t count = course.cells.size();
    std::vector<double> heights(count, unknown), least(count, unknown);
    for (std::size_t point = 0; point < count; ++point)
        if (const Span* span = ground.groundAt(course.cells[point]))
            heights[point] = span->top + (ground.isWet(*span) ? overWater : 0);
    for (int pass = 0; pass < 2; ++pass, std::ranges::reverse(heights))
        for (std::size_t point = 1; point < count; ++point)
            if (heights[point] == unknown) heights[point] = heights[point - 1];
    std::ranges::replace(heights, unknown, 0.0);
    for (const auto& [cell, part] : ground.parts())
        if (const Span* span = ground.groundAt(cell); span && part.outside == 0 && ground.isWet(*span))
            least[part.point] = std::max(least[part.point], span->top + overWater);
    // Half a step a cell, since the cells inside a bend pass two points at once.
    const double needed =
        std::abs(heights.back() - heights.front()) / std::max<double>(1, static_cast<double>(count) - 1);
    const double grade = std::clamp(needed, step / 2.0, 1.0 * step);
    const std::vector<double> filled = gradedEnvelope(heights, grade, 1), cut = gradedEnvelope(heights, grade, -1);
    least = gradedEnvelope(least, grade, 1);
    std::vector<double> profile;
    for (std::size_t point = 0; point < count; ++point) {
        const double fromStart = grade * static_cast<double>(point),
                     fromEnd = grade * static_cast<double>(count - 1 - point);
        const double height =
            std::clamp((filled[point] + cut[point]) / 2, heights.back() - fromEnd, heights.back() + fromEnd);
        profile.push_back(
            std::max(std::clamp(height, heights.front() - fromStart, heights.front() + fromStart), least[point]));
    }
    return profile;
}

} // namespace

void carveRiver(Level& level, const Course& course) {
    const char key = courseLayer(level, course.layer, {.name = "water", .blocked = true, .low = true}, isWaterLayer);
    const CourseGround ground(level, course, course.width);
    std::vector<int> beds(course.cells.size(), maxHeight);
    for (const auto& [cell, part] : ground.parts())
        if (const Span* span = ground.groundAt(cell); span && part.outside <= 1)
            beds[part.point] = std::min(beds[part.point], span->top - (ground.isWet(*span) ? 0 : 1));
    const auto isKnown = [](int bed) { return bed < maxHeight; };
    if (std::ranges::none_of(beds, isKnown)) return;
    const bool flowsBack = *std::ranges::find_if(beds, isKnown) < *std::find_if(beds.rbegin(), beds.rend(), isKnown);
    if (flowsBack) std::ranges::reverse(beds);
    for (int lowest = *std::ranges::find_if(beds, isKnown); int& bed : beds)
        bed = lowest = std::min(lowest, bed);
    if (flowsBack) std::ranges::reverse(beds);
    const LayerMask keep = guardedLayers(level);
    ground.edit(level, [&](CourseGround::Part part, Column& column, int floor) {
        if (part.outside > 0) return ground.slopeBank(level, column, floor, beds[part.point], part.outside, false);
        if (floor < 0) return;
        setSurfaceHeight(column, floor, std::min<int>(beds[part.point], column[floor].top));
        column[floor].layers = (column[floor].layers & keep) | layerMask(key);
    });
}

void gradeRoad(Level& level, const Course& course, const Mobility& agent) {
    const CourseGround ground(
        level, course, std::max(course.width, agent.size + 2 * agent.radius + (agent.size + agent.radius > 1 ? 1 : 0)));
    const std::vector<double> profile = roadProfile(ground, course, agent.step);
    const LayerMask road = layerMask(courseLayer(level, course.layer, {.name = "road"}, isRoadLayer));
    const bool bridges = std::ranges::any_of(ground.parts(), [&](const auto& entry) {
        const Span* span = ground.groundAt(entry.first);
        return entry.second.outside == 0 && (!span || ground.isWet(*span));
    });
    const LayerMask deck =
        bridges ? layerMask(courseLayer(level, {}, {.name = "bridge", .blur = false}, isBridgeLayer)) : 0;
    const LayerMask keep = guardedLayers(level);
    ground.edit(level, [&](CourseGround::Part part, Column& column, int floor) {
        const auto height = static_cast<int>(std::floor(profile[part.point] + 0.5));
        if (part.outside > 0) return ground.slopeBank(level, column, floor, height, part.outside, true);
        if (floor < 0 || ground.isWet(column[floor])) return layDeck(column, height - 1, height, deck);
        // Above a cave, the road goes no deeper than its roof allows.
        if (column[floor].bottom != bedrock && height > column[floor].bottom)
            column[floor].top = clampedHeight(
                std::min<int>(height, floor + 1 < std::ssize(column) ? column[floor + 1].bottom - 1 : maxHeight));
        else
            setSurfaceHeight(column, floor, height);
        column[floor].layers = (column[floor].layers & keep) | road;
    });
}

} // namespace cairn
