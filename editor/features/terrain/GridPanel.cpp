#include "editor/framework/forms/DescribedFields.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace cairn {

QWidget* makeGridPanel(Workspace& workspace) {
    auto* form = new LevelForm(workspace);
    auto* summary = new QLabel;
    form->addRow(QObject::tr("Shape"), summary);
    addDescribedFields<Grid>(*form, "grid", [](auto& level) -> auto& { return level.grid; });

    const auto refresh = [=, &workspace] {
        const Grid& grid = workspace.level().grid;
        summary->setText(
            QString("%1, %2 × %3").arg(nameIn(shapeNames, grid.shape).data()).arg(grid.width).arg(grid.height));
        for (const char* id : {"grid.corners", "grid.diagonalCost"})
            form->findChild<QWidget*>(id)->setEnabled(grid.shape == Shape::Square8);
    };
    QObject::connect(&workspace, &Workspace::levelChanged, form, refresh);
    refresh();
    form->refresh();
    return form;
}

} // namespace cairn
