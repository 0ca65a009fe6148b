#pragma once

#include "editor/headless/import/WallShapes.h"
#include "editor/headless/import/tiled/Classes.h"

namespace cairn::tiled {

/// An object, with whatever it does not say itself taken from its template.
class MapObject {
public:
    enum class Form : std::uint8_t { Point, Tile, Text, Polyline, Polygon, Ellipse, Capsule, Rectangle };

    explicit MapObject(const Element& own, const Element* ofTemplate = nullptr) : own_(&own), base_(ofTemplate) {}

    const Element& element() const { return *own_; }
    std::string text(const std::string& key, const std::string& otherwise = {}) const {
        return holderOf(key).text(key, otherwise);
    }
    double number(const std::string& key, double otherwise = 0) const { return holderOf(key).number(key, otherwise); }
    std::string className() const;
    Form form() const;
    /// Lays its class's defaults, its template's properties and its own over `properties`.
    void addProperties(Properties& properties, const Classes& classes) const;

    /// About its own position, and not yet rotated. Empty for a point, a tile or a text.
    WallShape outline() const;
    /// From the pixels of `outline` to the screen. `projection` does that for those of its layer.
    QTransform placement(const QTransform& projection) const;

private:
    const Element& holderOf(const std::string& key) const { return base_ && !own_->has(key) ? *base_ : *own_; }
    const Element* child(std::string_view tag) const;

    const Element* own_;
    const Element* base_;
};

} // namespace cairn::tiled
