#include "editor/framework/forms/LevelForm.h"

#include "editor/framework/forms/NumberBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>

#include <limits>

namespace cairn {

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
    const Field<std::optional<double>> optional{field.get,
                                                [field](Level& level, const std::optional<double>& number) {
                                                    if (number) field.set(level, *number);
                                                },
                                                field.differs};
    return addOptionalNumber(id, label, optional, lowest, highest, decimals);
}

QDoubleSpinBox* LevelForm::addOptionalNumber(const QString& id, const QString& label,
                                             const Field<std::optional<double>>& field, double lowest, double highest,
                                             int decimals) {
    auto* box = new NumberBox;
    box->setObjectName(id);
    box->setDecimals(decimals);
    box->setRange(lowest, highest);
    connect(box, &NumberBox::entered, this, [=, this](std::optional<double> number) { write(label, field, number); });
    addRow(label, box, [=, this] {
        const std::optional<double> number = field.get(workspace_.level());
        if (field.isMixed(workspace_.level()))
            box->showWord(tr("mixed"));
        else if (number)
            box->showNumber(*number);
        else
            box->showWord(tr("none"));
    });
    return box;
}

QLineEdit* LevelForm::addText(const QString& id, const QString& label, const Field<std::string>& field) {
    auto* edit = new QLineEdit;
    edit->setObjectName(id);
    edit->setMaxLength(std::numeric_limits<int>::max());
    connect(edit, &QLineEdit::editingFinished, this, [=, this] {
        if (!edit->isModified()) return;
        edit->setModified(false);
        write(label, field, edit->text().toStdString());
    });
    addRow(label, edit, [=, this] {
        const bool mixed = field.isMixed(workspace_.level());
        const QString text = mixed ? QString() : QString::fromStdString(field.get(workspace_.level()));
        if (field.differs) edit->setPlaceholderText(mixed ? tr("mixed") : QString());
        if (text != edit->text()) edit->setText(text);
    });
    return edit;
}

QCheckBox* LevelForm::addFlag(const QString& id, const QString& label, const Field<bool>& field) {
    auto* box = new QCheckBox(QString(label).replace('&', "&&"));
    box->setObjectName(id);
    connect(box, &QCheckBox::stateChanged, this, [=, this](int state) { write(label, field, state != Qt::Unchecked); });
    addRow({}, box, [=, this] {
        const bool mixed = field.isMixed(workspace_.level());
        box->setCheckState(mixed ? Qt::PartiallyChecked : field.get(workspace_.level()) ? Qt::Checked : Qt::Unchecked);
        box->setTristate(mixed);
    });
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
        const bool mixed = field.isMixed(workspace_.level());
        box->setPlaceholderText(mixed ? tr("mixed") : QString());
        box->setCurrentIndex(mixed ? -1 : field.get(workspace_.level()));
    });
    return box;
}

QComboBox* LevelForm::addWord(const QString& id, const QString& label, const Field<std::string>& field,
                              const std::function<std::vector<std::string>(const Level&)>& words, const QString& none) {
    // A value that is not among them is shown all the same.
    const auto all = [=](const Level& level) {
        std::vector<std::string> offered = words(level);
        if (std::string own = field.get(level); std::ranges::count(offered, own) == 0)
            offered.push_back(std::move(own));
        return offered;
    };
    const Field<int> index{[=](const Level& level) {
                               const std::vector<std::string> offered = all(level);
                               return static_cast<int>(std::ranges::find(offered, field.get(level)) - offered.begin());
                           },
                           [=](Level& level, int chosen) {
                               const std::vector<std::string> offered = all(level);
                               if (chosen >= 0 && chosen < std::ssize(offered)) field.set(level, offered[chosen]);
                           },
                           field.differs};
    return addChoice(id, label, index, [=, this] {
        QStringList labels;
        for (const std::string& word : all(workspace_.level()))
            labels << (word.empty() ? none : QString::fromStdString(word));
        return labels;
    });
}

void LevelForm::addRow(const QString& label, QWidget* widget, std::function<void()> refresh) {
    const int column = paired_ && halfFull_ ? 2 : 0, span = paired_ ? 2 : 4;
    if (column == 0) ++rows_;
    halfFull_ = paired_ && column == 0;
    if (label.isEmpty()) {
        grid_->addWidget(widget, rows_, column, 1, span);
    } else {
        widget->setAccessibleName(label);
        auto* caption = new QLabel(fontMetrics().elidedText(label.simplified(), Qt::ElideRight, 130));
        caption->setTextFormat(Qt::PlainText);
        grid_->addWidget(caption, rows_, column);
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
