#include "editor/shell/files/NewLevelDialog.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace cairn {

std::optional<Grid> askForNewGrid(QWidget* parent, QSettings& settings) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("New Level"));
    auto* form = new QFormLayout(&dialog);
    auto* shape = new QComboBox;
    shape->setObjectName("shape");
    shape->addItems(
        {QObject::tr("Squares, 4 neighbours"), QObject::tr("Squares, 8 neighbours"),
         QObject::tr("Hexes, pointy top, odd rows shifted"), QObject::tr("Hexes, pointy top, even rows shifted"),
         QObject::tr("Hexes, flat top, odd columns shifted"), QObject::tr("Hexes, flat top, even columns shifted")});
    constexpr int usual = static_cast<int>(Shape::HexOddR);
    const int last = settings.value("newLevel/shape", usual).toInt();
    shape->setCurrentIndex(last >= 0 && last < shape->count() ? last : usual);
    form->addRow(QObject::tr("Grid"), shape);
    const auto addSize = [&](const char* id, const QString& label, int cells) {
        auto* box = new QSpinBox;
        box->setObjectName(id);
        box->setRange(1, maxGridSide);
        box->setValue(settings.value(QString("newLevel/") + id, cells).toInt());
        box->setSuffix(QObject::tr(" cells"));
        form->addRow(label, box);
        return box;
    };
    const QSpinBox* width = addSize("width", QObject::tr("Width"), 48);
    const QSpinBox* height = addSize("height", QObject::tr("Height"), 36);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    settings.setValue("newLevel/shape", shape->currentIndex());
    settings.setValue("newLevel/width", width->value());
    settings.setValue("newLevel/height", height->value());
    return Grid{static_cast<Shape>(shape->currentIndex()), width->value(), height->value()};
}

} // namespace cairn
