#include "editor/features/project/ProjectPanel.h"

#include "editor/features/project/LevelRows.h"
#include "editor/framework/forms/Icons.h"
#include "engine/authoring/project/Drift.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace cairn {
namespace {

QLabel* projectLabel(const char* id) {
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long name must not widen the dock
    return label;
}

/// With its folder only where two have one name.
QStringList shortLevelNames(const QStringList& levels, const QDir& home) {
    std::map<QString, int> uses;
    for (const QString& level : levels)
        ++uses[QFileInfo(level).completeBaseName()];
    QStringList names;
    for (const QString& level : levels) {
        const QString name = QFileInfo(level).completeBaseName();
        names << (uses[name] > 1 ? home.relativeFilePath(level) : name).simplified();
    }
    return names;
}

} // namespace

ProjectPanel::ProjectPanel(FeatureHost& host, OpenProject& open, ProjectCommands& commands)
    : host_(host), open_(open), commands_(commands) {
    constexpr int tickMs = 100;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addLayout(makeHeader());
    column->addWidget(makeList(), 1);
    column->addWidget(makeNotice());
    news_ = projectLabel("project.news");
    column->addWidget(news_);
    column->addLayout(makeFooter());
    ticker_.setInterval(tickMs);
    connect(&ticker_, &QTimer::timeout, this, [this] { bar_->setValue(qRound(open_.progress() * bar_->maximum())); });
    // Many levels may report at once.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &ProjectPanel::refresh);
    const auto refreshSoon = [this, soon] {
        if (open_.project() && !soon->isActive()) soon->start(20);
    };
    connect(&open, &OpenProject::changed, this, refreshSoon);
    connect(&host.workspace(), &Workspace::tabsChanged, this, refreshSoon);
    connect(&open, &OpenProject::switched, this, &ProjectPanel::refresh);
    refresh();
}

QLayout* ProjectPanel::makeHeader() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    title_ = projectLabel("project.title");
    title_->setWordWrap(false);
    title_->setIndent(4);
    QFont bold = title_->font();
    bold.setBold(true);
    title_->setFont(bold);
    row->addWidget(title_, 1);
    const auto add = [&](const QString& id, const QString& icon, const QString& tip, const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setObjectName("project.button." + id);
        button->setIcon(themedIcon(icon));
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    add("newLevel", "new", tr("New level"), [this] { commands_.newLevel(); });
    add("addLevels", "add", tr("Add levels"), [this] { commands_.askAndAddLevels(); });
    remove_ = add("remove", "remove", tr("Remove from the project; the file stays"),
                  [this] { commands_.removeLevels(selectedLevels()); });
    add("exportFolder", "export", tr("Export folder"), [this] { commands_.chooseExportFolder(); });
    add("close", "close", tr("Close the project"), [this] { commands_.close(); });
    return row;
}

QWidget* ProjectPanel::makeList() {
    list_ = new QTreeWidget;
    list_->setObjectName("project.levels");
    list_->setAccessibleName(tr("The project's levels"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->setIndentation(14);
    list_->setUniformRowHeights(true);
    list_->setExpandsOnDoubleClick(false);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setMinimumHeight(3 * fontMetrics().height());
    connect(list_, &QTreeWidget::itemSelectionChanged, this,
            [this] { remove_->setEnabled(!selectedLevels().empty()); });
    connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        const QString level = listed_.value(list_->indexOfTopLevelItem(item->parent() ? item->parent() : item));
        if (const int tab = open_.tabOf(level); tab >= 0)
            host_.workspace().switchTo(tab);
        else // later, as the rows may change while it is read
            QTimer::singleShot(0, this, [this, level] { host_.files().open(level); });
    });
    return list_;
}

QPushButton* ProjectPanel::makeButton(const QString& id, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName("project.button." + id);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, [this, id] { host_.actions().find("project." + id)->trigger(); });
    return button;
}

QWidget* ProjectPanel::makeNotice() {
    notice_ = new QWidget;
    auto* column = new QVBoxLayout(notice_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    noticeText_ = projectLabel("project.notice");
    column->addWidget(noticeText_);
    sync_ = makeButton("sync", tr("Sync…"), tr("Brings the project's changes into this level"));
    take_ = makeButton("take", tr("Take the Project's…"), tr("Gives up this level's own changes"));
    share_ = makeButton("share", tr("Share This Level's…"), tr("Changes the project"));
    join_ = makeButton("addCurrent", tr("Add It to the Project"), {});
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {sync_, take_, share_, join_})
        row->addWidget(button);
    column->addLayout(row);
    return notice_;
}

QLayout* ProjectPanel::makeFooter() {
    auto* row = new QHBoxLayout;
    whileIdle_ = {
        makeButton("checkAll", tr("Check All"), tr("Checks every level; open ones as they are in their tabs")),
        makeButton("syncAll", tr("Sync All"), tr("Writes what the project shares into every level")),
        makeButton("exportAll", tr("Export All"), tr("Exports every saved level that has no errors"))};
    for (QWidget* button : whileIdle_)
        row->addWidget(button);
    bar_ = new QProgressBar;
    row->addWidget(bar_, 1);
    cancel_ = new QPushButton(tr("Cancel"));
    cancel_->setObjectName("project.button.cancel");
    connect(cancel_, &QPushButton::clicked, &open_, &OpenProject::cancel);
    row->addWidget(cancel_);
    return row;
}

QStringList ProjectPanel::selectedLevels() const {
    QStringList levels;
    for (QTreeWidgetItem* item : list_->selectedItems())
        levels << listed_.value(list_->indexOfTopLevelItem(item));
    return levels;
}

void ProjectPanel::refresh() {
    title_->setText(QFileInfo(open_.file()).completeBaseName().simplified());
    title_->setToolTip(plainToolTip(QDir::toNativeSeparators(open_.file())));
    refreshList();
    refreshNotice();
    const QString hint = listed_.empty() ? tr("No levels yet. The buttons above make or add one.") : open_.news();
    news_->setText(open_.damage().isEmpty() ? hint : open_.damage());
    news_->setVisible(!news_->text().isEmpty());
    const bool busy = open_.busy();
    // Hidden first: with all five showing, even for a moment, the dock would grow.
    if (!busy) {
        bar_->hide();
        cancel_->hide();
    }
    for (QWidget* button : whileIdle_) {
        button->setVisible(!busy);
        button->setEnabled(!listed_.empty());
    }
    bar_->setVisible(busy);
    bar_->setValue(qRound(open_.progress() * bar_->maximum()));
    cancel_->setVisible(busy);
    if (busy)
        ticker_.start();
    else
        ticker_.stop();
}

void ProjectPanel::refreshList() {
    if (const QStringList levels = open_.levels(); levels != listed_) {
        list_->clear();
        listed_ = levels;
        for (const QString& level : levels)
            (new QTreeWidgetItem(list_))->setToolTip(0, plainToolTip(QDir::toNativeSeparators(level)));
    }
    const QStringList names = shortLevelNames(listed_, QFileInfo(open_.file()).dir());
    const QString current = open_.currentLevel();
    for (int index = 0; index < listed_.size(); ++index) {
        QTreeWidgetItem& row = *list_->topLevelItem(index);
        const LevelState state = open_.stateOf(listed_[index]);
        row.setText(0, names[index] + (state.unsaved ? "*" : ""));
        QFont font = list_->font();
        font.setBold(listed_[index] == current);
        row.setFont(0, font);
        showLevelState(row, state);
    }
    remove_->setEnabled(!selectedLevels().empty());
}

void ProjectPanel::refreshNotice() {
    const Workspace& workspace = host_.workspace();
    const bool editing = open_.project() && workspace.currentTab() >= 0;
    const bool member = editing && !open_.currentLevel().isEmpty();
    QStringList drift, own, extras;
    if (member)
        for (const Difference& each : differencesOf(workspace.level(), *open_.project())) {
            const bool extra = !each.drift && each.sort == Difference::Sort::Extra;
            (extra        ? extras
             : each.drift ? drift
                          : own)
                << QString::fromStdString(extra ? each.subject() : each.message());
        }
    const QStringList& lines = !drift.empty() ? drift : !own.empty() ? own : extras;
    constexpr int longest = 100;
    QString first = lines.value(0).size() > longest ? lines.value(0).left(longest) + "…" : lines.value(0);
    if (lines.size() > 1) first += tr(" (and %1 more)").arg(lines.size() - 1);
    const QString told = &lines == &extras ? tr("Only in this level: %1") : tr("In this level, %1");
    noticeText_->setText(member ? told.arg(first) : tr("This level is not in the project."));
    noticeText_->setToolTip(lines.empty() ? QString() : plainToolTip(lines.join('\n')));
    noticeText_->setStyleSheet(drift.empty() ? "padding: 2px;" : "background: #ffd45e; color: black; padding: 4px;");
    sync_->setVisible(!drift.empty());
    take_->setVisible(&lines == &own);
    share_->setVisible(member);
    join_->setVisible(!member);
    notice_->setVisible(editing && (!member || !lines.empty()));
}

} // namespace cairn
