#include "editor/shell/files/NewLevelDialog.h"

#include "editor/framework/forms/Dialog.h"
#include "editor/framework/forms/LandForm.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace cairn {

std::optional<NewLevel> askForNewLevel(QWidget* parent, QSettings& settings) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("New Level"));
    auto* shape = new QComboBox;
    shape->setObjectName("shape");
    shape->addItems(
        {QObject::tr("Squares, 4 neighbours"), QObject::tr("Squares, 8 neighbours"),
         QObject::tr("Hexes, pointy top, odd rows shifted"), QObject::tr("Hexes, pointy top, even rows shifted"),
         QObject::tr("Hexes, flat top, odd columns shifted"), QObject::tr("Hexes, flat top, even columns shifted")});
    constexpr int usual = static_cast<int>(Shape::HexOddR);
    const int last = settings.value("newLevel/shape", usual).toInt();
    shape->setCurrentIndex(last >= 0 && last < shape->count() ? last : usual);
    const auto addSize = [&](const char* id, int cells) {
        auto* box = new QSpinBox;
        box->setObjectName(id);
        box->setRange(1, maxGridSide);
        box->setValue(settings.value(QString("newLevel/") + id, cells).toInt());
        box->setSuffix(QObject::tr(" cells"));
        return box;
    };
    QSpinBox *width = addSize("width", 48), *height = addSize("height", 36);
    const auto grid = [=] { return Grid{static_cast<Shape>(shape->currentIndex()), width->value(), height->value()}; };
    const auto maker = [grid]() -> LandForm::Maker {
        return [asked = grid()](const LandSettings& land, const Progress& progress) {
            return std::pair(generateLand(asked, land, progress), asked.bounds());
        };
    };
    auto* form =
        new LandForm(maker, QObject::tr("Flat ground"),
                     {{QObject::tr("Grid"), shape}, {QObject::tr("Width"), width}, {QObject::tr("Height"), height}});
    QObject::connect(shape, &QComboBox::currentIndexChanged, form, &LandForm::refresh);
    for (QSpinBox* side : {width, height})
        QObject::connect(side, &QSpinBox::valueChanged, form, &LandForm::refresh);
    form->refresh();
    if (!askWith(dialog, form, QObject::tr("Create"))) return std::nullopt;
    settings.setValue("newLevel/shape", shape->currentIndex());
    settings.setValue("newLevel/width", width->value());
    settings.setValue("newLevel/height", height->value());
    return NewLevel{grid(), form->settings()};
}

} // namespace cairn
