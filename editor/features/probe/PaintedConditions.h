#pragma once

#include "editor/framework/document/Workspace.h"

#include <cairn/Conditions.h>

#include <map>

namespace cairn {

/// The blockers, zones of control and danger that the probe's tools share. They stand for what a game passes with a
/// query, so they are no part of the level: nothing is baked, saved or undone.
class PaintedConditions : public QObject {
    Q_OBJECT

public:
    struct Mark {
        bool closed = false;
        bool halts = false;
        Cost extra = 0;
        bool operator==(const Mark&) const = default;
    };
    using Marks = std::map<Spot, Mark>;

    /// Made on first use.
    static PaintedConditions& of(Workspace& workspace);

    const Marks& marks() const { return marks_; }
    Mark at(Spot spot) const;
    /// A blank mark removes the one that is there.
    void set(const Marks& marks);
    void clear();

    /// Null without marks. It is the same pointer until the marks or the graph change.
    std::shared_ptr<const QueryConditions> conditionsOn(const NavGraphPtr& graph) const;

signals:
    void changed();

private:
    explicit PaintedConditions(Workspace& workspace);
    void follow(const Level& level);

    Marks marks_;
    Grid grid_;
    mutable std::shared_ptr<const QueryConditions> conditions_;
    mutable std::uint64_t revision_ = 0; ///< of the graph that they were made for
};

} // namespace cairn
