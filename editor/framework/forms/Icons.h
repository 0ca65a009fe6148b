#pragma once

#include <QIcon>

namespace cairn {

/// One of our line icons, by the name of its file, drawn in the palette's colours at any size.
QIcon themedIcon(const QString& name);
/// The same in a colour of its own.
QIcon coloredIcon(const QString& name, const QColor& color);
QIcon swatchIcon(const QColor& color);

/// Text for a tooltip, which Qt would otherwise read as markup if it looked like it.
QString plainToolTip(const QString& text);

} // namespace cairn
