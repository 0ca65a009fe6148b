#include "editor/features/terrain/BrushSettings.h"

#include "editor/framework/document/Workspace.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/tools/ToolOptions.h"

#include <QToolBar>

namespace cairn {

BrushSettings& BrushSettings::of(Workspace& workspace) {
    auto* settings = workspace.findChild<BrushSettings*>();
    if (!settings) {
        settings = new BrushSettings;
        settings->setParent(&workspace);
    }
    return *settings;
}

void BrushSettings::setFigure(Figure figure) {
    if (std::exchange(figure_, figure) != figure) emit changed();
}

QList<QAction*> BrushSettings::addFigureOptions(QToolBar& bar) {
    QList<QAction*> options =
        addChoiceOption(bar, "figure", {tr("Freehand"), tr("Rectangle"), tr("Ellipse"), tr("Line")},
                        [this](int index) { setFigure(static_cast<Figure>(index)); });
    const QStringList icons{"freehand", "rectangle", "ellipse", "line"};
    for (int index = 0; index < icons.size(); ++index)
        options[index]->setIcon(themedIcon(icons[index]));
    connect(this, &BrushSettings::changed, &bar, [this, options] { options[figure_]->setChecked(true); });
    return options;
}

} // namespace cairn
