#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "engine/runtime/tables/SearchTables.h"

#include <QTimer>

namespace cairn {

/// Keeps every agent's search tables in the background, within one budget. It repairs them at once after an edit, and
/// builds what a repair cannot give once the graphs have stopped changing.
class LiveTables : public QObject {
    Q_OBJECT

public:
    LiveTables();

    void follow(const std::vector<NavGraphPtr>& graphs);
    /// Null at first, then the regions alone, and at last all.
    SearchTablesPtr of(const NavGraph& graph) const;
    const BackgroundWork& work() const { return builder_; }

signals:
    void changed();
    void failed(const QString& message);

private:
    struct Built {
        NavGraphPtr graph; ///< may trail the agent's current one
        SearchTablesPtr tables;
        bool complete = false; ///< nothing more is to be built
    };

    /// False if no tables trail their graph.
    bool repairNext();
    void buildNext();

    std::vector<NavGraphPtr> graphs_;
    std::map<std::string, Built> built_; ///< by agent
    bool repairing_ = false;
    QTimer quiet_;
    BackgroundWork builder_{[this](const QString& cause) {
        repairing_ = false;
        built_.clear();
        emit failed(tr("The search tables could not be built, so searches are slower. %1").arg(cause));
    }};
};

} // namespace cairn
