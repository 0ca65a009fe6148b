#include "editor/framework/forms/Icons.h"
#include "editor/shell/keys/Keymap.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

namespace cairn {
namespace {

class ActionSearch final : public QFrame {
public:
    ActionSearch(QWidget& window, const Actions& actions) : QFrame(&window, Qt::Popup), actions_(actions) {
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        query_->setObjectName("search.query");
        query_->setPlaceholderText(QObject::tr("Search actions and objects"));
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 6, 6, 6);
        column->addWidget(query_);
        column->addWidget(list_);
        connect(query_, &QLineEdit::textChanged, this, &ActionSearch::narrow);
        connect(query_, &QLineEdit::returnPressed, this, &ActionSearch::run);
        connect(list_, &QTreeWidget::itemClicked, this, &ActionSearch::run);
        query_->installEventFilter(this);
        narrow({});
        resize(520, 380);
        move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 70)));
        query_->setFocus();
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown) return false;
        QApplication::sendEvent(list_, event);
        return true;
    }

    void narrow(const QString& query) {
        QList<QAction*> matching;
        for (QAction* action : actions_.all())
            if (action->isEnabled() && matchesQuery(*action, query)) matching << action;
        std::stable_partition(matching.begin(), matching.end(), [&](const QAction* action) {
            return action->iconText().startsWith(query.trimmed(), Qt::CaseInsensitive);
        });
        found_.clear();
        for (QAction* action : matching)
            found_.push_back({titleWithMenu(*action), action->shortcut().toString(QKeySequence::NativeText),
                              action->icon(), [action] { action->trigger(); }});
        if (!query.trimmed().isEmpty())
            for (const SearchSource& source : actions_.searchSources())
                std::ranges::move(source(query), std::back_inserter(found_));
        list_->clear();
        for (const SearchHit& hit : found_) {
            auto* item = new QTreeWidgetItem(list_, {hit.title, hit.detail});
            item->setIcon(0, hit.icon.isNull() ? themedIcon("blank") : hit.icon);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setSizeHint(0, {0, fontMetrics().height() + 8});
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    void run() {
        const int row = list_->currentIndex().row();
        if (row < 0) return;
        QTimer::singleShot(0, parent(), found_[row].run);
        close();
    }

    const Actions& actions_;
    std::vector<SearchHit> found_;
    QLineEdit* query_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void searchActions(QWidget& window, const Actions& actions) {
    (new ActionSearch(window, actions))->show();
}

} // namespace cairn
