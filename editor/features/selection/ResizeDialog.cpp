#include "editor/features/selection/ResizeDialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace cairn {

std::optional<Margins> askForMargins(QWidget* parent, const Grid& grid) {
    Margins margins;
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Resize Level"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(new QLabel(QObject::tr("Empty cells to add on each side. Below 0 crops.")));
    auto* outcome = new QLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto refresh = [&] {
        const int width = grid.width + margins.left + margins.right,
                  height = grid.height + margins.top + margins.bottom;
        const bool possible = std::min(width, height) >= 1 && std::max(width, height) <= maxGridSide;
        outcome->setText(possible ? QObject::tr("%1 × %2 cells").arg(width).arg(height)
                                  : QObject::tr("Each side must be from 1 to %1").arg(maxGridSide));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(possible);
    };
    const auto addSide = [&](const char* id, const QString& label, int& cells) {
        auto* box = new QSpinBox;
        box->setObjectName(id);
        box->setRange(-maxGridSide, maxGridSide);
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, [&cells, refresh](int value) {
            cells = value;
            refresh();
        });
        form->addRow(label, box);
    };
    addSide("resize.left", QObject::tr("&Left"), margins.left);
    addSide("resize.top", QObject::tr("&Top"), margins.top);
    addSide("resize.right", QObject::tr("&Right"), margins.right);
    addSide("resize.bottom", QObject::tr("&Bottom"), margins.bottom);
    form->addRow(QObject::tr("New size"), outcome);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    refresh();
    return dialog.exec() == QDialog::Accepted ? std::optional(margins) : std::nullopt;
}

} // namespace cairn
