#pragma once

#include <QString>

namespace cairn {

/// "light" or "dark"; anything else gives the desktop's own look.
void applyTheme(const QString& theme);

} // namespace cairn
