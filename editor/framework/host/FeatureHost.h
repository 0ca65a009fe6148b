#pragma once

#include "editor/framework/host/Actions.h"
#include "editor/framework/host/ViewArea.h"
#include "editor/framework/tools/ToolBox.h"
#include "engine/authoring/generate/Land.h"

namespace cairn {

struct Overlay;

using ToolMaker = std::unique_ptr<Tool>(Workspace&);
using PanelMaker = QWidget*(Workspace&);
using MenuFiller = std::function<void(QMenu&)>;
/// Gives whether it was opened.
using FileOpener = std::function<bool(const QString& file)>;

/// The window's own ways with files, dialogs and all.
struct FileCommands {
    FileOpener open;
    std::function<bool()> save; ///< the current level
    std::function<std::optional<NewLevel>()> askForLevel;
};

/// The panels of one place are tabs of one group.
enum class PanelPlace : std::uint8_t { UpperRight, LowerRight, Bottom };

struct PanelInfo {
    QString id; ///< stable: it names the dock and its action
    QString title;
    std::function<PanelMaker> make;
    PanelPlace place;
    int order;         ///< the lowest comes first, in the Panels menu and among the tabs
    bool shown = true; ///< in the default layout
    /// The ids of the tools that bring it to the front. They also open it, unless it starts open and was closed.
    QStringList tools = {};
    /// It opens the first time that this holds for a level. Asked after every edit and analysis, so keep it quick.
    std::function<bool(const Workspace&)> wanted = {};
};

/// The window's own menus that features may add to.
enum class SharedMenu : std::uint8_t { File, Edit };

/// What the features have asked for. The window builds its menus, docks and bars from it.
struct Contributions {
    struct Menu {
        QString title;
        MenuFiller fill;
    };
    struct MenuSection {
        SharedMenu menu;
        MenuFiller fill;
    };

    std::multimap<int, PanelInfo> panels;     ///< by their order
    std::multimap<int, MenuSection> sections; ///< likewise
    std::vector<Menu> menus;
    std::vector<const Overlay*> overlays;
    QStringList mainBarActions;
    std::vector<QWidget*> statusWidgets;
    std::vector<std::function<PanelMaker>> welcomePanels;
    std::map<QString, FileOpener> fileTypes; ///< by their ending, in lower case

    void fill(SharedMenu which, QMenu& menu) const;
};

/// All that a feature sees of the window. Each feature has one function that takes this and adds the feature's parts.
/// Parts that state no order appear in the order in which they are added.
class FeatureHost : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QWidget& window;
        Workspace& workspace;
        ToolBox& tools;
        Actions& actions;
        ViewArea& views;
        QString profileFolder;
        std::function<QString()> lastFolder;
        FileCommands files;
    };

    explicit FeatureHost(Parts parts) : QObject(&parts.window), parts_(std::move(parts)) {}

    /// The parent for dialogs.
    QWidget& window() const { return parts_.window; }
    Workspace& workspace() const { return parts_.workspace; }
    ToolBox& tools() const { return parts_.tools; }
    Actions& actions() const { return parts_.actions; }
    ViewArea& views() const { return parts_.views; }
    /// For what must outlive this run of the editor.
    const QString& profileFolder() const { return parts_.profileFolder; }
    /// Where the designer last opened or saved.
    QString lastFolder() const { return parts_.lastFolder(); }
    const FileCommands& files() const { return parts_.files; }

    /// Makes a `QObject` that outlives the window's widgets, and goes before the workspace does.
    template <class Service, class... Arguments>
    Service& keep(Arguments&&... arguments) {
        auto* service = new Service(std::forward<Arguments>(arguments)...);
        service->setParent(this);
        return *service;
    }

    /// With no group, it joins that of the tool added before it.
    void addTool(ToolMaker& make, std::optional<ToolGroup> group = {}) {
        lastGroup_ = group.value_or(lastGroup_);
        tools().add(make(workspace()), lastGroup_);
    }
    void addPanel(const PanelInfo& panel) { added_.panels.emplace(panel.order, panel); }
    /// Offers one of `overlays()` in the View menu. Throws `std::logic_error` if none has this id.
    void addOverlay(std::string_view id);
    /// A menu of the feature's own in the menu bar.
    void addMenu(const QString& title, const MenuFiller& fill) { added_.menus.push_back({title, fill}); }
    /// The lowest `order` comes first.
    void addToMenu(SharedMenu menu, int order, const MenuFiller& fill) {
        added_.sections.emplace(order, Contributions::MenuSection{menu, fill});
    }
    /// Gives an action of a menu a button too, after Save.
    void addToMainBar(const QString& actionId) { added_.mainBarActions << actionId; }
    /// The status bar takes ownership.
    void addStatusWidget(QWidget* widget) { added_.statusWidgets.push_back(widget); }
    /// It stands beside the welcome page, which covers the docks.
    void addToWelcomePage(const std::function<PanelMaker>& make) { added_.welcomePanels.push_back(make); }
    /// Files with this ending go to `open` however they come: from Open, the command line, a drop or the recent files.
    void addFileType(const QString& ending, const FileOpener& open) { added_.fileTypes[ending] = open; }
    const Contributions& contributions() const { return added_; }

    /// While any of these holds, events are still handled but nothing may open, close or reload a level.
    void addBusyCheck(std::function<bool()> isBusy) { busyChecks_.push_back(std::move(isBusy)); }
    bool busy() const;
    /// Asked once all work is saved or given up. It may show a dialog, and keeps the window open by giving false.
    void addQuitCheck(std::function<bool()> allows) { quitChecks_.push_back(std::move(allows)); }
    bool mayQuit() const;

signals:
    /// The window is on the screen, and has not yet opened the files that it was started with.
    void started();
    /// The current level has been written to its file.
    void saved();
    /// The window is closing, and nothing can stop it any more.
    void quitting();
    /// The process may be ended from outside as soon as this returns. No dialog may open.
    void stopping();

private:
    Parts parts_;
    Contributions added_;
    ToolGroup lastGroup_ = ToolGroup::Select;
    std::vector<std::function<bool()>> busyChecks_;
    std::vector<std::function<bool()>> quitChecks_;
};

} // namespace cairn
