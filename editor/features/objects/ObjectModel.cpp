#include "editor/features/objects/ObjectModel.h"

#include "editor/framework/forms/Icons.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/ObjectPainter.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/timing/Timeline.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include <map>
#include <tuple>

namespace cairn {
namespace {

/// Sorts without regard to case, and "guard 9" before "guard 10".
QString naturalKey(const QString& name) {
    QString key;
    key.reserve(name.size() + 2);
    for (qsizetype at = 0; at < name.size(); ++at) {
        if (name[at].isDigit() && (at == 0 || !name[at - 1].isDigit())) {
            qsizetype end = at;
            while (end < name.size() && name[end].isDigit())
                ++end;
            key.append('0').append(QChar(static_cast<char16_t>(end - at)));
        }
        key += name[at].toCaseFolded();
    }
    return key;
}

QString typeTitle(std::string_view noun) {
    const std::map<std::string_view, const char*> titles{
        {Route::noun, QT_TR_NOOP("Routes")}, {Marker::noun, QT_TR_NOOP("Markers")},
        {Link::noun, QT_TR_NOOP("Links")},   {Check::noun, QT_TR_NOOP("Checks")},
        {Area::noun, QT_TR_NOOP("Areas")},   {PrefabCopy::noun, QT_TR_NOOP("Prefab copies")}};
    const auto found = titles.find(noun);
    return found == titles.end() ? QString::fromStdString(std::string(noun)) : QObject::tr(found->second);
}

} // namespace

QString routeSummary(const Analysis& analysis, const std::string& route) {
    const auto result = analysis.verdict(route);
    const QString failure = analysis.verdictFailure(route);
    if (!result) return failure.isEmpty() ? QObject::tr("Checking…") : failure;
    const Route* drawn = findNamed(analysis.baked().level->routes, route);
    const NavGraphPtr graph = drawn && result->status != RouteStatus::Broken ? analysis.graph(drawn->agent) : nullptr;
    const QString timing = graph ? QString::fromStdString(timingText(Timeline(*graph, *result))) + ". " : QString();
    if (const Leg* leg = result->worstLeg()) return timing + QString::fromStdString(leg->reason());
    return timing + QObject::tr("Follows its line. Costs %1, or %2 smoothed.")
                        .arg(costValue(result->path.cost), 0, 'f', 0)
                        .arg(costValue(result->smooth.cost), 0, 'f', 0);
}

ObjectModel::ObjectModel(Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::documentSwitched, this, &ObjectModel::rebuild);
    connect(&workspace, &Workspace::levelChanged, this, &ObjectModel::followLevel);
    for (const auto changed : {&Workspace::analysisChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, &ObjectModel::looksChanged);
    rebuild();
}

void ObjectModel::arrange(const Arrangement& arrangement) {
    arrangement_ = arrangement;
    rebuild();
}

void ObjectModel::followLevel() {
    const Document& document = workspace_.document();
    const Level& now = *document.level();
    // In mid-gesture only an object that comes or goes is worth a new list.
    const bool drafting = document.level() != document.history().current();
    const bool byHeight = arrangement_.order == ObjectOrder::Height || arrangement_.groups == ObjectGroups::Height;
    bool same = drafting || (!byHeight && now.kinds == level_->kinds);
    forEachObjectList(
        [&](const auto& items, const auto& listed) {
            same = same && (drafting ? items.size() == listed.size() : items == listed);
        },
        now, *level_);
    if (!same) rebuild();
}

std::vector<ObjectModel::Group> ObjectModel::grouped(const Level& level) {
    using Rank = std::tuple<int, QString, QString>;
    const QStringList words = arrangement_.query.split(' ', Qt::SkipEmptyParts);
    const std::vector<ObjectRow> rows = objectRows(level);
    count_ = rows.size();
    std::vector<std::pair<Rank, const ObjectRow*>> ranked;
    for (const ObjectRow& row : rows) {
        if (!rowMatches(level, row, words)) continue;
        Rank rank{0, QString(), naturalKey(row.name())};
        if (arrangement_.order == ObjectOrder::Type) std::get<0>(rank) = row.type;
        if (arrangement_.order == ObjectOrder::Height) std::get<0>(rank) = -row.height;
        if (arrangement_.order == ObjectOrder::Kind) std::get<1>(rank) = naturalKey(row.kindText());
        ranked.emplace_back(std::move(rank), &row);
    }
    std::ranges::sort(ranked);

    const ObjectGroups by = arrangement_.groups;
    std::map<std::pair<int, std::string_view>, Group> groups;
    if (by == ObjectGroups::None) groups[{}];
    for (const auto& [rank, row] : ranked) {
        std::pair<int, std::string_view> key;
        if (by != ObjectGroups::None) key.first = by == ObjectGroups::Height ? -row->height : row->type;
        if (by == ObjectGroups::Kind) key.second = row->kind;
        Group& group = groups[key];
        if (group.rows.empty() && by != ObjectGroups::None)
            group.title = by == ObjectGroups::Height ? tr("Height %1").arg(row->height)
                          : key.second.empty()       ? typeTitle(row->noun)
                                                     : row->kindText();
        group.rows.push_back(*row);
    }
    std::vector<Group> listed;
    listed.reserve(groups.size());
    for (auto& [key, group] : groups)
        listed.push_back(std::move(group));
    return listed;
}

void ObjectModel::rebuild() {
    const LevelPtr level = workspace_.document().level();
    std::vector<Group> groups = grouped(*level);
    const bool sameRows = std::ranges::equal(groups, groups_, [](const Group& one, const Group& other) {
        return one.title == other.title &&
               std::ranges::equal(one.rows, other.rows, {}, &ObjectRow::key, &ObjectRow::key);
    });
    if (!sameRows) beginResetModel();
    groups_ = std::move(groups);
    level_ = level;
    if (!sameRows) endResetModel();
    emit looksChanged();
}

// An object's index holds its group's number plus one, and a group's holds 0.

QModelIndex ObjectModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) return {};
    return createIndex(row, column, static_cast<quintptr>(parent.isValid() ? parent.row() + 1 : 0));
}

QModelIndex ObjectModel::parent(const QModelIndex& child) const {
    if (child.internalId() == 0) return {};
    return createIndex(static_cast<int>(child.internalId()) - 1, 0, quintptr{0});
}

int ObjectModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) return static_cast<int>(groups_.size());
    return parent.internalId() == 0 && parent.column() == 0 ? static_cast<int>(groups_[parent.row()].rows.size()) : 0;
}

const ObjectRow* ObjectModel::rowAt(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : &groups_[index.internalId() - 1].rows[index.row()];
}

std::span<const ObjectRow> ObjectModel::rowsAt(const QModelIndex& index) const {
    if (const ObjectRow* row = rowAt(index)) return {row, 1};
    return index.isValid() ? std::span(groups_[index.row()].rows) : std::span<const ObjectRow>();
}

bool ObjectModel::isHidden(const QModelIndex& index) const {
    const std::shared_ptr<const ObjectKeys>& hidden = workspace_.choices().view.hiddenObjects;
    return hidden &&
           std::ranges::all_of(rowsAt(index), [&](const ObjectRow& row) { return hidden->contains(row.key()); });
}

QItemSelection ObjectModel::selectionOf(const ObjectKeys& keys) const {
    QItemSelection selection;
    for (int group = 0; !keys.empty() && group < rowCount(); ++group) {
        const std::vector<ObjectRow>& rows = groups_[group].rows;
        const QModelIndex holder = index(group, 0);
        for (int first = 0, end = 0; first < std::ssize(rows); first = ++end) {
            while (end < std::ssize(rows) && keys.contains(rows[end].key()))
                ++end;
            if (end > first) selection.select(index(first, 0, holder), index(end - 1, EyeColumn, holder));
        }
    }
    return selection;
}

ObjectKeys ObjectModel::keysOf(const QItemSelection& selection) const {
    ObjectKeys keys;
    for (const QItemSelectionRange& range : selection)
        for (int at = range.top(); at <= range.bottom(); ++at)
            if (const ObjectRow* row = rowAt(index(at, 0, range.parent()))) keys.insert(row->key());
    return keys;
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& index) const {
    if (!rowAt(index)) return Qt::ItemIsEnabled;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren |
           (index.column() == NameColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QString ObjectModel::detailOf(const ObjectRow& row) const {
    if (row.noun == Link::noun) return objectDetail(level_->links[row.position]);
    if (row.noun == Check::noun) return objectDetail(level_->checks[row.position]);
    if (row.noun != Route::noun) return row.kindText().simplified();
    if (const auto verdict = workspace_.analysis().verdict(row.object->name))
        return QStringList{tr("ok"), tr("detour"), tr("broken")}.at(static_cast<int>(verdict->status));
    return workspace_.analysis().verdictFailure(row.object->name).isEmpty() ? tr("checking…") : tr("not checked");
}

QVariant ObjectModel::objectData(const ObjectRow& row, int column, int role) const {
    const bool isRoute = row.noun == Route::noun;
    if (role == Qt::EditRole) return row.name();
    if (role == Qt::DisplayRole) return column == NameColumn ? row.name().simplified() : detailOf(row);
    if (role == Qt::ToolTipRole)
        return plainToolTip(isRoute ? routeSummary(workspace_.analysis(), row.object->name)
                                    : row.name() + ": " + detailOf(row));
    if (role != Qt::DecorationRole || column != NameColumn) return {};
    const auto verdict = isRoute ? workspace_.analysis().verdict(row.object->name) : nullptr;
    if (!verdict) return rowIcon(*level_, row);
    return coloredIcon(verdict->status == RouteStatus::Ok ? "route" : nameIn(routeStatusNames, verdict->status).data(),
                       statusColor(verdict->status));
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (index.column() == EyeColumn) {
        if (role == Qt::ToolTipRole) return isHidden(index) ? tr("Show on the map") : tr("Hide on the map");
        if (role != Qt::DecorationRole) return {};
        return isHidden(index) ? themedIcon("hidden") : coloredIcon("shown", QColor(0x9AA0AC));
    }
    if (role == Qt::TextAlignmentRole && index.column() == DetailColumn)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == Qt::ForegroundRole && isHidden(index)) return QGuiApplication::palette().placeholderText();
    if (const ObjectRow* row = rowAt(index)) return objectData(*row, index.column(), role);
    const Group& group = groups_[index.row()];
    if (role == Qt::DisplayRole)
        return index.column() == NameColumn ? group.title.simplified() : QString::number(group.rows.size());
    if (role != Qt::FontRole) return {};
    QFont bold;
    bold.setBold(true);
    return bold;
}

bool ObjectModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !rowAt(index)) return false;
    // Later, so that the view has closed its editor before the rows change under it.
    const auto rename = [this, key = rowAt(index)->key(), name = value.toString().trimmed()] {
        bool renamed = true;
        workspace_.document().edit(tr("Rename Object"), [&](Level& level) {
            forEachObjectList(
                [&]<class Item>(std::vector<Item>& items) {
                    const auto found = std::ranges::find(items, key, keyOf<Item>);
                    if (found != items.end())
                        renamed = renameObject(level, items, found - items.begin(), name.toStdString());
                },
                level);
        });
        if (!renamed)
            emit workspace_.messageWanted(name.isEmpty() ? tr("A name cannot be empty.")
                                                         : tr("The name “%1” is taken.").arg(name));
    };
    QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
    return true;
}

} // namespace cairn
