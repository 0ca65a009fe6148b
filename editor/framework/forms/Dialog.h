#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace cairn {

/// Shows a form over two buttons, and says whether the one that does `action` was pressed. The dialog fits the form.
inline bool askWith(QDialog& dialog, QWidget* form, const QString& action) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(action);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(14);
    column->addWidget(form);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace cairn
