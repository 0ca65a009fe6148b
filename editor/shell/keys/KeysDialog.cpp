#include "editor/framework/forms/Icons.h"
#include "editor/shell/keys/Keymap.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cairn {
namespace {

/// Takes one key with its modifiers, where its base would wait for up to four.
class OneKeyEdit final : public QKeySequenceEdit {
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (keySequence().isEmpty()) return;
        setKeySequence(keySequence());
        emit editingFinished();
    }
    void keyReleaseEvent(QKeyEvent* /*event*/) override {}
};

class KeysDialog final : public QDialog {
public:
    KeysDialog(QWidget& window, Keymap& keymap) : QDialog(&window), keymap_(keymap) {
        setWindowTitle(QObject::tr("Keyboard Shortcuts"));
        resize(600, 540);
        filter_->setObjectName("keys.filter");
        filter_->setPlaceholderText(QObject::tr("Search by name or key"));
        filter_->setClearButtonEnabled(true);
        list_->setHeaderLabels({QObject::tr("Action"), QObject::tr("Keys")});
        list_->setRootIsDecorated(false);
        list_->setAlternatingRowColors(true);
        list_->header()->resizeSection(0, 340);
        for (const QAction* action : keymap.actions())
            new QTreeWidgetItem(list_, {titleWithMenu(*action)});
        edit_->setObjectName("keys.edit");
        warning_->setObjectName("keys.warning");
        warning_->setTextFormat(Qt::PlainText);
        warning_->setWordWrap(true);

        auto *editing = new QHBoxLayout, *conflict = new QHBoxLayout;
        editing->addWidget(new QLabel(QObject::tr("New key")));
        editing->addWidget(edit_, 1);
        editing->addWidget(button("clear", QObject::tr("Clear"), [this] { keymap_.bind(chosen(), {}); }));
        editing->addWidget(button("reset", QObject::tr("Reset"), [this] { keymap_.reset(chosen()); }));
        conflict->addWidget(warning_, 1);
        conflict->addWidget(take_ = button("take", QObject::tr("Use It Only Here"), [this] { takeKeys(); }));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        const auto resetAll = [this] {
            for (QAction* action : keymap_.actions())
                keymap_.reset(*action);
        };
        buttons->addButton(button("resetAll", QObject::tr("Reset All"), resetAll), QDialogButtonBox::ResetRole);
        auto* column = new QVBoxLayout(this);
        column->addWidget(filter_);
        column->addWidget(list_, 1);
        column->addLayout(editing);
        column->addLayout(conflict);
        column->addWidget(buttons);

        list_->setCurrentItem(list_->topLevelItem(0));
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(filter_, &QLineEdit::textChanged, this, &KeysDialog::narrow);
        connect(list_, &QTreeWidget::currentItemChanged, this, &KeysDialog::refresh);
        connect(list_, &QTreeWidget::itemDoubleClicked, edit_, qOverload<>(&QWidget::setFocus));
        connect(edit_, &QKeySequenceEdit::editingFinished, this, [this] {
            if (!edit_->keySequence().isEmpty()) keymap_.bind(chosen(), {edit_->keySequence()});
            refresh();
        });
        refresh();
    }

private:
    QAction& chosen() const { return *keymap_.actions()[std::max(0, list_->currentIndex().row())]; }

    QPushButton* button(const QString& id, const QString& text, const std::function<void()>& run) {
        auto* made = new QPushButton(text);
        made->setObjectName("keys." + id);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, [this, run] {
            run();
            refresh();
        });
        return made;
    }

    void takeKeys() {
        for (QAction* rival : keymap_.rivalsOf(chosen())) {
            QList<QKeySequence> kept = rival->shortcuts();
            kept.removeIf([this](const QKeySequence& key) { return chosen().shortcuts().contains(key); });
            keymap_.bind(*rival, kept);
        }
    }

    void narrow(const QString& query) {
        for (int row = list_->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = list_->topLevelItem(row);
            item->setHidden(!matchesQuery(*keymap_.actions()[row], query));
            if (!item->isHidden()) list_->setCurrentItem(item);
        }
    }

    void refresh() {
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            const QAction& action = *keymap_.actions()[row];
            QTreeWidgetItem& item = *list_->topLevelItem(row);
            QFont changed = font();
            changed.setBold(!keymap_.isDefault(action));
            item.setText(1, keysText(action));
            item.setFont(1, changed);
            item.setIcon(1,
                         keymap_.rivalsOf(action).empty() ? QIcon() : coloredIcon("detour", QColor(0xD9, 0x82, 0x00)));
        }
        QStringList rivals;
        for (const QAction* rival : keymap_.rivalsOf(chosen()))
            rivals << titleWithMenu(*rival);
        warning_->setText(
            rivals.empty() ? QString() : QObject::tr("Also the key of %1, so it does nothing.").arg(rivals.join(", ")));
        take_->setVisible(!rivals.empty());
        edit_->clear();
    }

    Keymap& keymap_;
    QLineEdit* filter_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    QKeySequenceEdit* edit_ = new OneKeyEdit;
    QLabel* warning_ = new QLabel;
    QPushButton* take_ = nullptr;
};

} // namespace

void editKeys(QWidget& window, Keymap& keymap) {
    KeysDialog(window, keymap).exec();
}

} // namespace cairn
