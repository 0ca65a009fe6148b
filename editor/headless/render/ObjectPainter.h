#pragma once

#include "editor/headless/render/Projection.h"

#include <QPainter>

namespace cairn {

enum class ObjectKind : std::uint8_t { Marker, Link, Check };

/// Names one marker, link or check of a level.
struct ObjectRef {
    ObjectKind kind = ObjectKind::Marker;
    std::string name;
    bool operator==(const ObjectRef&) const = default;
};

struct ShownObjects {
    bool markers = true;
    bool links = true;
    bool checks = false;
    std::optional<ObjectRef> selected = {};
};

/// Markers with their names, links as dashed arrows, and checks with both ends.
void paintObjects(QPainter& painter, const Projection& view, const ShownObjects& shown = {});

QColor objectColor(ObjectKind kind);
QColor markerColor(const Marker& marker);
/// "must reach", "must not reach" or "at most 200"
QString expectationText(const Check& check);

} // namespace cairn
