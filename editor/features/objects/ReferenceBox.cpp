#include "editor/features/objects/ReferenceBox.h"

#include "editor/features/objects/ObjectList.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/host/Actions.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace cairn {
namespace {

class ReferencePopup final : public QFrame {
public:
    using Take = std::function<void(const std::string& id)>;

    ReferencePopup(Workspace& workspace, QWidget& under, Take take)
        : QFrame(&under, Qt::Popup), list_(new ObjectTree(workspace)), take_(std::move(take)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        auto* query = new QLineEdit;
        query->setObjectName("reference.query");
        query->setPlaceholderText(tr("Search objects"));
        query->installEventFilter(this);
        auto* none = new QPushButton(tr("None"));
        none->setObjectName("reference.none");
        list_->setFocusPolicy(Qt::NoFocus);
        list_->hideColumn(ObjectModel::EyeColumn);
        auto* top = new QHBoxLayout;
        top->addWidget(query, 1);
        top->addWidget(none);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 4);
        column->addLayout(top);
        column->addWidget(list_);
        connect(query, &QLineEdit::textChanged, this, [this](const QString& text) {
            list_->search(text);
            list_->setCurrentIndex(list_->firstObject());
        });
        connect(query, &QLineEdit::returnPressed, this, &ReferencePopup::takeCurrent);
        connect(list_, &QTreeView::clicked, this, &ReferencePopup::takeCurrent);
        connect(none, &QPushButton::clicked, this, [this] { finish({}); });
        resize(300, 280);
        const QRect room = under.screen()->availableGeometry();
        const QPoint below = under.mapToGlobal(under.rect().bottomLeft());
        move(std::min(below.x(), room.right() - width()),
             below.y() + height() <= room.bottom() ? below.y() : below.y() - under.height() - height());
        query->setFocus();
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Up && key != Qt::Key_Down) return false;
        QApplication::sendEvent(list_, event);
        return true;
    }

    void takeCurrent() {
        if (const ObjectRow* row = list_->objects().rowAt(list_->currentIndex())) finish(std::string(row->object->id));
    }

    void finish(const std::string& id) {
        close();
        take_(id);
    }

    ObjectTree* list_;
    Take take_;
};

QString referenceText(const Level& level, const std::string& id) {
    if (id.empty()) return QObject::tr("none");
    const Object* found = nullptr;
    forEachObjectList(
        [&](const auto& items) {
            if (const auto item = std::ranges::find(items, id, &Object::id); item != items.end()) found = &*item;
        },
        level);
    return found ? QString::fromStdString(found->name) : QObject::tr("missing: %1").arg(QString::fromStdString(id));
}

} // namespace

void addReferenceRow(LevelForm& form, const QString& id, const QString& label, const Field<std::string>& field) {
    Workspace& workspace = form.workspace();
    // The form may be gone by the time that the map is clicked.
    const auto take = [=, alive = QPointer(&form)](const std::string& target) {
        if (alive) alive->write(label, field, target);
    };
    auto* button = new QPushButton;
    button->setObjectName(id);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, button,
                     [=, &workspace] { (new ReferencePopup(workspace, *button, take))->show(); });
    auto* pick = new QToolButton;
    pick->setObjectName(id + ".pick");
    pick->setIcon(themedIcon("pointer"));
    pick->setToolTip(QObject::tr("Pick it on the map"));
    QObject::connect(pick, &QToolButton::clicked, pick, [take, &workspace] {
        emit ObjectChoice::of(workspace).pickWanted([take](const ObjectKey& key) { take(key.id); });
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(button, 1);
    row->addWidget(pick);
    form.addRow(label, both, [=, &workspace] {
        const Level& level = workspace.level();
        button->setText(field.isMixed(level) ? QObject::tr("mixed")
                                             : menuText(referenceText(level, field.get(level)).simplified()));
    });
}

} // namespace cairn
