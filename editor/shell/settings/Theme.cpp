#include "editor/shell/settings/Theme.h"

#include "editor/headless/render/Colors.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace cairn {
namespace {

/// Fusion marks a check box and a pressed tool button with darker shades of the window, which a dark theme cannot show.
class DarkStyle final : public QProxyStyle {
public:
    DarkStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On))
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), withAlpha(option->palette.highlight().color(), 170));
        if (element != PE_IndicatorCheckBox) return;
        painter->save();
        painter->setPen(
            option->palette.color(option->state & State_Enabled ? QPalette::PlaceholderText : QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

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
    const bool own = theme == "light" || theme == "dark";
    // Native styles draw some parts in their own colours, whatever the palette.
    const QString style = own ? "fusion" : desktopStyle;
    const bool isDark = dynamic_cast<DarkStyle*>(QApplication::style()) != nullptr;
    if (theme == "dark" && !isDark) QApplication::setStyle(new DarkStyle);
    if (theme != "dark" && (isDark || style != QApplication::style()->name())) QApplication::setStyle(style);
    QPalette palette;
    if (theme == "light") palette = themePalette(0xFFF1F2F4, 0xFFFFFFFF, 0xFFF1F2F4, inkColor, 0xFF1F5FAF);
    if (theme == "dark") palette = themePalette(0xFF33373F, 0xFF25282F, 0xFF40454F, 0xFFE4E6EA, 0xFF7DB4F5);
    QApplication::setPalette(palette);
    QToolTip::setPalette(own ? palette : desktopToolTips);
}

} // namespace cairn
