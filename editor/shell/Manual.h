#pragma once

class QWidget;

namespace cairn {

/// Shows the manual, which is built into the program, in one window of its own.
/// With a `page`, such as "tutorial.md", it turns to that.
void showManual(QWidget& parent, const char* page = nullptr);

} // namespace cairn
