#include "editor/features/importing/WallList.h"

#include "editor/framework/forms/Icons.h"
#include "engine/runtime/support/Text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace cairn {
namespace {

enum ClueColumn : std::uint8_t { ClueNameColumn, ClueKindColumn, ClueVerdictColumn };
constexpr int clueKeyRole = Qt::UserRole, clueGuessRole = Qt::UserRole + 1;

/// One choice covers all that share a name, so they share a row.
struct NamedClues {
    QString name;
    QStringList kinds;
    bool isWall = false;
    bool isChosen = false;
};

std::map<std::string, NamedClues> cluesByName(const std::vector<WallClue>& clues) {
    std::map<std::string, NamedClues> named;
    for (const WallClue& clue : clues) {
        NamedClues& all = named[lowerCase(clue.name)];
        if (all.name.isEmpty()) all.name = QString::fromStdString(clue.name);
        if (const QString kind = QString::fromStdString(clue.what); !all.kinds.contains(kind)) all.kinds << kind;
        all.isWall = all.isWall || clue.isWall;
        all.isChosen = all.isChosen || clue.isChosen;
    }
    return named;
}

void showClueRow(QTreeWidgetItem& row, const NamedClues& clues) {
    row.setText(ClueNameColumn, clues.name);
    row.setToolTip(ClueNameColumn, plainToolTip(clues.name));
    row.setCheckState(ClueNameColumn, clues.isWall ? Qt::Checked : Qt::Unchecked);
    row.setText(ClueKindColumn, clues.kinds.join(", "));
    row.setToolTip(ClueKindColumn, plainToolTip(row.text(ClueKindColumn)));
    const QString chosen = clues.isWall ? WallList::tr("yes, your choice") : WallList::tr("no, your choice");
    row.setText(ClueVerdictColumn, clues.isChosen ? chosen : clues.isWall ? WallList::tr("yes, guessed") : QString());
    if (!clues.isChosen) row.setData(ClueNameColumn, clueGuessRole, clues.isWall);
}

} // namespace

WallList::WallList(SourceOptions& options) : options_(options), search_(new QLineEdit), list_(new QTreeWidget) {
    auto* advice = new QLabel(
        tr("The ticked names make the walls. Tick any other that stops a walker, and untick a wrong guess."));
    advice->setWordWrap(true);
    search_->setObjectName("import.findWall");
    search_->setPlaceholderText(tr("Find a name"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("import.walls");
    list_->setHeaderLabels({tr("Name"), tr("Kind"), tr("Wall")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(ClueNameColumn, QHeaderView::Stretch);
    list_->setColumnWidth(ClueKindColumn, 120);
    list_->setColumnWidth(ClueVerdictColumn, fontMetrics().horizontalAdvance(tr("yes, your choice")) + 16);
    auto* column = new QVBoxLayout(this);
    column->addWidget(advice);
    column->addWidget(search_);
    column->addWidget(list_, 1);
    search_->hide();

    connect(search_, &QLineEdit::textChanged, this, &WallList::filter);
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) { toggle(*row); });
}

void WallList::showClues(const std::vector<WallClue>& clues) {
    constexpr int mostWithoutSearch = 12;
    const QSignalBlocker quiet(list_);
    std::map<std::string, NamedClues> named = cluesByName(clues);
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *list_->topLevelItem(index);
        if (const auto found = named.extract(row.data(ClueNameColumn, clueKeyRole).toString().toStdString()))
            showClueRow(row, found.mapped());
    }
    QList<QTreeWidgetItem*> first, rest;
    for (const auto& [key, all] : named) {
        auto* row = new QTreeWidgetItem;
        row->setData(ClueNameColumn, clueKeyRole, QString::fromStdString(key));
        showClueRow(*row, all);
        (all.isWall || all.isChosen ? first : rest) << row;
    }
    list_->addTopLevelItems(first + rest);
    search_->setVisible(list_->topLevelItemCount() > mostWithoutSearch);
    filter();
}

void WallList::clear() {
    list_->clear();
    search_->clear();
}

void WallList::toggle(QTreeWidgetItem& row) {
    const bool isWall = row.checkState(ClueNameColumn) == Qt::Checked;
    const std::string name = row.text(ClueNameColumn).toStdString();
    std::erase_if(options_.walls, [key = lowerCase(name)](const auto& wall) { return lowerCase(wall.first) == key; });
    if (row.data(ClueNameColumn, clueGuessRole) != QVariant(isWall)) options_.walls[name] = isWall;
    emit wallsChanged();
}

void WallList::filter() {
    const QString wanted = search_->text().trimmed();
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *list_->topLevelItem(index);
        const bool hides = !row.text(ClueNameColumn).contains(wanted, Qt::CaseInsensitive) &&
                           !row.text(ClueKindColumn).contains(wanted, Qt::CaseInsensitive);
        if (row.isHidden() != hides) row.setHidden(hides);
    }
}

} // namespace cairn
