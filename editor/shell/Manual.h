#pragma once

class QWidget;

namespace cairn {

/// Shows the manual, which is built into the program, in one window of its own.
void showManual(QWidget& parent);

} // namespace cairn
