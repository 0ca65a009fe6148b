#include "editor/shell/settings/Theme.h"

#include "editor/headless/render/Colors.h"
#include "editor/shell/settings/FlatStyle.h"

#include <QApplication>
#include <QStyleFactory>
#include <QToolTip>

namespace cairn {
namespace {

QPalette themePalette(QRgb window, QRgb base, QRgb button, QRgb text, QRgb link) {
    QPalette palette{QColor(button), QColor(window)};
    const auto fill = [&](QPalette::ColorGroup group, std::initializer_list<QPalette::ColorRole> roles, QRgb color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(group, role, color);
    };
    fill(QPalette::All, {QPalette::Window}, window);
    fill(QPalette::All, {QPalette::Button}, button);
    fill(QPalette::All, {QPalette::Base, QPalette::ToolTipBase}, base);
    fill(QPalette::All, {QPalette::AlternateBase}, mixed(base, text, 0.04));
    fill(QPalette::All, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, text);
    fill(QPalette::All, {QPalette::PlaceholderText}, mixed(text, base, 0.4));
    fill(QPalette::All, {QPalette::Highlight}, 0xFF2F6FBF);
    fill(QPalette::All, {QPalette::HighlightedText}, 0xFFFFFFFF);
    fill(QPalette::All, {QPalette::Link, QPalette::LinkVisited}, link);
    fill(QPalette::Disabled, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}, mixed(text, window, 0.55));
    fill(QPalette::Disabled, {QPalette::Base, QPalette::Light}, window);
    fill(QPalette::Disabled, {QPalette::Button}, mixed(window, base, 0.7));
    fill(QPalette::Disabled, {QPalette::Highlight}, mixed(text, window, 0.6));
    return palette;
}

} // namespace

void applyTheme(const QString& theme) {
    static const QString desktopStyle = QApplication::style()->name();
    static const QPalette desktopToolTips = QToolTip::palette();
    static const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    // Fusion is what Qt falls back on where the desktop has no style of its own.
    const bool own = theme == "light" || theme == "dark" || desktopStyle == "fusion";
    const bool dark = theme == "dark" || (theme != "light" && desktopIsDark);
    if (own != (dynamic_cast<FlatStyle*>(QApplication::style()) != nullptr))
        QApplication::setStyle(own ? new FlatStyle : QStyleFactory::create(desktopStyle));
    QPalette palette;
    if (own)
        palette = dark ? themePalette(0xFF2C3038, 0xFF21242B, 0xFF3B404A, 0xFFE4E6EA, 0xFF7DB4F5)
                       : themePalette(0xFFF4F5F7, 0xFFFFFFFF, 0xFFFFFFFF, inkColor, 0xFF1F5FAF);
    QApplication::setPalette(palette);
    QToolTip::setPalette(own ? palette : desktopToolTips);
}

} // namespace cairn
