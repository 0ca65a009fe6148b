#include "editor/features/terrain/GenerateCommand.h"

#include "editor/framework/forms/Dialog.h"
#include "editor/framework/forms/LandForm.h"
#include "editor/framework/tools/Painting.h"

namespace cairn {

void generateIntoSelection(QWidget& window, Workspace& workspace) {
    workspace.document().endGesture();
    const std::shared_ptr<const CellSet> cells = workspace.choices().selection;
    const LevelPtr before = workspace.document().level();
    if (!cells) return;
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Generate Land"));
    auto* form = new LandForm([=] {
        return [=](const LandSettings& settings, const Progress& progress) {
            Level level = *before;
            generateInto(level, *cells, settings, progress);
            const CellRect box = cells->bounds();
            return std::pair(std::move(level),
                             box.grown(std::max(box.width(), box.height()) / 8).clipped(before->grid.bounds()));
        };
    });
    form->refresh();
    if (!askWith(dialog, form, QObject::tr("Generate")) || workspace.document().level() != before) return;
    editCells(workspace, QObject::tr("Generate Land"), 10 * cells->bounds().area(),
              [&, settings = form->settings().value()](Level& level, const Progress& progress) {
                  generateInto(level, *cells, settings, progress);
              });
}

} // namespace cairn
