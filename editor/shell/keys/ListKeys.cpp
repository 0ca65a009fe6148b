#include "editor/framework/canvas/LevelView.h"
#include "editor/shell/keys/Keymap.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

namespace cairn {
namespace {

bool isListWidget(const QWidget* widget) {
    return qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QComboBox*>(widget);
}

class ListKeys final : public QObject {
public:
    explicit ListKeys(QWidget& window) : QObject(&window) {
        connect(qApp, &QApplication::focusChanged, this, [this, &window](QWidget* /*old*/, QWidget* now) {
            if (isListWidget(now) && now->window() == &window) now->installEventFilter(this);
        });
        for (LevelView* view : window.findChildren<LevelView*>())
            view->installEventFilter(this);
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::Enter && type != QEvent::KeyPress && type != QEvent::ShortcutOverride) return false;
        QWidget* list = QApplication::focusWidget();
        if (!isListWidget(list)) return false;
        if (type == QEvent::Enter) {
            auto* view = qobject_cast<LevelView*>(watched);
            if (view && view->window() == list->window()) view->setFocus();
            return false;
        }
        if (watched != list) return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (type == QEvent::KeyPress) {
            if (key.key() == Qt::Key_Escape) list->clearFocus(); // the window then gives it to the map
            return false;
        }
        if (key.text().isEmpty() || !key.text().at(0).isPrint() ||
            key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
            return false;
        event->accept();
        return true;
    }
};

} // namespace

void keepTypingInLists(QWidget& window) {
    new ListKeys(window);
}

} // namespace cairn
