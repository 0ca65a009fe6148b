#include "editor/render/Overlay.h"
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
    // Just under the highest surface, so that turning it on shows something.
    const auto firstSlice = [&workspace] {
        const auto [lowest, highest] = workspace.level().columns.heightRange();
        return std::max(lowest, highest - 1);
    };
    addViewToggle(
        window, menu, {"view.slice", MainWindow::tr("Height &Slice"), {"L"}, "slice"},
        [](const ViewOptions& view) { return view.slice.has_value(); },
        [firstSlice](ViewOptions& view, bool on) { view.slice = on ? std::optional(firstSlice()) : std::nullopt; });
    const auto move = [&workspace, firstSlice](int by) {
        workspace.choose([&](Choices& choices) {
            std::optional<int>& slice = choices.view.slice;
            if (slice || by < 0) slice = slice ? clampedHeight(*slice + by) : firstSlice();
        });
    };
    window.commands().add(menu, {"view.sliceUp", MainWindow::tr("Raise Slice"), Qt::Key_PageUp}, [move] { move(1); });
    window.commands().add(menu, {"view.sliceDown", MainWindow::tr("Lower Slice"), Qt::Key_PageDown},
                          [move] { move(-1); });
}

} // namespace

void addViewMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&View"));
    for (const Overlay& overlay : overlays())
        addViewToggle(
            window, menu, {QString("overlay.") + overlay.id, overlay.name, {overlay.shortcut}, overlay.icon},
            [&overlay](const ViewOptions& view) { return view.overlay == &overlay; },
            [&overlay](ViewOptions& view, bool on) { view.overlay = on ? &overlay : nullptr; });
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
        .add(menu, {"view.zoomIn", MainWindow::tr("Zoom &In"), {}, "zoom-in"}, [&] { window.canvas().zoom(zoomStep); })
        ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    actions.add(menu, {"view.zoomOut", MainWindow::tr("Zoom &Out"), {"Ctrl+-"}, "zoom-out"},
                [&] { window.canvas().zoom(1 / zoomStep); });
    actions.add(menu, {"view.fit", MainWindow::tr("&Fit Level"), {"Ctrl+/"}, "zoom-fit"},
                [&] { window.canvas().fit(); });
}

} // namespace cairn
