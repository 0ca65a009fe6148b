#pragma once

#include "editor/framework/document/Workspace.h"
#include "editor/headless/render/Legend.h"
#include "engine/authoring/edit/terrain/ColumnEdits.h"

class QKeyEvent;
class QToolBar;

namespace cairn {

/// Where the pointer is in the level, whichever view it is in.
struct Pointer {
    QPointF pixel;
    Point ground;
    Cell cell;                   ///< may lie off the map
    std::optional<Spot> surface; ///< the one under the pointer; nothing over the void or the inside of a cut span
    FloorChoice floors;          ///< picks the matching surface in the cells around
    double scale = 1;            ///< pixels to a cell
    Qt::KeyboardModifiers modifiers;
};

/// Turns the pointer's gestures into edits. To add one, write its file and add it in its feature's entry file.
class Tool : public QObject {
    Q_OBJECT

public:
    struct Info {
        const char* id; ///< stable: it names the action
        QString name;
        const char* icon;
        const char* shortcut;
    };

    Tool(Workspace& workspace, Info info) : workspace_(workspace), info_(std::move(info)) {}

    const Info& info() const { return info_; }
    /// One line for the status bar on what to do next.
    virtual QString hint() const = 0;
    /// Called once, to fill the bar that shows while the tool is current.
    virtual void addOptions(QToolBar& /*bar*/) {}

    /// It has become the current tool, or another level has become its level.
    virtual void begin() {}
    /// Another tool is about to become the current one.
    virtual void end() {}

    // The left button.
    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void rightClick(const Pointer& /*pointer*/) {}
    /// Says whether the key was the tool's to handle.
    virtual bool keyPress(const QKeyEvent& /*event*/) { return false; }
    /// Told of every move, and of nothing when the pointer leaves the view.
    virtual void hover(const std::optional<Pointer>& pointer);

    /// Keeps what the gesture has made so far, because something else needs the level or another tool is picked.
    virtual void finish() {}
    /// Escape: drops the gesture.
    virtual void cancel() {}

    /// What colours the ground, under the routes and objects.
    virtual void paintTint(QPainter& /*painter*/, const Projection& /*view*/) const {}
    /// Previews and handles, over the level.
    virtual void paint(QPainter& /*painter*/, const Projection& /*view*/) const {}
    /// Explains the colours that matter while this is the current tool.
    virtual std::optional<Legend> legend() const { return std::nullopt; }

signals:
    /// What it paints, or its hint, has changed.
    void changed();

protected:
    /// Where the chosen agent stands if the pointer holds its body by the middle.
    Place placeHeldBy(const Pointer& pointer) const;
    Workspace& workspace() const { return workspace_; }
    Document& document() const { return workspace_.document(); }
    const Level& level() const { return workspace_.level(); }
    const std::optional<Pointer>& hovered() const { return hovered_; }

private:
    Workspace& workspace_;
    Info info_;
    std::optional<Pointer> hovered_;
};

} // namespace cairn
