#pragma once

#include "engine/authoring/level/Identity.h"

#include <QIcon>
#include <QStringList>

namespace cairn {

struct KindLook;

/// What every type of object has to show in a list. It points into its level.
struct ObjectRow {
    const Object* object = nullptr;
    std::string_view noun;
    int type = 0;               ///< the position of its list in the level
    std::size_t position = 0;   ///< in that list
    std::string_view kind = {}; ///< of a marker or an area; for a copy, its prefab
    int height = 0;

    ObjectKey key() const { return {noun, object->id}; }
    QString name() const { return QString::fromStdString(object->name); }
    QString kindText() const;
};

std::vector<ObjectRow> objectRows(const Level& level);

/// Whether each word is in its name, type, kind or id, or in a property as "name=value". Case does not count.
bool rowMatches(const Level& level, const ObjectRow& row, const QStringList& words);

QIcon kindIcon(const KindLook& look);
QIcon rowIcon(const Level& level, const ObjectRow& row);

} // namespace cairn
