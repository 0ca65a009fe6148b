#include "editor/features/terrain/TerrainFeature.h"

#include "editor/features/terrain/BrushTool.h"
#include "editor/features/terrain/GenerateCommand.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/PropertyTable.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/framework/tools/Painting.h"

#include <QGroupBox>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace cairn {

ToolMaker makeTerrainTool, makeBucketTool, makeEraseTool, makeHeightTool, makeStackTool, makeWallTool, makeRoomTool,
    makeRiverTool, makeRoadTool;
PanelMaker makeLayersPanel, makeGridPanel, makeBlurPanel;

namespace {

QWidget* makeGridAndBlur(Workspace& workspace) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(makeGridPanel(workspace));
    auto* blur = new QGroupBox(QObject::tr("Penalty blur"));
    blur->setFlat(true);
    auto* inside = new QVBoxLayout(blur);
    inside->setContentsMargins(0, 0, 0, 0);
    inside->addWidget(makeBlurPanel(workspace));
    column->addWidget(blur);
    auto* properties = new PropertyTable(workspace, "level.properties",
                                         fieldAt<Properties>([](auto& level) -> auto& { return level.properties; }),
                                         [] { return true; });
    auto* add = new QPushButton(themedIcon("property"), QObject::tr("Add Level Property"));
    add->setObjectName("level.property");
    add->setFlat(true);
    QObject::connect(add, &QPushButton::clicked, properties, &PropertyTable::addProperty);
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addWidget(properties);
    column->addStretch(1);
    return both;
}

void fillSelection(Workspace& workspace) {
    const Choices choices = workspace.choices();
    if (!choices.selection || !mayUseChosenLayer(workspace)) return;
    Pointer everywhere;
    everywhere.cell = {-1, -1};
    everywhere.floors = {choices.view.slice};
    everywhere.modifiers = Qt::ControlModifier; // what was selected is meant, water and walls too
    const ColumnMap::Edit paint = paintChosenLayer(workspace, everywhere);
    editCells(workspace, QObject::tr("Fill with %1").arg(chosenLayerName(workspace)),
              choices.selection->bounds().area(),
              [&](Level& level, const Progress& progress) { level.columns.edit(*choices.selection, paint, progress); });
}

void addFillActions(const FeatureHost& host, QMenu& menu) {
    Workspace& workspace = host.workspace();
    menu.addSeparator();
    QAction* fill = host.actions().add(menu, {"edit.fill", QObject::tr("Fill Selection"), {"Shift+F"}},
                                       [&workspace] { fillSelection(workspace); });
    QAction* generate = host.actions().add(menu, {"edit.generate", QObject::tr("&Generate Land in Selection…")},
                                           [&host] { generateIntoSelection(host.window(), host.workspace()); });
    const auto refresh = [&workspace, fill, generate] {
        for (QAction* action : {fill, generate})
            action->setEnabled(workspace.choices().selection != nullptr);
    };
    QObject::connect(&workspace, &Workspace::choicesChanged, &menu, refresh);
    refresh();
}

void addBrushActions(const FeatureHost& host, QMenu& menu) {
    BrushSettings& brush = BrushSettings::of(host.workspace());
    Actions& actions = host.actions();
    menu.addSeparator();
    const auto grow = [&host](int cells) {
        if (auto* tool = qobject_cast<BrushTool*>(&host.tools().current())) tool->growBy(cells);
    };
    actions.add(menu, {"brush.smaller", QObject::tr("Smaller Brush"), {"["}}, [grow] { grow(-1); });
    actions.add(menu, {"brush.larger", QObject::tr("Larger Brush"), {"]"}}, [grow] { grow(1); });
    actions.add(menu, {"brush.figure", QObject::tr("Next Brush Shape"), {"Shift+U"}}, [&] {
        brush.setFigure(static_cast<BrushSettings::Figure>((brush.figure() + 1) % (BrushSettings::Line + 1)));
    });
}

} // namespace

void addTerrain(FeatureHost& host) {
    host.addTool(makeTerrainTool, ToolGroup::Paint);
    host.addTool(makeBucketTool);
    host.addTool(makeRiverTool);
    host.addTool(makeRoadTool);
    host.addTool(makeEraseTool, ToolGroup::Erase);
    host.addTool(makeHeightTool, ToolGroup::Heights);
    host.addTool(makeStackTool);
    host.addTool(makeWallTool, ToolGroup::Build);
    host.addTool(makeRoomTool);
    const QStringList painters{"terrain", "bucket", "erase", "stack", "wall"};
    host.addPanel({"layers", QObject::tr("Layers"), makeLayersPanel, PanelPlace::UpperRight, 10, true, painters});
    host.addPanel({"grid", QObject::tr("Grid"), makeGridAndBlur, PanelPlace::UpperRight, 30, false});
    host.addOverlay("penalty");
    host.addOverlay("blur");
    host.addToMenu(SharedMenu::Edit, 12, [&host](QMenu& menu) { addFillActions(host, menu); });
    host.addToMenu(SharedMenu::Edit, 20, [&host](QMenu& menu) { addBrushActions(host, menu); });
}

} // namespace cairn
