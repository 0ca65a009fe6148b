#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>
#include <vector>

class QMenu;

namespace cairn {

struct ActionInfo {
    QString id; ///< stable, such as "file.save"; also the action's object name
    QString text;
    QKeySequence shortcut = {};
    QString icon = {};
};

/// Something other than a command that the search for actions offers, such as an object to go to.
struct SearchHit {
    QString title;
    QString detail;
    QIcon icon;
    std::function<void()> run;
};
/// Gives a few hits for a query that is not empty.
using SearchSource = std::function<std::vector<SearchHit>(const QString& query)>;

/// Every command of the window, by id.
class Actions {
public:
    explicit Actions(QWidget& window) : window_(window) {}

    QAction* add(QMenu& menu, const ActionInfo& info, const std::function<void()>& run);
    QAction* addToggle(QMenu& menu, const ActionInfo& info, const std::function<void(bool)>& set);
    /// Registers an action that was made elsewhere.
    QAction* adopt(QMenu& menu, QAction* action, const ActionInfo& info);

    /// Null if there is none.
    QAction* find(const QString& id) const;
    const QList<QAction*>& all() const { return actions_; }

    void addSearchSource(SearchSource source) { sources_.push_back(std::move(source)); }
    const std::vector<SearchSource>& searchSources() const { return sources_; }

private:
    QWidget& window_;
    QList<QAction*> actions_;
    std::vector<SearchSource> sources_;
};

/// Someone's text for a menu, where & would mark a mnemonic.
inline QString menuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace cairn
