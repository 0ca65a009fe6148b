#pragma once

#include "editor/framework/document/Workspace.h"
#include "editor/headless/import/ReadSource.h"

#include <QFileSystemWatcher>

namespace cairn {

/// Watches the source of the current level, and loads its backdrop, both in the background.
class SourceKeeper : public QObject {
    Q_OBJECT

public:
    SourceKeeper(Workspace& workspace, QObject* parent);

    /// Whether the source differs from what was last imported.
    bool isOutOfDate() const;

signals:
    void changed();

private:
    /// All of the level that decides what there is to read.
    struct Wanted {
        std::string source;
        std::string mapping;
        std::optional<std::string> backdrop;
        bool operator==(const Wanted&) const = default;
    };

    void follow();
    void read();
    void showBackdrop();

    Workspace& workspace_;
    Wanted wanted_;
    std::shared_ptr<const LoadedSource> source_; ///< without its cells
    QImage picture_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    BackgroundWork reader_{[this](const QString& cause) { emit workspace_.messageWanted(cause); }};
};

} // namespace cairn
