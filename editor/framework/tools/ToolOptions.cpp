#include "editor/framework/tools/ToolOptions.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>

namespace cairn {

QSpinBox* addNumberOption(QToolBar& bar, const char* id, const QString& label, int& value, int lowest, int highest) {
    return addNumberOption(bar, id, label, value, lowest, highest, [&value](int now) { value = now; });
}

QSpinBox* addNumberOption(QToolBar& bar, const char* id, const QString& label, int value, int lowest, int highest,
                          const std::function<void(int)>& changed) {
    auto* holder = new QWidget;
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setAccessibleName(label);
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance(highest < 100 ? "000" : "-000") + 26);
    QObject::connect(box, &QSpinBox::valueChanged, box, changed);
    // Enter hands the keys back to the canvas, so that the next letter picks a tool.
    QObject::connect(box, &QSpinBox::editingFinished, box, &QWidget::clearFocus);
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(6, 0, 4, 0);
    row->addWidget(new QLabel(label));
    row->addWidget(box);
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    holder->setProperty("action", QVariant::fromValue(bar.addWidget(holder)));
    return box;
}

QList<QAction*> addChoiceOption(QToolBar& bar, const char* id, const QStringList& labels,
                                const std::function<void(int)>& chosen) {
    auto* group = new QActionGroup(&bar);
    bar.addSeparator();
    for (int index = 0; index < labels.size(); ++index) {
        QAction* action = group->addAction(bar.addAction(labels[index]));
        action->setCheckable(true);
        action->setChecked(index == 0);
        bar.widgetForAction(action)->setObjectName(QString("%1.%2").arg(id).arg(index));
        QObject::connect(action, &QAction::triggered, &bar, [chosen, index] { chosen(index); });
    }
    return group->actions();
}

void showNumberOption(QSpinBox* option, bool shown) {
    option->parentWidget()->property("action").value<QAction*>()->setVisible(shown);
}

} // namespace cairn
