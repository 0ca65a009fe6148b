#pragma once

#include "engine/runtime/support/Progress.h"

#include <QString>

class QWidget;

namespace cairn {

/// Runs work that the designer waits for, such as opening or saving, off the GUI thread. The window goes on painting,
/// and after a moment shows progress and a Cancel button. If the work throws, the message is shown under `failure`.
/// Returns whether it ran to its end.
bool runModal(QWidget* parent, const QString& label, const QString& failure,
              const std::function<void(const Progress&)>& work);

/// A warning box whose `detail` is never read as markup.
void showError(QWidget* parent, const QString& summary, const QString& detail);

} // namespace cairn
