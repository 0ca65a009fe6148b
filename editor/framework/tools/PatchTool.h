#pragma once

#include "editor/framework/tools/Tool.h"
#include "engine/authoring/edit/terrain/Areas.h"

#include <QColor>

namespace cairn {

/// A tool that works on the patch of like cells under the pointer.
class PatchTool : public Tool {
public:
    using Tool::Tool;

    void addOptions(QToolBar& bar) override;
    /// The first click has done the work, and a second must not do it to another patch.
    void doubleClick(const Pointer& /*pointer*/) override {}

protected:
    PatchRule ruleAt(const Pointer& pointer, const CellSet* within) const {
        return {pointer.floors, likeness_, within};
    }
    /// Shows the patch under the pointer, or just its cell if the patch is large.
    void paintPatch(QPainter& painter, const Projection& view, const QColor& tint, const CellSet* within) const;

private:
    Likeness likeness_ = Likeness::Terrain;
};

} // namespace cairn
