#include "editor/framework/forms/DescribedFields.h"
#include "editor/headless/render/Overlay.h"

#include <QDoubleSpinBox>
#include <QSlider>

namespace cairn {
namespace {

/// Dragging shows the blurred penalty live, and letting go makes one undo step.
QSlider* makeRadiusSlider(Workspace& workspace) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("blur.slider");
    slider->setAccessibleName(QObject::tr("Blur radius"));
    slider->setRange(0, maxBlurRadius);
    slider->setPageStep(2);
    const auto commit = [&workspace] { workspace.document().commit(QObject::tr("Change Blur Radius")); };
    QObject::connect(slider, &QSlider::sliderPressed, slider, [&workspace] { workspace.document().endGesture(); });
    QObject::connect(slider, &QSlider::sliderReleased, slider, commit);
    QObject::connect(slider, &QSlider::valueChanged, slider, [&workspace, slider, commit](int radius) {
        if (radius == workspace.level().blur.radius) return;
        if (!slider->isSliderDown()) workspace.document().endGesture();
        Level draft = workspace.level();
        draft.blur.radius = radius;
        workspace.document().preview(std::move(draft));
        workspace.choose([](Choices& choices) { choices.view.overlay = overlayWithId("blur"); });
        if (!slider->isSliderDown()) commit();
    });
    return slider;
}

} // namespace

QWidget* makeBlurPanel(Workspace& workspace) {
    auto* form = new LevelForm(workspace);
    QSlider* slider = makeRadiusSlider(workspace);
    form->addRow({}, slider, [&workspace, slider] { slider->setValue(workspace.level().blur.radius); });
    addDescribedFields<Blur>(*form, "blur", [](auto& level) -> auto& { return level.blur; });
    form->refresh();
    return form;
}

} // namespace cairn
