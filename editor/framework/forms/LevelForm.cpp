#include "editor/framework/forms/LevelForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace cairn {
namespace {

/// Shows 5 and not 5.00.
class TidySpinBox final : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace

LevelForm::LevelForm(Workspace& workspace, std::function<bool()> applies)
    : workspace_(workspace), applies_(std::move(applies)), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(6, 4, 6, 6);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(3, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&workspace, &Workspace::levelChanged, this, &LevelForm::refresh);
    connect(&workspace, &Workspace::choicesChanged, this, &LevelForm::refresh);
}

QDoubleSpinBox* LevelForm::addNumber(const QString& id, const QString& label, const Field<double>& field, double lowest,
                                     double highest, int decimals) {
    auto* box = new TidySpinBox;
    box->setObjectName(id);
    box->setDecimals(decimals);
    box->setRange(lowest, highest);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(52);
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) { write(label, field, value); });
    addRow(label, box, [=, this] {
        if (const double value = field.get(workspace_.level()); value != box->value()) box->setValue(value);
    });
    return box;
}

QCheckBox* LevelForm::addFlag(const QString& id, const QString& label, const Field<bool>& field) {
    auto* box = new QCheckBox(label);
    box->setObjectName(id);
    connect(box, &QCheckBox::toggled, this, [=, this](bool value) { write(label, field, value); });
    addRow({}, box, [=, this] { box->setChecked(field.get(workspace_.level())); });
    return box;
}

QComboBox* LevelForm::addChoice(const QString& id, const QString& label, const Field<int>& field,
                                const std::function<QStringList()>& choices) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QComboBox::activated, this, [=, this](int index) { write(label, field, index); });
    addRow(label, box, [=, this, shown = QStringList()]() mutable {
        if (const QStringList now = choices(); now != std::exchange(shown, now)) {
            box->clear();
            box->addItems(now);
        }
        box->setCurrentIndex(field.get(workspace_.level()));
    });
    return box;
}

void LevelForm::addRow(const QString& label, QWidget* widget, std::function<void()> refresh) {
    const int column = paired_ && halfFull_ ? 2 : 0, span = paired_ ? 2 : 4;
    if (column == 0) ++rows_;
    halfFull_ = paired_ && column == 0;
    if (label.isEmpty()) {
        grid_->addWidget(widget, rows_, column, 1, span);
    } else {
        widget->setAccessibleName(label);
        grid_->addWidget(new QLabel(label), rows_, column);
        grid_->addWidget(widget, rows_, column + 1, 1, span - 1);
    }
    if (refresh) refreshers_.push_back(std::move(refresh));
}

void LevelForm::showField(const QString& id, bool shown) {
    auto* widget = findChild<QWidget*>(id);
    widget->setVisible(shown);
    // A label is added just before its widget.
    if (!widget->accessibleName().isEmpty()) grid_->itemAt(grid_->indexOf(widget) - 1)->widget()->setVisible(shown);
}

void LevelForm::refresh() {
    setEnabled(applies_());
    if (!applies_()) return;
    const QScopedValueRollback guard(refreshing_, true);
    for (const auto& refresher : refreshers_)
        refresher();
}

} // namespace cairn
