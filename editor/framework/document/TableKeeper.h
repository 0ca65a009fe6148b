#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "engine/runtime/tables/SearchTables.h"

#include <QTimer>

namespace cairn {

/// Builds every agent's search tables in the background, within one budget, once the graphs have stopped changing.
class TableKeeper : public QObject {
    Q_OBJECT

public:
    TableKeeper();

    /// Drops the tables of graphs that are gone, which frees their share of the budget.
    void follow(const std::vector<NavGraphPtr>& graphs);
    /// Null at first, then the regions alone, and at last all.
    SearchTablesPtr of(const NavGraph& graph) const;
    const BackgroundWork& work() const { return builder_; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void buildNext();

    std::vector<NavGraphPtr> graphs_;
    struct Built {
        SearchTablesPtr tables;
        bool complete = false;
    };
    std::map<std::uint64_t, Built> built_; ///< by the graph's revision
    QTimer quiet_;
    BackgroundWork builder_{[this](const QString& cause) {
        emit failed(tr("The search tables could not be built, so searches are slower. %1").arg(cause));
    }};
};

} // namespace cairn
