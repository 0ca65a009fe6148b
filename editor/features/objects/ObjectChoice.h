#pragma once

#include "editor/framework/document/Workspace.h"
#include "editor/headless/render/ObjectPainter.h"

namespace cairn {

/// Calls `visit` with the object, if the level has it.
template <class AnyLevel, class Visit>
bool visitObject(AnyLevel& level, const ObjectRef& object, Visit visit) {
    return visitNamed(level, object.kind, object.name, visit);
}

/// "Add Marker" from "Add %1" and "marker".
QString editLabel(const QString& pattern, std::string_view kind);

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
