#pragma once

#include <QStringList>

#include <functional>

class QAction;
class QSpinBox;
class QToolBar;

namespace cairn {

/// A labelled number that writes to `value`. `id` is the widget's object name.
QSpinBox* addNumberOption(QToolBar& bar, const char* id, const QString& label, int& value, int lowest, int highest);
/// The same, which tells `changed` instead.
QSpinBox* addNumberOption(QToolBar& bar, const char* id, const QString& label, int value, int lowest, int highest,
                          const std::function<void(int)>& changed);

/// A row of buttons of which one is down, the first at the start. Their object names are `id`, a dot and their index.
QList<QAction*> addChoiceOption(QToolBar& bar, const char* id, const QStringList& labels,
                                const std::function<void(int)>& chosen);

/// Shows a number option, with its label, only while it has a use.
void showNumberOption(QSpinBox* option, bool shown);

} // namespace cairn
