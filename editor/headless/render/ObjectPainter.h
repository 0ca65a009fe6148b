#pragma once

#include "editor/headless/render/Projection.h"

#include <QPainter>

namespace cairn {

/// Names one object of a level.
struct ObjectRef {
    std::string_view kind; ///< its struct's `noun`
    std::string name;

    bool operator==(const ObjectRef&) const = default;
};

/// Calls `visit` with each list of objects but the routes, which have a painter, tools and a panel of their own.
template <class AnyLevel, class Visit>
void forEachPlacedList(AnyLevel& level, Visit visit) {
    forEachObjectList(
        [&](auto& items) {
            using Item = ItemOf<decltype(items)>;
            if constexpr (std::same_as<Item, Marker> || std::same_as<Item, Link> || std::same_as<Item, Check>)
                visit(items);
        },
        level);
}

struct ShownObjects {
    bool checks = false; ///< they cross the whole map, so they show only when asked for
    bool others = true;
    std::optional<ObjectRef> selected = {};
};

/// Markers with their names, links as dashed arrows, and checks with both ends.
void paintObjects(QPainter& painter, const Projection& view, const ShownObjects& shown = {});

QColor objectColor(const Marker& marker);
QColor objectColor(const Link& link);
QColor objectColor(const Check& check);

// A few words for a list, such as "spawn" or "must not reach".
QString objectDetail(const Marker& marker);
QString objectDetail(const Link& link);
QString objectDetail(const Check& check);

} // namespace cairn
