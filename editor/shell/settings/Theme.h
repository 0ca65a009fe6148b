#pragma once

#include <QString>

namespace cairn {

/// "light" or "dark"; anything else gives the desktop's own style, or the one of those two that matches it.
void applyTheme(const QString& theme);

} // namespace cairn
