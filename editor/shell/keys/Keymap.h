#pragma once

#include "editor/framework/host/Actions.h"

#include <QHash>

class QSettings;

namespace cairn {

/// The designer's own keys, laid over those that the actions have when this is made.
class Keymap {
public:
    Keymap(const Actions& actions, QSettings& settings);

    const QList<QAction*>& actions() const { return actions_.all(); }
    void bind(QAction& action, const QList<QKeySequence>& keys);
    void reset(QAction& action) { bind(action, defaults_.value(&action)); }
    bool isDefault(const QAction& action) const { return action.shortcuts() == defaults_.value(&action); }
    /// The other actions that share a key with this one. Such a key runs none of them.
    QList<QAction*> rivalsOf(const QAction& action) const;

private:
    const Actions& actions_;
    QSettings& settings_;
    QHash<const QAction*, QList<QKeySequence>> defaults_;
};

/// "File: Save As".
QString titleWithMenu(const QAction& action);
QString keysText(const QAction& action);
/// Whether every word of the query is in the action's title or keys.
bool matchesQuery(const QAction& action, const QString& query);

/// While a list has the focus, letters search it and pick no tool. Escape, or pointing at the map, ends that.
void keepTypingInLists(QWidget& window);

void editKeys(QWidget& window, Keymap& keymap);
/// Pops up a list of all that can be done now, narrowed by typing.
void searchActions(QWidget& window, const Actions& actions);

} // namespace cairn
