#include "editor/framework/forms/NumberBox.h"

#include <QLineEdit>
#include <QScopedValueRollback>

#include <utility>

namespace cairn {

NumberBox::NumberBox() {
    setKeyboardTracking(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(52);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString& text) {
        typed_ = text;
        blank_ = false;
    });
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double number) {
        if (showing_) return;
        typed_.reset();
        emit entered(number);
    });
    // Neither clearing the box nor typing the number that hides behind a word changes its value.
    connect(this, &QDoubleSpinBox::editingFinished, this, [this] {
        if (const auto typed = std::exchange(typed_, std::nullopt))
            emit entered(typed->trimmed().isEmpty() ? std::nullopt : std::optional(value()));
    });
}

void NumberBox::showNumber(double number) {
    setShown(false, number);
}

void NumberBox::showWord(const QString& word) {
    lineEdit()->setPlaceholderText(word);
    setShown(true, 0);
}

void NumberBox::setShown(bool blank, double number) {
    if (std::exchange(blank_, blank) == blank && number == value()) return;
    const QScopedValueRollback guard(showing_, true);
    typed_.reset();
    setValue(number);
}

QString NumberBox::textFromValue(double value) const {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return blank_ ? QString() : plain.toString(value, 'f', QLocale::FloatingPointShortest);
}

void NumberBox::stepBy(int steps) {
    blank_ = false;
    QDoubleSpinBox::stepBy(steps);
}

} // namespace cairn
