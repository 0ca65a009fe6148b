#pragma once

#include "editor/features/objects/ObjectGrips.h"

namespace cairn {

/// What the Select tool and the tools that place objects share: dragging objects and their ends, turning a marker, and
/// the keys and the menu for the selected ones.
class ObjectTool : public Tool {
public:
    ObjectTool(Workspace& workspace, Info info)
        : Tool(workspace, std::move(info)), choice_(ObjectChoice::of(workspace)) {}

    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { finish(); }
    void rightClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void finish() override;
    void cancel() override;
    void paint(QPainter& painter, const Projection& view) const override;

protected:
    ObjectChoice& choice() const { return choice_; }
    /// Selects the object, unless it is among the selected ones. A drag then moves that end, or else all of them.
    void hold(const ObjectGrip& grip, const Pointer& pointer);
    /// The same for the likeliest end of an object of this type. False if there is none, or if Shift is down.
    bool holdEnd(std::string_view noun, const Pointer& pointer);
    /// False unless the pointer is on the selected marker's handle.
    bool holdFacing(const Pointer& pointer);
    /// A drag now turns the selected marker, and `label` names the undo step. Within `deadZone` pixels of the
    /// marker it has no facing.
    void startTurning(const QString& label, double deadZone);
    /// Whether the handle shows on a marker that has no facing yet.
    virtual bool offersFacing() const { return false; }
    /// Whether Escape has something to drop.
    virtual bool isBusy() const { return held_.has_value(); }
    /// For a check: the marker under the pointer, or else the surface.
    std::optional<CheckEnd> checkEndAt(const Pointer& pointer) const;

private:
    struct Held {
        enum class What : std::uint8_t { End, Whole, Facing };

        What what;
        QString label;
        ObjectGrip grip = {};
        Cell from = {};
        std::optional<CheckEnd> last = {}; ///< where the pointer was; nothing until it has left its first cell
        double deadZone = 0;
    };

    std::optional<Point> facingHandle(double scale) const;
    void turn(const Pointer& pointer);
    std::optional<CheckEnd> targetAt(const Pointer& pointer) const;

    ObjectChoice& choice_;
    std::optional<Held> held_;
};

} // namespace cairn
