#include "editor/features/prefabs/PrefabPalette.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/CellSelection.h"
#include "editor/framework/tools/PieceTool.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/prefab/Prefabs.h"

#include <QKeyEvent>

namespace cairn {
namespace {

class StampTool final : public PieceTool {
public:
    explicit StampTool(Workspace& workspace)
        : PieceTool(workspace, {"stamp", tr("Stamp"), "stamp", "S"}), palette_(PrefabPalette::of(workspace)) {
        connect(&palette_, &PrefabPalette::changed, this, &StampTool::begin);
    }

    QString hint() const override {
        const auto* entry = palette_.chosen();
        if (!entry) return tr("No prefabs yet. Select cells, and choose Edit > Prefabs > Save Selection as Prefab.");
        if (!entry->problem.isEmpty()) return tr("Cannot stamp: %1").arg(entry->problem);
        return tr("Click to stamp; right-click selects a copy.") + ' ' + carryingHint();
    }

    void begin() override {
        const auto* entry = palette_.chosen();
        carry(entry ? entry->master : nullptr);
        emit changed();
    }

    void press(const Pointer& pointer) override {
        const auto* entry = palette_.chosen();
        if (!entry || !isCarrying()) {
            if (!entry || !entry->problem.isEmpty()) emit workspace().messageWanted(hint());
            return;
        }
        const auto stamp = [prefab = entry->prefab](Level& level, const Level& master, const Placement& placement,
                                                    const Progress& progress) {
            return stampPrefab(level, prefab, master, placement, progress);
        };
        putDown(tr("Stamp"), pointer.cell, stamp);
    }

    /// Its first click has stamped already.
    void doubleClick(const Pointer& /*pointer*/) override {}

    void rightClick(const Pointer& pointer) override {
        if (const PrefabCopy* copy = selectCopyAt(workspace(), pointer.cell))
            palette_.choose(copy->prefab);
        else
            selectCells(workspace(), {});
    }

    bool keyPress(const QKeyEvent& event) override {
        if (event.key() != Qt::Key_Escape) return false;
        selectCells(workspace(), {});
        carry(nullptr); // which forgets its turns
        begin();
        return true;
    }

    void paint(QPainter& painter, const Projection& view) const override {
        paintCopies(painter, view);
        paintPiece(painter, view);
    }

private:
    /// Outlines the copies of the chosen prefab, as many as can be drawn at every move of the pointer.
    void paintCopies(QPainter& painter, const Projection& view) const {
        const auto* entry = palette_.chosen();
        if (!entry) return;
        const CellRect visible = view.visibleCells();
        const auto isSeen = [&](const PlaceRun& run) {
            return !CellRect{run.first.x, run.first.y, run.first.x + run.count, run.first.y + 1}
                        .clipped(visible)
                        .empty();
        };
        std::size_t budget = 50000;
        for (const PrefabCopy& copy : view.level().copies) {
            if (copy.prefab != entry->prefab.name || std::ranges::none_of(copy.cells.runs(), isSeen)) continue;
            const std::size_t cost = copy.cells.size() + 200;
            if (cost > budget) continue;
            budget -= cost;
            const CellSet cells = cellsOfCopy(copy, view.grid());
            if (const auto& selected = workspace().choices().selection; selected && *selected == cells) continue;
            paintOutline(painter, view, cells, CellRim(cells), {view.scene().options.slice}, QColor(120, 205, 255));
        }
    }

    PrefabPalette& palette_;
};

} // namespace

std::unique_ptr<Tool> makeStampTool(Workspace& workspace) {
    return std::make_unique<StampTool>(workspace);
}

} // namespace cairn
