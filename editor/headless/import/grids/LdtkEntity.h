#pragma once

#include "editor/headless/import/grids/Ldtk.h"

namespace cairn {

/// An entity, measured in its level's pixels.
struct LdtkEntity {
    LdtkEntity(const JsonField& instance, const LdtkLayer& layer, const std::vector<JsonField>& definitions);

    std::string kind;
    std::vector<std::string> tags;
    QPointF pixel; ///< of its pivot
    QRectF box;
    bool isEllipse = false;
    bool isResized = false;
    bool isResizable = false;
    bool standsOnPivot = false;
    Properties fields;
    std::string iid;

    /// Its fields, and under names that they leave free what else a game needs to know of it.
    Properties properties() const;
};

/// Of an entity or a level, the fields that have a value. What is no number, boolean or reference is text.
Properties ldtkFields(const JsonField& owner);
bool isResizableInLdtk(const JsonField& definition);

} // namespace cairn
