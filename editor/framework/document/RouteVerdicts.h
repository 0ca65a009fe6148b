#pragma once

#include "editor/framework/document/GuiQueue.h"
#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/requests/RequestManager.h"

namespace cairn {

/// Keeps a verdict on every route of a baked level, through the request manager.
class RouteVerdicts : public QObject {
    Q_OBJECT

public:
    RouteVerdicts();

    /// Asks again about each route whose line or graph has changed.
    void update(const BakedLevel& baked);
    /// Whether every verdict is about the level last given to `update`.
    bool settled() const;
    bool isPending(const std::string& route) const;
    /// The latest verdict, which is an old one while the route is pending. Null if there is none yet.
    std::shared_ptr<const RouteResult> latest(const std::string& route) const;
    /// Why the route has no verdict although it is not pending. The next `update` asks again.
    QString failure(const std::string& route) const;

signals:
    void changed();
    void failed(const QString& message);

private:
    struct Entry {
        OwnerId owner = 0;
        std::uint64_t revision = 0; ///< of the graph last asked
        DrawnLine line;
        std::optional<Ticket> ticket;
        std::shared_ptr<const RouteResult> result;
        QString failure;
    };

    void collect();
    void giveUp(const std::string& route, Entry& entry, const QString& cause);

    std::map<std::string, Entry> entries_;
    OwnerId lastOwner_ = 0;
    GuiQueue gui_;
    RequestManager requests_;
};

} // namespace cairn
