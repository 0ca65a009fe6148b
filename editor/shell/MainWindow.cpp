#include "editor/shell/MainWindow.h"

#include "editor/shell/Features.h"
#include "editor/shell/Manual.h"
#include "editor/shell/files/DocumentTabs.h"
#include "editor/shell/files/WelcomePage.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QTabBar>
#include <QToolBar>

namespace cairn {
namespace {

bool worksWithoutLevel(const QAction& action) {
    const QString id = action.objectName();
    return QStringList{"file.new", "file.open", "file.reopen", "file.quit"}.contains(id) ||
           QStringList{"sample", "project", "window", "help"}.contains(id.section('.', 0, 0));
}

QStringList droppedFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile()) files << url.toLocalFile();
    return files;
}

void addFeatureMenus(MainWindow& window) {
    for (const auto& [title, fill] : window.host().contributions().menus)
        fill(*window.menuBar()->addMenu(title));
}

} // namespace

MainWindow::MainWindow(const QString& profileFolder)
    : profile_(profileFolder), views_(new ViewArea(workspace_, tools_)),
      host_({*this, workspace_, tools_, actions_, *views_, profile_.folder(), [this] { return files_.folder(); },
             files_.commands()}) {
    setCentralWidget(makeCentre());
    setAcceptDrops(true);
    resize(QSize(1500, 950).boundedTo(screen()->availableSize() - QSize(4, 28)));
    host_.addBusyCheck([this] { return files_.busy(); });
    addFeatures(host_);
    files_.setOtherTypes(host_.contributions().fileTypes);
    for (const auto add : {addFileMenu, addEditMenu, addViewMenu, addToolsMenu, addFeatureMenus, addPanelsMenu,
                           addWindowMenu, addHelpMenu, addToolBars, addStatusBar})
        add(*this);
    keymap_.emplace(actions_, profile_.settings());
    keepTypingInLists(*this);
    restoreLayout();
    welcome_ = makeWelcomePage();
    connect(&workspace_, &Workspace::documentSwitched, this, &MainWindow::showWelcomeIfEmpty);
    connect(&workspace_, &Workspace::stateChanged, this, &MainWindow::showTitle);
    connect(&files_, &Files::saved, &host_, &FeatureHost::saved);
    // Keys belong to the canvas unless a field is being typed in.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (!now && isActiveWindow()) views_->setFocus();
    });
    showTitle();
    showWelcomeIfEmpty();
}

MainWindow::~MainWindow() {
    // The widgets refer to the members, which would otherwise go first.
    disconnect(qApp, nullptr, this, nullptr);
    welcome_ = nullptr;
    workspace_.disconnect();
    tools_.disconnect();
    // The docks' tab bars are the layout's, which goes on using them.
    const QList<QWidget*> children = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (const QPointer<QWidget>& child : QList<QPointer<QWidget>>(children.begin(), children.end()))
        if (!qobject_cast<QTabBar*>(child)) delete child;
}

void MainWindow::start(const QStringList& filesToOpen) {
    emit host_.started();
    for (const QString& file : filesToOpen)
        files_.open(file);
}

QWidget* MainWindow::makeCentre() {
    auto* tabs = new DocumentTabs(workspace_, canvas());
    connect(tabs, &QTabBar::tabCloseRequested, &files_, &Files::close);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    viewBar_ = new QToolBar(tr("View"));
    viewBar_->setObjectName("bar.view");
    viewBar_->setIconSize({18, 18});
    viewBar_->layout()->setContentsMargins(0, 0, 0, 0);
    auto* row = new QHBoxLayout;
    row->addWidget(tabs, 1, Qt::AlignBottom);
    row->addWidget(viewBar_);
    column->addLayout(row);
    column->addWidget(views_, 1);
    return centre;
}

QWidget* MainWindow::makeWelcomePage() {
    auto* page = new WelcomePage(profile_, this);
    connect(page, &WelcomePage::newWanted, &files_, &Files::create);
    connect(page, &WelcomePage::openWanted, &files_, &Files::askAndOpen);
    connect(page, &WelcomePage::tutorialWanted, this, [this] { showManual(*this, "tutorial.md"); });
    connect(page, &WelcomePage::fileWanted, &files_, &Files::open);
    connect(page, &WelcomePage::sampleWanted, &files_, &Files::openSample);
    for (const auto& make : host_.contributions().welcomePanels)
        page->addPanel(make(workspace_));
    return page;
}

/// A layout that was saved with other panels or bars would lose the new ones, so it gives way to the default.
int MainWindow::layoutVersion() const {
    QStringList parts;
    for (const auto& [order, panel] : host_.contributions().panels)
        parts << panel.id;
    for (const auto& tool : tools_.tools())
        parts << tool->info().id;
    return 1 + qChecksum(parts.join(' ').toUtf8());
}

void MainWindow::restoreLayout() {
    // Which tool bars show follows the current tool, not the last run.
    std::vector<std::pair<QToolBar*, bool>> bars;
    for (QToolBar* bar : findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bars.emplace_back(bar, bar->isVisibleTo(this));
    restoreGeometry(profile_.settings().value("window/geometry").toByteArray());
    if (!restoreState(profile_.settings().value("window/layout").toByteArray(), layoutVersion())) return;
    for (const auto& [bar, shown] : bars)
        bar->setVisible(shown);
}

void MainWindow::showWelcomeIfEmpty() {
    const bool editing = workspace_.currentTab() >= 0;
    welcome_->setVisible(!editing);
    placeWelcome();
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (part == centralWidget() || qobject_cast<QDockWidget*>(part) || qobject_cast<QToolBar*>(part))
            part->setEnabled(editing);
    // Hiding an action also turns off its key, and leaves whether it is enabled to its owner.
    for (QAction* action : actions_.all())
        action->setVisible(editing || worksWithoutLevel(*action));
    for (QAction* title : menuBar()->actions())
        title->setEnabled(editing || std::ranges::any_of(title->menu()->actions(), [](const QAction* action) {
                              return worksWithoutLevel(*action);
                          }));
    (editing ? views_ : welcome_)->setFocus();
}

/// The page lies over the docks and bars, so that their layout is never disturbed.
void MainWindow::placeWelcome() {
    if (!welcome_ || welcome_->isHidden()) return;
    welcome_->setGeometry(rect().adjusted(0, menuBar()->isNativeMenuBar() ? 0 : menuBar()->height(), 0, 0));
    welcome_->raise();
}

bool MainWindow::event(QEvent* event) {
    const bool handled = QMainWindow::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        placeWelcome();
    return handled;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // A copy, lest the source remove the file; and later, lest it wait for our dialogs.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, dropped = droppedFiles(*event)] {
        if (host_.busy()) return;
        for (const QString& file : dropped)
            files_.open(file);
    });
}

void MainWindow::showTitle() {
    const Document& document = workspace_.document();
    const QString title = workspace_.currentTab() < 0
                              ? tr("Cairn[*]")
                              : tr("%1[*] – Cairn").arg(document.name().replace("[*]", "[*][*]"));
    if (title != windowTitle()) setWindowTitle(title);
    if (document.modified() != isWindowModified()) setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!host_.busy() && files_.mayDiscardAll() && host_.mayQuit());
    if (!event->isAccepted()) return;
    emit host_.quitting();
    profile_.settings().setValue("window/geometry", saveGeometry());
    profile_.settings().setValue("window/layout", saveState(layoutVersion()));
}

} // namespace cairn
