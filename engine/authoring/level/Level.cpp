#include "engine/authoring/level/Level.h"

#include <utility>

namespace cairn {

Level::Level() : Level(Grid{}) {}
Level::Level(const Grid& shape, const Column& fill) : grid(shape), columns(shape.width, shape.height, fill) {}
Level::Level(const Level& other) = default;
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(const Level& other) = default;
Level& Level::operator=(Level&& other) noexcept = default;
Level::~Level() = default;
bool Level::operator==(const Level& other) const = default;

std::size_t Level::agentIndex(const std::string& name) const {
    const Agent* agent = findNamed(agents, name);
    return agent ? static_cast<std::size_t>(agent - agents.data()) : 0;
}

const Layer* Level::terrainOf(LayerMask mask) const {
    for (std::size_t index = mask == 0 ? 0 : layers.size(); index-- > 0;)
        if ((mask & layerMask(layers[index].key)) != 0) return &layers[index];
    return nullptr;
}

LayerMask Level::allLayers() const {
    LayerMask all = 0;
    for (const Layer& layer : layers)
        all |= layerMask(layer.key);
    return all;
}

Spot Level::spotOf(const Place& place) const {
    const ColumnView column = columns.at(place.cell());
    return {place.x, place.y, column.empty() ? place.z.value_or(0) : column[floorAt(column, place.z)].top};
}

std::optional<PixelMap> Level::pixelsFor(Axes axes) const {
    if (!followsPixels(axes) || !source || !source->pixels) return std::nullopt;
    PixelMap pixels = *source->pixels;
    // Unity has the first tile's top corner at its origin, and Godot the corner of that tile's box.
    if (const auto inset = std::exchange(pixels.diamondInset, {}); inset && axes != Axes::Source)
        pixels.origin.x -= *inset - (axes == Axes::Godot2d ? pixels.right.x : 0);
    // The spacing of hexes is irrational, and would leave dust on a whole pixel.
    constexpr double precision = 1 << 24;
    const Point origin = pixels.toPixel(grid.centre(source->origin) * -1) * precision;
    pixels.origin = Point{std::round(origin.x), std::round(origin.y)} * (1 / precision);
    return pixels.isUsable() ? std::optional(pixels) : std::nullopt;
}

void takeSightFromProperties(Level& level) {
    const auto take = [](const Object& object, const char* name, double& field, double highest) {
        const auto found = object.properties.find(name);
        if (found == object.properties.end()) return;
        if (const auto* whole = std::get_if<std::int64_t>(&found->second)) field = static_cast<double>(*whole);
        if (const auto* number = std::get_if<double>(&found->second)) field = *number;
        field = std::clamp(field, 0.0, highest);
    };
    for (Route& route : level.routes)
        take(route, sightRangeField.key, route.sightRange, sightRangeField.highest);
    for (Marker& marker : level.markers) {
        take(marker, sightRangeField.key, marker.sightRange, sightRangeField.highest);
        take(marker, "sightAngle", marker.sightAngle, 360);
    }
}

std::string whyNotTheseAxes(const Level& level, Axes axes) {
    if (axes != Axes::Source || level.pixelsFor(axes)) return {};
    return level.source ? "the level does not know its source's pixels; re-import it if it came from Tiled or LDtk, or "
                          "choose other axes"
                        : "the level was not imported, so it has no source's pixels; choose other axes";
}

} // namespace cairn
