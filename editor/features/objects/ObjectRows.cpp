#include "editor/features/objects/ObjectRows.h"

#include "editor/features/objects/ObjectChoice.h"
#include "editor/framework/forms/Icons.h"
#include "editor/headless/render/looks/KindLooks.h"
#include "engine/authoring/edit/objects/ObjectMoves.h"
#include "engine/authoring/level/KindValues.h"
#include "engine/runtime/support/PropertyText.h"

#include <QPainter>
#include <QPixmapCache>

namespace cairn {
namespace {

std::optional<KindOf> kindOfRow(const ObjectRow& row) {
    if (row.noun == Marker::noun) return KindOf::Marker;
    return row.noun == Area::noun ? std::optional(KindOf::Area) : std::nullopt;
}

} // namespace

QString ObjectRow::kindText() const {
    return kind.empty() ? QObject::tr(std::string(noun).c_str()) : QString::fromUtf8(kind.data(), std::ssize(kind));
}

std::vector<ObjectRow> objectRows(const Level& level) {
    std::vector<ObjectRow> rows;
    const ObjectPlaces places(level);
    int type = 0;
    forEachObjectList(
        [&]<class Item>(const std::vector<Item>& items) {
            for (std::size_t position = 0; position < items.size(); ++position) {
                const Item& item = items[position];
                ObjectRow row{&item, Item::noun, type, position, {}, level.spotOf(places.anchorOf(item)).z};
                if constexpr (HasKind<Item>) row.kind = item.kind;
                if constexpr (std::same_as<Item, PrefabCopy>) row.kind = item.prefab;
                rows.push_back(row);
            }
            ++type;
        },
        level);
    return rows;
}

bool rowMatches(const Level& level, const ObjectRow& row, const QStringList& words) {
    if (words.empty()) return true;
    std::string text = row.object->name + '\n' + std::string(row.noun) + '\n' + std::string(row.kind);
    const std::optional<KindOf> of = kindOfRow(row);
    for (const auto& [name, value] :
         withKindDefaults(of ? kindNamed(level.kinds, row.kind, *of) : nullptr, row.object->properties))
        text.append(1, '\n').append(name).append(1, '=').append(propertyText(value));
    const QString searched = QString::fromStdString(text), id = QString::fromStdString(row.object->id);
    // Only a whole id counts, since any few letters are in some.
    return std::ranges::all_of(
        words, [&](const QString& word) { return word == id || searched.contains(word, Qt::CaseInsensitive); });
}

QIcon kindIcon(const KindLook& look) {
    const QString key = QString("kind %1 %2 ").arg(look.color.rgb()).arg(look.square ? 1 : 0) + look.icon.c_str();
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(64, 64);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintKindBadge(painter, {32, 32}, 29, look);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QIcon rowIcon(const Level& level, const ObjectRow& row) {
    if (const std::optional<KindOf> of = kindOfRow(row)) return kindIcon(lookOfKind(level, row.kind, *of));
    return themedIcon(row.noun == PrefabCopy::noun ? "duplicate" : QString::fromStdString(std::string(row.noun)));
}

} // namespace cairn
