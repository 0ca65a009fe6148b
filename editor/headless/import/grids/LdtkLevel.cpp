#include "editor/headless/import/grids/Ldtk.h"
#include "editor/headless/import/grids/Raster.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

constexpr std::size_t maxIntGridValues = 4096;
constexpr std::size_t maxIntGridCells = std::size_t{1} << 27; ///< in all layers together

/// A layer's values row by row, with 0 for none.
std::vector<int> intGridValues(const JsonField& layer, std::size_t count) {
    std::vector<int> values;
    if (const auto flat = layer.find("intGridCsv")) {
        if (!flat->json().is_array() || flat->json().size() != count)
            flat->fail("expected a list of " + counted(count, "value") + ", one for each cell");
        for (const auto& value : flat->json()) {
            if (!value.is_number_unsigned() || value > ldtkLargest)
                flat->fail("value " + std::to_string(values.size() + 1) + " is not a whole number from 0 up");
            values.push_back(value.get<int>());
        }
        return values;
    }
    values.resize(count);
    for (const JsonField& cell : layer.list("intGrid"))
        values[cell.require("coordId").whole(0, static_cast<int>(count) - 1)] =
            cell.require("v").whole(-1, ldtkLargest) + 1;
    return values;
}

class LdtkLevelReader {
public:
    LdtkLevelReader(const SourceRequest& request, const JsonField& project) : request_(request) {
        if (const auto definitions = project.find("defs")) {
            layerDefinitions_ = definitions->list("layers");
            for (const JsonField& entity : definitions->list("entities"))
                for (const JsonField& field : entity.list("fieldDefs"))
                    fieldDefinitions_.push_back(field);
        } else {
            source_.notes.emplace_back(
                "Names, colours and paths are defined in the project. Import the .ldtk file to get them.");
        }
    }

    Source read(const JsonField& level) {
        std::vector<LdtkLayer> layers;
        for (const JsonField& instance : level.require("layerInstances").items())
            layers.emplace_back(instance);
        std::ranges::reverse(layers);
        chooseGrid(level, layers);
        source_.planes.emplace_back(source_.grid.bounds().area(),
                                    addTerrainValue(source_, {"0", "plain ground"}, {}, false));
        for (const LdtkLayer& layer : layers) {
            report(request_.progress, &layer - layers.data(), std::ssize(layers));
            if (layer.type == "IntGrid")
                readIntGrid(layer);
            else if (layer.type != "Entities")
                source_.notes.push_back("Left out the layer " + excerpt(layer.name) + ", which holds only art.");
            for (const JsonField& entity : layer.field.list("entityInstances"))
                readEntity(layer, entity);
        }
        settleBlockedLayers(source_);
        if (otherFields_ > 0)
            source_.notes.push_back("Left out " + counted(otherFields_, "entity field") + " with no path.");
        if (request_.wantsPictures) paintLdtkArt(source_, request_, level, layers, cellSize_);
        return std::move(source_);
    }

private:
    /// The finest IntGrid layer decides, or without one the finest of any kind.
    void chooseGrid(const JsonField& level, const std::vector<LdtkLayer>& layers) {
        const auto finest = std::ranges::min_element(
            layers, {}, [](const LdtkLayer& layer) { return std::pair(layer.type != "IntGrid", layer.cellSize); });
        if (finest != layers.end()) cellSize_ = finest->cellSize;
        const auto cells = [&](const std::string& key) {
            const JsonField pixels = level.require(key);
            const int count = (pixels.whole(1, ldtkLargest) + cellSize_ - 1) / cellSize_;
            if (count > maxImportedSide) pixels.fail(std::to_string(count) + " cells are more than the limit of 4096");
            return count;
        };
        source_.grid.width = cells("pxWid");
        source_.grid.height = cells("pxHei");
    }

    void readIntGrid(const LdtkLayer& layer) {
        const CellRect own{0, 0, layer.field.require("__cWid").whole(1, maxImportedSide),
                           layer.field.require("__cHei").whole(1, maxImportedSide)};
        cellsRead_ += std::max(own.area(), source_.grid.bounds().area());
        if (cellsRead_ > maxIntGridCells) layer.field.fail("there are too many IntGrid layers of this size");
        const std::vector<int> values = intGridValues(layer.field, own.area());
        std::map<int, std::uint32_t> numbers{{0, 0}};
        for (const int value : values)
            numbers.try_emplace(value);
        if (numbers.size() + source_.values.size() > maxIntGridValues)
            layer.field.fail("there are too many different values");
        if (numbers.size() == 1) return;
        for (auto& [value, number] : numbers)
            if (value != 0) number = addValue(layer, value);
        if (layer.cellSize != cellSize_)
            source_.notes.push_back("The layer " + excerpt(layer.name) + " was sampled onto the finest grid, of " +
                                    std::to_string(cellSize_) + " pixels.");
        auto& plane = source_.planes.emplace_back();
        source_.grid.bounds().forEach([&](Cell cell) {
            const Cell under = cellUnder(Point{cell.x + 0.5, cell.y + 0.5} * cellSize_ - layer.offset, layer.cellSize);
            plane.push_back(own.contains(under) ? numbers[values[own.indexOf(under)]] : 0);
        });
    }

    std::uint32_t addValue(const LdtkLayer& layer, int value) {
        std::string label, colour;
        if (const auto definition = ldtkDefinition(layerDefinitions_, layer.field.find("layerDefUid"))) {
            int position = 0;
            for (const JsonField& item : definition->list("intGridValues")) {
                int own = ++position; // old files number them by their order
                item.read("value", own, 0, ldtkLargest);
                if (own != value) continue;
                item.read("identifier", label);
                item.read("color", colour);
            }
        }
        const QColor parsed(QString::fromStdString(colour));
        std::string name = label.empty() ? layer.name + " " + std::to_string(value) : label;
        if (findNamed(source_.layers, name)) name = unusedName(source_.layers, layer.name + " " + name);
        // A collision layer may also hold ladders and water, so a value's own name comes first.
        const Layer terrain{.name = name,
                            .blocked = soundsBlocked(label.empty() ? layer.name : label),
                            .color = parsed.isValid() ? parsed.name().toStdString() : ""};
        return addTerrainValue(source_, {layer.name + "/" + std::to_string(value), label, layer.name}, terrain,
                               request_.wantsPictures);
    }

    static Cell cellUnder(Point pixel, int size) {
        const auto along = [&](double at) { return static_cast<int>(std::clamp(std::floor(at / size), -1e5, 1e5)); };
        return {along(pixel.x), along(pixel.y)};
    }

    Place placeIn(const LdtkLayer& layer, Point own) const {
        const Cell cell = cellUnder((own + Point{0.5, 0.5}) * layer.cellSize + layer.offset, cellSize_);
        return {cell.x, cell.y};
    }

    void readEntity(const LdtkLayer& layer, const JsonField& entity) {
        const std::string kind = entity.require("__identifier").text();
        const Place start = placeIn(layer, ldtkPair(entity.require("__grid")));
        bool hasPath = false;
        for (const JsonField& field : entity.list("fieldInstances")) {
            std::string type, mode;
            field.read("__type", type);
            if (type == "Array<Point>")
                if (const auto definition = ldtkDefinition(fieldDefinitions_, field.find("defUid")))
                    definition->read("editorDisplayMode", mode);
            if (mode != "PointPath" && mode != "PointPathLoop") {
                ++otherFields_;
                continue;
            }
            Route route;
            route.line.points = {start};
            route.line.loop = mode == "PointPathLoop";
            for (const JsonField& point : field.list("__value"))
                if (!point.json().is_null())
                    route.line.points.push_back(
                        placeIn(layer, {point.require("cx").number(-ldtkLargest, ldtkLargest),
                                        point.require("cy").number(-ldtkLargest, ldtkLargest)}));
            if (route.line.points.size() < 2) continue;
            route.name = numbered(kind + " " + field.require("__identifier").text());
            source_.routes.push_back(std::move(route));
            hasPath = true;
        }
        if (hasPath) return;
        const std::string lower = lowerCase(kind);
        const bool spawn = lower == "player" || lower == "start" || lower.ends_with("playerstart") ||
                           lower == "player_start" || lower.find("spawn") != std::string::npos;
        source_.markers.push_back({numbered(kind), spawn ? "spawn" : kind, start});
    }

    std::string numbered(const std::string& wanted) { return names_.name(wanted.empty() ? "entity" : wanted); }

    const SourceRequest& request_;
    std::vector<JsonField> layerDefinitions_;
    std::vector<JsonField> fieldDefinitions_;
    Unused names_;
    int cellSize_ = 16;
    std::size_t cellsRead_ = 0;
    std::size_t otherFields_ = 0;
    Source source_;
};

} // namespace

Source readLdtkLevel(const SourceRequest& request, const JsonField& project, const JsonField& level) {
    return LdtkLevelReader(request, project).read(level);
}

} // namespace cairn
