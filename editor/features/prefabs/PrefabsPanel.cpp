#include "editor/features/prefabs/PrefabsPanel.h"

#include "editor/features/prefabs/OwnChangeList.h"
#include "editor/features/prefabs/PrefabPalette.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/host/FeatureHost.h"
#include "engine/authoring/prefab/Prefabs.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSignalBlocker>
#include <QToolBar>
#include <QVBoxLayout>

namespace cairn {
namespace {

class PrefabsPanel final : public QWidget {
public:
    explicit PrefabsPanel(FeatureHost& host)
        : host_(host), palette_(PrefabPalette::of(host.workspace())), list_(new QListWidget), status_(new QLabel),
          update_(new QPushButton(tr("Update Outdated Copies…"))) {
        auto* buttons = new QToolBar;
        buttons->setIconSize({16, 16});
        for (const char* id :
             {"prefab.save", "prefab.remove", "prefab.updateFromCopy", "prefab.replace", "prefab.revertCopy"})
            buttons->addAction(host.actions().find(id));
        status_->setObjectName("prefabs.status");
        status_->setTextFormat(Qt::PlainText);
        status_->setWordWrap(true);
        status_->setMargin(4);
        update_->setObjectName("prefabs.update");
        connect(update_, &QPushButton::clicked, host.actions().find("prefab.updateCopies"), &QAction::trigger);
        setUpList();
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(0);
        column->addWidget(list_, 1);
        column->addWidget(status_);
        column->addWidget(update_);
        column->addWidget(makeOwnChangeList(host), 2);
        column->addWidget(buttons);
        connect(&palette_, &PrefabPalette::changed, this, &PrefabsPanel::showEntries);
        connect(&host.workspace(), &Workspace::stateChanged, this, &PrefabsPanel::showStatus);
        showEntries();
    }

private:
    void setUpList() {
        constexpr int side = PrefabPalette::pictureSide / 2;
        list_->setObjectName("prefabs");
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setResizeMode(QListView::Adjust);
        list_->setIconSize({side, side});
        list_->setGridSize({side + 22, side + fontMetrics().height() + 12});
        list_->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the canvas
        list_->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0) palette_.choose(palette_.entries()[row].prefab.name);
        });
        connect(list_, &QListWidget::itemClicked, this, [this] { host_.tools().pick("stamp"); });
        connect(list_, &QListWidget::itemDoubleClicked, host_.actions().find("prefab.rename"), &QAction::trigger);
        connect(list_, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
            QMenu menu;
            for (const char* id : {"prefab.rename", "prefab.replace", "prefab.remove"})
                menu.addAction(host_.actions().find(id));
            menu.exec(list_->viewport()->mapToGlobal(at));
        });
    }

    static QIcon iconOf(const PrefabPalette::Entry& entry) {
        if (entry.picture.isNull()) return themedIcon(entry.problem.isEmpty() ? "stamp" : "broken");
        const QPixmap picture = QPixmap::fromImage(entry.picture);
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected); // or its colours would be tinted
        return icon;
    }

    void showEntries() {
        const auto& entries = palette_.entries();
        const QSignalBlocker quiet(list_);
        while (list_->count() > std::ssize(entries))
            delete list_->takeItem(list_->count() - 1);
        for (int row = 0; row < std::ssize(entries); ++row) {
            QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            const QString name = QString::fromStdString(entries[row].prefab.name);
            item->setText(name.simplified());
            item->setToolTip(plainToolTip(name));
            item->setIcon(iconOf(entries[row]));
            if (&entries[row] == palette_.chosen()) list_->setCurrentRow(row);
        }
        showStatus();
    }

    void showStatus() {
        const Level& level = host_.workspace().level();
        const auto* entry = palette_.chosen();
        QString text = tr("Select cells, and save them as a prefab with Ctrl+B.");
        if (entry && entry->master)
            text = tr("%1 × %2 cells. Copies: %3.")
                       .arg(entry->master->grid.width)
                       .arg(entry->master->grid.height)
                       .arg(std::ranges::count(level.copies, entry->prefab.name, &PrefabCopy::prefab));
        else if (entry)
            text = entry->problem.isEmpty() ? tr("Loading…") : tr("Cannot stamp: %1").arg(entry->problem);
        const std::size_t stale = level.copies.empty() ? 0 : staleCopies(level).size();
        status_->setText(stale > 0 ? text + '\n' + tr("Outdated copies in the level: %1.").arg(stale) : text);
        update_->setVisible(stale > 0);
    }

    FeatureHost& host_;
    PrefabPalette& palette_;
    QListWidget* list_;
    QLabel* status_;
    QPushButton* update_;
};

} // namespace

QWidget* makePrefabsPanel(FeatureHost& host) {
    return new PrefabsPanel(host);
}

} // namespace cairn
