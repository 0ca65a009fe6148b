#include "editor/shell/MainWindow.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>

namespace cairn {

MainWindow::MainWindow() : views_(new ViewArea(workspace_, tools_)) {
    setWindowIcon(QIcon(":/icons/cairn.svg"));
    setCentralWidget(views_);
    resize(QSize(1500, 950).boundedTo(screen()->availableSize() - QSize(4, 28)));
    for (const auto add : {addFileMenu, addEditMenu, addViewMenu, addToolsMenu, addPlayMenu, addPanelsMenu, addHelpMenu,
                           addToolBars, addStatusBar})
        add(*this);
    connect(&workspace_, &Workspace::stateChanged, this, &MainWindow::showTitle);
    // Keys belong to the canvas unless a field is being typed in.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (!now && isActiveWindow()) views_->setFocus();
    });
    showTitle();
    views_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the members, which would otherwise go first.
    disconnect(qApp, nullptr, this, nullptr);
    workspace_.disconnect();
    tools_.disconnect();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::showTitle() {
    const Document& document = workspace_.document();
    const QString title = tr("%1[*] – Cairn").arg(document.name().replace("[*]", "[*][*]"));
    if (title != windowTitle()) setWindowTitle(title);
    if (document.modified() != isWindowModified()) setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard());
}

} // namespace cairn
