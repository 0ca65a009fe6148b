#include "editor/features/terrain/BrushSettings.h"

#include "editor/framework/document/Workspace.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/tools/ToolOptions.h"

#include <QFormLayout>
#include <QMenu>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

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

void BrushSettings::addFrayingOption(QToolBar& bar) {
    auto* button = new QToolButton;
    button->setObjectName("fraying");
    button->setIcon(themedIcon("ragged"));
    button->setToolTip(tr("Ragged edges and scatter"));
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    bar.addWidget(button);
    auto* popup = new QMenu(button);
    auto* form = new QFormLayout(popup);
    const auto addSlider = [&](const char* id, const QString& label, int BrushSettings::*amount, int most) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(id);
        slider->setRange(0, most);
        slider->setFixedWidth(160);
        form->addRow(label, slider);
        connect(slider, &QSlider::valueChanged, this, [this, amount](int value) {
            if (std::exchange(this->*amount, value) != value) emit changed();
        });
        connect(this, &BrushSettings::changed, slider, [this, slider, amount] { slider->setValue(this->*amount); });
    };
    addSlider("ragged", tr("Ragged edge"), &BrushSettings::ragged_, 100);
    addSlider("scatter", tr("Scatter"), &BrushSettings::scatter_, 95);
    const auto showUse = [this, button] { button->setChecked(ragged_ + scatter_ > 0); };
    connect(this, &BrushSettings::changed, button, showUse);
    connect(button, &QToolButton::clicked, popup, [button, popup, showUse] {
        showUse();
        popup->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

} // namespace cairn
