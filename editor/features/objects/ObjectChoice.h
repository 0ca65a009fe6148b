#pragma once

#include "editor/framework/document/Workspace.h"
#include "editor/headless/render/ObjectPainter.h"

namespace cairn {

/// Calls `visit` with the level's markers, links or checks.
template <class AnyLevel, class Visit>
auto visitObjects(AnyLevel& level, ObjectKind kind, Visit visit) {
    if (kind == ObjectKind::Marker) return visit(level.markers);
    return kind == ObjectKind::Link ? visit(level.links) : visit(level.checks);
}

/// A marker has one end, and the others two.
template <class Item>
auto endsOf(Item& item) {
    if constexpr (std::same_as<std::remove_const_t<Item>, Marker>)
        return std::array{&item.place};
    else
        return std::array{&item.from, &item.to};
}

/// The selected marker, link or check, which the tools and the panel share. It also has the views draw them all.
class ObjectChoice : public QObject {
    Q_OBJECT

public:
    static ObjectChoice& of(Workspace& workspace);

    /// Nothing while the level has no such object.
    std::optional<ObjectRef> selected() const;
    void select(std::optional<ObjectRef> object);
    /// False if nothing is selected.
    bool removeSelected();

    bool showsChecks() const;
    void setPanelInUse(bool inUse);

signals:
    void changed();
    /// A tool has placed or picked an object.
    void panelWanted();

private:
    explicit ObjectChoice(Workspace& workspace);

    Workspace& workspace_;
    std::optional<ObjectRef> selected_;
    bool panelInUse_ = false;
};

} // namespace cairn
