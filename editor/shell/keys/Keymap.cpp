#include "editor/shell/keys/Keymap.h"

#include <QMenu>
#include <QSettings>

namespace cairn {
namespace {

QString keySetting(const QAction& action) {
    return "keys/" + action.objectName();
}

} // namespace

Keymap::Keymap(const Actions& actions, QSettings& settings) : actions_(actions), settings_(settings) {
    for (QAction* action : actions.all()) {
        defaults_[action] = action->shortcuts();
        if (!settings.contains(keySetting(*action))) continue;
        QList<QKeySequence> keys = QKeySequence::listFromString(settings.value(keySetting(*action)).toString());
        keys.removeAll(QKeySequence());
        action->setShortcuts(keys);
    }
}

void Keymap::bind(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    if (isDefault(action))
        settings_.remove(keySetting(action));
    else
        settings_.setValue(keySetting(action), QKeySequence::listToString(keys));
}

QList<QAction*> Keymap::rivalsOf(const QAction& action) const {
    QList<QAction*> rivals;
    const QList<QKeySequence> keys = action.shortcuts();
    for (QAction* other : actions()) {
        const auto isShared = [other](const QKeySequence& key) { return other->shortcuts().contains(key); };
        if (other != &action && std::ranges::any_of(keys, isShared)) rivals << other;
    }
    return rivals;
}

QString titleWithMenu(const QAction& action) {
    for (QObject* holder : action.associatedObjects())
        if (const auto* menu = qobject_cast<QMenu*>(holder))
            return QObject::tr("%1: %2").arg(menu->menuAction()->iconText(), action.iconText());
    return action.iconText();
}

QString keysText(const QAction& action) {
    return QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText);
}

bool matchesQuery(const QAction& action, const QString& query) {
    const QString text = titleWithMenu(action) + ' ' + keysText(action);
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace cairn
