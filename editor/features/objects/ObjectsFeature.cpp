#include "editor/features/objects/ObjectsFeature.h"

#include "editor/features/objects/KindsDialog.h"
#include "editor/features/objects/ObjectCommands.h"
#include "editor/features/objects/ObjectRows.h"
#include "editor/framework/host/FeatureHost.h"

#include <QMenu>

namespace cairn {

ToolMaker makeSelectObjectsTool, makeMarkerTool, makeLinkTool, makeCheckTool, makeLockTool;
PanelMaker makeObjectsPanel;

namespace {

std::vector<SearchHit> objectsMatching(ObjectChoice& choice, const QString& query) {
    constexpr std::size_t most = 30;
    const Level& level = choice.workspace().level();
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::vector<ObjectRow> rows = objectRows(level);
    std::erase_if(rows, [&](const ObjectRow& row) { return !rowMatches(level, row, words); });
    std::ranges::stable_partition(
        rows, [&](const ObjectRow& row) { return row.name().startsWith(query.trimmed(), Qt::CaseInsensitive); });
    std::vector<SearchHit> hits;
    for (const ObjectRow& row : std::span(rows).first(std::min(rows.size(), most)))
        hits.push_back({QObject::tr("Go to: %1").arg(row.name().simplified()), row.kindText().simplified(),
                        rowIcon(level, row), [&choice, key = row.key()] {
                            choice.select({key});
                            revealChosen(choice);
                            emit choice.panelWanted();
                        }});
    return hits;
}

void addObjectActions(QMenu& menu, Actions& actions, ObjectChoice& choice) {
    Workspace& workspace = choice.workspace();
    menu.addSeparator();
    QAction* duplicate = actions.add(menu, {"edit.duplicate", QObject::tr("D&uplicate Objects"), {"Ctrl+D"}},
                                     [&choice] { duplicateChosen(choice); });
    actions.add(menu, {"edit.find", QObject::tr("&Find Object…"), {"Ctrl+F"}},
                [&choice] { emit choice.searchWanted(); });
    QAction* hide = actions.add(menu, {"edit.hide", QObject::tr("&Hide Objects")},
                                [&choice] { setObjectsHidden(choice, ObjectKeys(choice.keys()), true); });
    QAction* show = actions.add(menu, {"edit.showAll", QObject::tr("Show All Objects")},
                                [&workspace] { showAllObjects(workspace); });
    actions.add(menu, {"edit.kinds", QObject::tr("&Kinds…")},
                [&choice] { emit choice.kindsWanted({}, KindOf::Marker); });
    const auto refresh = [=, &workspace] {
        for (QAction* action : {duplicate, hide})
            action->setEnabled(workspace.choices().objects != nullptr);
        show->setEnabled(workspace.choices().view.hiddenObjects != nullptr);
    };
    QObject::connect(&workspace, &Workspace::choicesChanged, &menu, refresh);
    refresh();
}

} // namespace

void addObjects(FeatureHost& host) {
    ObjectChoice& choice = ObjectChoice::of(host.workspace());
    host.addTool(makeSelectObjectsTool, ToolGroup::Select);
    host.addTool(makeMarkerTool, ToolGroup::Place);
    host.addTool(makeLinkTool);
    host.addTool(makeCheckTool);
    host.addTool(makeLockTool);
    const QStringList tools{"objects", "marker", "area", "link", "check"};
    host.addPanel({"objects", QObject::tr("Objects"), makeObjectsPanel, PanelPlace::UpperRight, 50, true, tools});
    host.addToMenu(SharedMenu::Edit, 15, [&](QMenu& menu) { addObjectActions(menu, host.actions(), choice); });
    host.actions().addSearchSource([&choice](const QString& query) { return objectsMatching(choice, query); });

    QObject::connect(&host.tools(), &ToolBox::picked, &host, [&] {
        const std::string_view tool = host.tools().current().info().id;
        choice.setShowsChecks(tool == "objects" || tool == "check");
    });
    QObject::connect(&choice, &ObjectChoice::pickWanted, &host, [&] {
        host.tools().pick("objects");
        host.views().setFocus();
    });
    QObject::connect(&choice, &ObjectChoice::kindsWanted, &host, [&](const std::string& kind, KindOf of) {
        showKindsDialog(host.window(), host.workspace(), kind, of);
    });
}

} // namespace cairn
