#include "editor/features/objects/ObjectCommands.h"

#include "editor/features/objects/ObjectRows.h"
#include "editor/framework/host/Actions.h"
#include "engine/authoring/edit/definitions/KindEdits.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/objects/ObjectMoves.h"
#include "engine/authoring/edit/objects/RouteEdits.h"

#include <QMenu>

namespace cairn {
namespace {

std::optional<Spot> firstChosenSpot(const ObjectChoice& choice) {
    const Level& level = choice.workspace().level();
    std::optional<Spot> first;
    choice.forEach(level, [&](const auto& item) {
        if (!first) first = level.spotOf(ObjectPlaces(level).anchorOf(item));
    });
    return first;
}

/// All that have the type and the kind of one that is selected.
void selectAlike(ObjectChoice& choice) {
    const std::vector<ObjectRow> rows = objectRows(choice.workspace().level());
    std::set<std::pair<std::string_view, std::string_view>> kinds;
    for (const ObjectRow& row : rows)
        if (choice.keys().contains(row.key())) kinds.emplace(row.noun, row.kind);
    ObjectKeys alike;
    for (const ObjectRow& row : rows)
        if (kinds.contains({row.noun, row.kind})) alike.insert(row.key());
    choice.select(std::move(alike));
}

} // namespace

bool removeChosen(ObjectChoice& choice) {
    Document& document = choice.workspace().document();
    document.endGesture();
    if (choice.keys().empty()) return false;
    document.edit(choice.label(QObject::tr("Remove %1")), [&](Level& level) { removeObjects(level, choice.keys()); });
    return true;
}

void duplicateChosen(ObjectChoice& choice) {
    Document& document = choice.workspace().document();
    document.endGesture();
    if (choice.keys().empty()) return;
    ObjectKeys made;
    document.edit(choice.label(QObject::tr("Duplicate %1")), [&](Level& level) {
        made = duplicateObjects(level, choice.keys(), {});
        for (const Axial by : {Axial{1, 0}, Axial{0, 1}, Axial{-1, 0}, Axial{0, -1}})
            if (moveObjects(level, made, by)) break;
    });
    if (made.empty())
        emit choice.workspace().messageWanted(QObject::tr("Stamp a prefab to get another copy of it."));
    else
        choice.select(std::move(made));
}

void nudgeChosen(ObjectChoice& choice, Cell by) {
    Document& document = choice.workspace().document();
    document.endGesture();
    const std::optional<Spot> first = firstChosenSpot(choice);
    if (!first) return;
    document.edit(choice.label(QObject::tr("Move %1")), [&](Level& level) {
        // On hexes the first keeps to its row or column, and the others keep their places round it.
        const Cell from = level.grid.contains(first->cell()) ? first->cell() : Cell{};
        moveObjects(level, choice.keys(), level.grid.axial({from.x + by.x, from.y + by.y}) - level.grid.axial(from));
    });
}

void reverseChosenRoutes(ObjectChoice& choice) {
    choice.workspace().document().edit(QObject::tr("Reverse Route"), [&](Level& level) {
        for (Route* route : choice.all<Route>(level))
            reverseLine(route->line);
    });
}

void revealChosen(ObjectChoice& choice) {
    Workspace& workspace = choice.workspace();
    std::optional<Spot> spot = firstChosenSpot(choice);
    if (const Route* route = choice.only<Route>()) {
        const auto result = workspace.analysis().verdict(route->name);
        if (const Leg* leg = result ? result->worstLeg() : nullptr; leg && leg->obstacle) spot = leg->obstacle->spot;
    }
    if (!spot || !workspace.level().grid.contains(spot->cell())) return;
    if (!isOnShownStorey(workspace.level(), workspace.choices().view, *spot)) {
        const ColumnView column = workspace.level().columns.at(spot->cell());
        const auto above = std::ranges::find_if(column, [&](const Span& span) { return span.top > spot->z; });
        workspace.choose([&](Choices& choices) {
            choices.view.slice = above == column.end() ? std::nullopt : std::optional<int>(above->bottom);
        });
    }
    emit workspace.revealWanted(*spot);
}

void setObjectsHidden(ObjectChoice& choice, const ObjectKeys& objects, bool hidden) {
    const std::shared_ptr<const ObjectKeys> before = choice.workspace().choices().view.hiddenObjects;
    ObjectKeys all = before ? *before : ObjectKeys(), selected = choice.keys();
    for (const ObjectKey& key : objects) {
        if (hidden) {
            all.insert(key);
            selected.erase(key);
        } else {
            all.erase(key);
        }
    }
    choice.workspace().choose([&](Choices& choices) { choices.view.hiddenObjects = sharedKeys(std::move(all)); });
    choice.select(std::move(selected));
}

void showAllObjects(Workspace& workspace) {
    workspace.choose([](Choices& choices) { choices.view.hiddenObjects.reset(); });
}

void defineUsedKind(ObjectChoice& choice, const std::string& name, KindOf of) {
    bool defined = false;
    choice.workspace().document().edit(QObject::tr("Define Kind"),
                                       [&](Level& level) { defined = defineKind(level, name, of) != nullptr; });
    if (!defined)
        emit choice.workspace().messageWanted(
            QObject::tr("Another kind is named “%1”. Rename that one first.").arg(QString::fromStdString(name)));
    emit choice.kindsWanted(name, of);
}

void popUpObjectMenu(ObjectChoice& choice, QWidget* parent, const QPoint& globalPosition,
                     const std::vector<ObjectKey>& nearby) {
    Workspace& workspace = choice.workspace();
    auto* menu = new QMenu(parent);
    menu->setObjectName("objects.menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        menu->addAction(text, &choice, run);
    };
    if (nearby.size() > 1) {
        constexpr std::size_t most = 8;
        const ObjectKeys offered(nearby.begin(), nearby.begin() + std::min(nearby.size(), most));
        for (const ObjectRow& row : objectRows(workspace.level()))
            if (offered.contains(row.key()))
                add(QObject::tr("Select %1").arg(menuText(row.name().simplified())),
                    [&choice, key = row.key()] { choice.select({key}); });
        menu->addSeparator();
    }
    if (!choice.keys().empty()) {
        if (choice.keys().size() == 1) add(QObject::tr("Rename"), [&choice] { emit choice.renameWanted(); });
        if (choice.noun() != PrefabCopy::noun) add(QObject::tr("Duplicate"), [&choice] { duplicateChosen(choice); });
        if (choice.noun() == Route::noun) add(QObject::tr("Reverse"), [&choice] { reverseChosenRoutes(choice); });
        add(QObject::tr("Select All of This Kind"), [&choice] { selectAlike(choice); });
        add(QObject::tr("Hide"), [&choice] { setObjectsHidden(choice, ObjectKeys(choice.keys()), true); });
        add(choice.noun() == PrefabCopy::noun ? QObject::tr("Unlink from Prefab") : QObject::tr("Remove"),
            [&choice] { removeChosen(choice); });
        menu->addSeparator();
    }
    if (workspace.choices().view.hiddenObjects)
        add(QObject::tr("Show All Objects"), [&workspace] { showAllObjects(workspace); });
    add(QObject::tr("Find Object…"), [&choice] { emit choice.searchWanted(); });
    menu->popup(globalPosition);
}

} // namespace cairn
