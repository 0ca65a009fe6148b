#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace cairn {

/// Shows 5 and not 5.00, and can stand empty with a grey word such as "none" or "mixed".
class NumberBox final : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox();

    void showNumber(double number);
    void showWord(const QString& word);

    QString textFromValue(double value) const override;
    void stepBy(int steps) override;

signals:
    /// The designer has typed or stepped to a number, or has cleared the box.
    void entered(std::optional<double> number);

private:
    void setShown(bool blank, double number);

    bool blank_ = false;
    bool showing_ = false;
    std::optional<QString> typed_;
};

} // namespace cairn
