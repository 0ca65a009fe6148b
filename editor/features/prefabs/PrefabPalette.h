#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/framework/document/Workspace.h"

#include <QImage>

namespace cairn {

/// The current level's prefabs, read and drawn in the background, and which of them is chosen.
class PrefabPalette : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Prefab prefab;
        LevelPtr master = {}; ///< null until it is read, and if it cannot be
        QImage picture = {};
        QString problem = {};
    };

    static constexpr int pictureSide = 144; ///< pixels, which is twice what the panel shows

    /// The workspace's own, made when it is first asked for.
    static PrefabPalette& of(Workspace& workspace);

    const std::vector<Entry>& entries() const { return entries_; }
    /// The first if no other is; null if there are none.
    const Entry* chosen() const;
    void choose(const std::string& name);

signals:
    void changed();

private:
    explicit PrefabPalette(Workspace& workspace);
    void follow();

    Workspace& workspace_;
    std::vector<Entry> entries_;
    bool hexes_ = false;
    std::string chosen_;
    BackgroundWork work_;
};

} // namespace cairn
