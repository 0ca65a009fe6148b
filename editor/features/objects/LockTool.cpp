#include "editor/features/objects/ObjectChoice.h"
#include "editor/framework/tools/Painting.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/ObjectPainter.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "engine/authoring/edit/definitions/Doors.h"

namespace cairn {
namespace {

/// One click on a door, and one on its key or on where that is to lie.
class LockTool final : public Tool {
public:
    explicit LockTool(Workspace& workspace) : Tool(workspace, {"lock", tr("Lock Door"), "locked", "Shift+L"}) {
        connect(&workspace, &Workspace::levelChanged, this, &LockTool::cancel);
    }

    QString hint() const override {
        return door_ ? tr("Click the key that is to open it, or the ground to place a new one.")
                     : tr("Click a door, or a gap in a wall, to lock just that one.");
    }

    void press(const Pointer& pointer) override {
        document().endGesture();
        if (!pointer.surface) return;
        if (door_) return lock(*std::exchange(door_, std::nullopt), pointer);
        door_ = doorAt(level(), *pointer.surface, pointer.ground);
        if (!door_) emit workspace().messageWanted(tr("There is no door there, and no gap of five cells or fewer."));
        emit changed();
    }

    void rightClick(const Pointer& /*pointer*/) override { cancel(); }
    void finish() override { cancel(); }
    void cancel() override {
        if (std::exchange(door_, std::nullopt)) emit changed();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        constexpr QRgb color = 0xFFD84D;
        const std::optional<Spot> under = hovered() ? hovered()->surface : std::nullopt;
        const std::optional<Door> door = door_ || !under ? door_ : doorAt(view.level(), *under, hovered()->ground);
        if (!door) return;
        paintCells(painter, view, door->surfaces, withAlpha(color, 200));
        for (const QPen& pen : {roundPen(inkColor, 8), roundPen(color, 5)}) {
            painter.setPen(pen);
            for (const auto& [spot, side] : door->barriers)
                painter.drawLine(view.sideOf(spot, side));
        }
        if (!door_ || !under) return;
        painter.setPen(roundPen(color, 2, Qt::DashLine));
        painter.drawLine(door->surfaces.empty()
                             ? view.sideOf(door->barriers[0].first, door->barriers[0].second).center()
                             : view.centreOf(door->surfaces[0]),
                         view.centreOf(*under));
    }

private:
    void lock(const Door& door, const Pointer& pointer) {
        const auto isUnderPointer = [&](const Marker& marker) {
            return (marker.kind == "key" || !marker.opens.empty()) && level().spotOf(marker.place) == pointer.surface;
        };
        const auto chosen =
            static_cast<std::size_t>(std::ranges::find_if(level().markers, isUnderPointer) - level().markers.begin());
        const bool isLocked =
            editCells(workspace(), tr("Lock Door"), door.size(), [&](Level& level, const Progress& /*progress*/) {
                if (chosen == level.markers.size()) addObject(level.markers, {"key", "key", placeOf(*pointer.surface)});
                lockDoor(level, door, level.markers[chosen]);
            });
        if (isLocked) ObjectChoice::of(workspace()).select({keyOf(level().markers[chosen])});
        emit changed();
    }

    std::optional<Door> door_;
};

} // namespace

std::unique_ptr<Tool> makeLockTool(Workspace& workspace) {
    return std::make_unique<LockTool>(workspace);
}

} // namespace cairn
