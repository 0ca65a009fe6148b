#pragma once

#include "editor/framework/document/FileGlance.h"
#include "editor/framework/document/Workspace.h"
#include "editor/headless/import/ReadSource.h"

#include <QTimer>

namespace cairn {

/// Watches the source of the current level, and loads its backdrop, both in the background.
class SourceWatch : public QObject {
    Q_OBJECT

public:
    SourceWatch(Workspace& workspace, QObject* parent);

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

    using Glances = std::map<std::string, FileGlance>;

    static Glances glanceAgain(Glances files);
    void follow();
    void look();
    void read();
    void showBackdrop();

    Workspace& workspace_;
    Wanted wanted_;
    std::shared_ptr<const LoadedSource> source_; ///< without its cells
    QImage picture_;
    Glances whenRead_; ///< a file that has gone stays here, as it may come back
    Glances lastSeen_;
    QTimer poll_;
    BackgroundWork reader_{[this](const QString& cause) {
        whenRead_ = lastSeen_; // or it would be read again at once
        emit workspace_.messageWanted(cause);
    }};
};

} // namespace cairn
