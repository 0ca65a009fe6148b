#include "editor/features/prefabs/OwnChangeList.h"

#include "editor/features/prefabs/CopyCommands.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/RaisePanel.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/CellSelection.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "engine/runtime/support/Text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace cairn {
namespace {

class OwnChangeList final : public QWidget {
public:
    explicit OwnChangeList(FeatureHost& host) : host_(host), workspace_(host.workspace()) {
        title_->setTextFormat(Qt::PlainText);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        list_->setObjectName("copy.changes");
        list_->setAccessibleName(tr("The copy's own changes"));
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        list_->setWordWrap(true);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setFocusPolicy(Qt::TabFocus);
        list_->setMinimumHeight(3 * fontMetrics().height());
        revert_->setObjectName("copy.revert");
        apply_->setObjectName("copy.apply");
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(revert_);
        buttons->addWidget(apply_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 2, 4, 2);
        column->setSpacing(3);
        column->addWidget(title_);
        column->addWidget(list_, 1);
        column->addLayout(buttons);
        hide();

        connect(&workspace_, &Workspace::choicesChanged, this, &OwnChangeList::follow);
        connect(&workspace_, &Workspace::stateChanged, this, &OwnChangeList::follow);
        connect(list_, &QListWidget::itemSelectionChanged, this, &OwnChangeList::showChosen);
        connect(revert_, &QPushButton::clicked, this, &OwnChangeList::revertChosen);
        connect(apply_, &QPushButton::clicked, this, &OwnChangeList::applyChosen);
        workspace_.addDecoration([this](QPainter& painter, const Projection& view) { markChanges(painter, view); });
    }

private:
    struct Subject {
        LevelPtr level;
        std::string copyId;
        bool operator==(const Subject&) const = default;
    };

    void follow() {
        const PrefabCopy* copy = selectedCopy(workspace_);
        const Subject wanted = copy ? Subject{workspace_.document().level(), copy->id} : Subject{};
        if (wanted == wanted_) return;
        wanted_ = wanted;
        work_.cancel();
        if (wanted.copyId != shown_.copyId) showChanges({}, {});
        showChosen();
        if (!copy) return;
        title_->setText(tr("Changed in %1 alone:").arg(someNames({copy->name})));
        work_.start([this, wanted](const Progress& /*progress*/) -> BackgroundWork::Delivery {
            return
                [this, wanted, changes = ownChangesOf(*wanted.level, wanted.copyId)] { showChanges(wanted, changes); };
        });
    }

    void showChanges(const Subject& subject, OwnChanges changes) {
        const bool isAnother = subject.copyId != shown_.copyId;
        shown_ = subject;
        if (changes != changes_) {
            list_->clear();
            changes_ = std::move(changes);
            for (const OwnChange& change : changes_) {
                auto* item = new QListWidgetItem(QString::fromStdString(printable(change.message)), list_);
                item->setToolTip(plainToolTip(item->text()));
            }
            list_->setCurrentRow(0);
        }
        setVisible(!changes_.empty());
        if (isAnother && !changes_.empty()) raisePanel(*parentWidget());
        showChosen();
    }

    void showChosen() {
        for (QPushButton* button : {revert_, apply_})
            button->setEnabled(shown_ == wanted_ && !list_->selectedItems().empty());
        emit workspace_.repaintWanted();
    }

    OwnChanges changesChosen(bool chosen) const {
        OwnChanges changes;
        for (int row = 0; row < list_->count(); ++row)
            if (list_->item(row)->isSelected() == chosen) changes.push_back(changes_[row]);
        return changes;
    }

    void revertChosen() {
        const auto revert = [id = shown_.copyId, changes = changesChosen(true)](Level& level, const Progress&) {
            revertChanges(level, id, changes);
            return MergeReport();
        };
        editCopies(host_, tr("Revert Change"), revert, AskFirst::IfAnythingClashes);
    }

    void applyChosen() {
        const auto apply = [id = shown_.copyId, rest = changesChosen(false)](Level& level, const Progress& progress) {
            return updatePrefabFromCopy(level, id, rest, progress);
        };
        editCopies(host_, tr("Apply to Prefab"), apply, AskFirst::IfAnythingChanges);
    }

    void markChanges(QPainter& painter, const Projection& view) const {
        constexpr int mostMarked = 200;
        if (!shown_.level || shown_.level->grid != view.grid()) return;
        for (const bool chosen : {false, true})
            for (int row = 0; row < std::min(list_->count(), mostMarked); ++row)
                if (const CellSet& cells = changes_[row].cells; list_->item(row)->isSelected() == chosen)
                    paintOutline(painter, view, cells, CellRim(cells), {view.scene().options.slice},
                                 QColor(chosen ? 0xFF3DB8 : 0xFFB0E0));
    }

    FeatureHost& host_;
    Workspace& workspace_;
    Subject wanted_;
    Subject shown_;
    OwnChanges changes_;
    QLabel* title_ = new QLabel;
    QListWidget* list_ = new QListWidget;
    QPushButton* revert_ = new QPushButton(tr("Revert"));
    QPushButton* apply_ = new QPushButton(tr("Apply to Prefab…"));
    BackgroundWork work_{[this](const QString& cause) { emit workspace_.messageWanted(cause); }};
};

} // namespace

QWidget* makeOwnChangeList(FeatureHost& host) {
    return new OwnChangeList(host);
}

} // namespace cairn
