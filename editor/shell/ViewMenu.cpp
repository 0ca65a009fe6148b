#include "editor/framework/canvas/SolidView.h"
#include "editor/headless/render/Overlay.h"
#include "editor/shell/MainWindow.h"

#include <QMenuBar>

namespace cairn {
namespace {

/// A toggle that mirrors a part of the view's options.
void addViewToggle(MainWindow& window, QMenu& menu, const ActionInfo& info,
                   const std::function<bool(const ViewOptions&)>& get,
                   const std::function<void(ViewOptions&, bool)>& set) {
    Workspace& workspace = window.workspace();
    QAction* action = window.commands().addToggle(
        menu, info, [&workspace, set](bool on) { workspace.choose([&](Choices& choices) { set(choices.view, on); }); });
    const auto refresh = [&workspace, action, get] { action->setChecked(get(workspace.choices().view)); };
    QObject::connect(&workspace, &Workspace::choicesChanged, action, refresh);
    refresh();
}

void addViewFlag(MainWindow& window, QMenu& menu, const ActionInfo& info, bool ViewOptions::*flag) {
    addViewToggle(
        window, menu, info, [flag](const ViewOptions& view) { return view.*flag; },
        [flag](ViewOptions& view, bool on) { view.*flag = on; });
}

void addSliceActions(MainWindow& window, QMenu& menu) {
    Workspace& workspace = window.workspace();
    // Where it last was, or else just under the highest surface, so that turning it on shows something.
    const auto firstSlice = [&workspace] {
        if (const std::optional<int> last = workspace.choices().lastSlice) return *last;
        const auto [lowest, highest] = workspace.level().columns.heightRange();
        return std::max(lowest, highest - 1);
    };
    StoreyChooser& storeys = window.storeys();
    window.commands().add(menu, {"view.storeyUp", MainWindow::tr("Storey Above"), Qt::Key_PageUp},
                          [&storeys] { storeys.step(1); });
    window.commands().add(menu, {"view.storeyDown", MainWindow::tr("Storey Below"), Qt::Key_PageDown},
                          [&storeys] { storeys.step(-1); });
    addViewToggle(
        window, menu, {"view.slice", MainWindow::tr("Height &Slice"), {"L"}, "slice"},
        [](const ViewOptions& view) { return view.slice.has_value(); },
        [firstSlice](ViewOptions& view, bool on) { view.slice = on ? std::optional(firstSlice()) : std::nullopt; });
    const auto move = [&workspace, firstSlice](int by) {
        workspace.choose([&](Choices& choices) {
            std::optional<int>& slice = choices.view.slice;
            if (slice && *slice < maxHeight)
                slice = clampedHeight(*slice + by);
            else if (by < 0)
                slice = firstSlice();
        });
    };
    window.commands().add(menu, {"view.sliceUp", MainWindow::tr("Raise Slice"), {"Shift+PgUp"}}, [move] { move(1); });
    window.commands().add(menu, {"view.sliceDown", MainWindow::tr("Lower Slice"), {"Shift+PgDown"}},
                          [move] { move(-1); });
}

void addArrangement(MainWindow& window, QMenu& menu, const ActionInfo& info, ViewArea::Arrangement arrangement) {
    ViewArea& area = window.views();
    QAction* action = window.commands().add(menu, info, [&area, arrangement] { area.arrange(arrangement); });
    action->setCheckable(true);
    const auto refresh = [&area, action, arrangement] { action->setChecked(area.arrangement() == arrangement); };
    QObject::connect(&area, &ViewArea::arranged, action, refresh);
    refresh();
}

void addTurn(MainWindow& window, QMenu& menu, const ActionInfo& info, double yaw, double pitch) {
    ViewArea& area = window.views();
    QAction* action = window.commands().add(menu, info, [&area, yaw, pitch] { area.solid().turn(yaw, pitch); });
    const auto refresh = [&area, action] { action->setEnabled(area.arrangement() != ViewArea::Arrangement::Top); };
    QObject::connect(&area, &ViewArea::arranged, action, refresh);
    refresh();
}

void addSolidActions(MainWindow& window, QMenu& menu) {
    using enum ViewArea::Arrangement;
    addArrangement(window, menu, {"views.top", MainWindow::tr("&Top View"), {"8"}, "view-top"}, Top);
    addArrangement(window, menu, {"views.solid", MainWindow::tr("3&D View"), {"9"}, "view-solid"}, Solid);
    addArrangement(window, menu, {"views.both", MainWindow::tr("Side b&y Side"), {"0"}, "view-both"}, SideBySide);
    QMenu& turns = *menu.addMenu(MainWindow::tr("T&urn 3D View"));
    constexpr double step = std::numbers::pi / 12;
    addTurn(window, turns, {"view.turnLeft", MainWindow::tr("Turn &Left"), {"Alt+Left"}}, -step, 0);
    addTurn(window, turns, {"view.turnRight", MainWindow::tr("Turn &Right"), {"Alt+Right"}}, step, 0);
    addTurn(window, turns, {"view.tiltUp", MainWindow::tr("Look from &Higher"), {"Alt+Up"}}, 0, step / 2);
    addTurn(window, turns, {"view.tiltDown", MainWindow::tr("Look from Lo&wer"), {"Alt+Down"}}, 0, -step / 2);
}

} // namespace

void addViewMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&View"));
    addSolidActions(window, menu);
    menu.addSeparator();
    for (const Overlay* overlay : window.host().contributions().overlays)
        addViewToggle(
            window, menu, {QString("overlay.") + overlay->id, overlay->name, {overlay->shortcut}, overlay->icon},
            [overlay](const ViewOptions& view) { return view.overlay == overlay; },
            [overlay](ViewOptions& view, bool on) { view.overlay = on ? overlay : nullptr; });
    addViewFlag(window, menu, {"view.edges", MainWindow::tr("&Edges"), {"3"}, "edges"}, &ViewOptions::edges);
    menu.addSeparator();
    addViewFlag(window, menu, {"view.routes", MainWindow::tr("&Routes"), {"Ctrl+R"}, "route"}, &ViewOptions::routes);
    addViewFlag(window, menu, {"view.grid", MainWindow::tr("&Grid"), {"Ctrl+G"}, "grid"}, &ViewOptions::grid);
    menu.addSeparator();
    addSliceActions(window, menu);
    menu.addSeparator();

    Actions& actions = window.commands();
    constexpr double zoomStep = 1.5;
    actions
        .add(menu, {"view.zoomIn", MainWindow::tr("Zoom &In"), {}, "zoom-in"},
             [&] { window.views().active().zoom(zoomStep); })
        ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    actions.add(menu, {"view.zoomOut", MainWindow::tr("Zoom &Out"), {"Ctrl+-"}, "zoom-out"},
                [&] { window.views().active().zoom(1 / zoomStep); });
    actions.add(menu, {"view.fit", MainWindow::tr("&Fit Level"), {"Ctrl+/"}, "zoom-fit"},
                [&] { window.views().active().fit(); });
}

} // namespace cairn
