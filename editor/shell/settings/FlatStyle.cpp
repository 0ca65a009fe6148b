#include "editor/shell/settings/FlatStyle.h"

#include "editor/framework/forms/Icons.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace cairn {
namespace {

/// Draws one control's parts in the colours of its state.
class ControlPainter {
public:
    ControlPainter(QPainter& painter, const QStyleOption& option) : painter_(painter), option_(option) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
    }
    ~ControlPainter() { painter_.restore(); }
    ControlPainter(const ControlPainter&) = delete;
    ControlPainter& operator=(const ControlPainter&) = delete;

    bool is(QStyle::StateFlag state) const { return option_.state.testFlag(state); }
    bool isHovered() const { return is(QStyle::State_MouseOver) && is(QStyle::State_Enabled); }
    QColor accent() const { return option_.palette.highlight().color(); }
    QColor ink(int alpha) const { return withAlpha(option_.palette.windowText().color(), alpha); }

    void box(const QRectF& rect, const QColor& fill, const QColor& border = Qt::transparent, double radius = 4) {
        painter_.setPen(border);
        painter_.setBrush(fill);
        painter_.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }

    void field() {
        box(option_.rect, option_.palette.base().color(),
            is(QStyle::State_HasFocus) ? accent() : ink(isHovered() ? 90 : 50));
    }

    void button(bool isDefault) {
        const bool isDown = is(QStyle::State_Sunken) || is(QStyle::State_On);
        const QColor fill = isDefault ? accent() : option_.palette.button().color();
        box(option_.rect,
            mixed(fill.rgb(), ink(255).rgb(),
                  isDown        ? 0.16
                  : isHovered() ? 0.06
                                : 0),
            isDefault ? accent() : ink(45));
    }

    /// It points down, or with a `sense` of -1 up.
    void chevron(const QRectF& within, int sense, bool isEnabled) {
        const QPointF middle = within.center();
        painter_.setPen(roundPen(ink(isEnabled ? 200 : 80), 1.4));
        painter_.drawPolyline(QPolygonF(
            {middle + QPointF(-3, -1.5 * sense), middle + QPointF(0, 1.5 * sense), middle + QPointF(3, -1.5 * sense)}));
    }

    void tick(bool isRound) {
        const bool isOn = is(QStyle::State_On) || is(QStyle::State_NoChange);
        const QRectF rect = option_.rect;
        box(rect, isOn ? accent() : option_.palette.base().color(), isOn ? accent() : ink(isHovered() ? 160 : 110),
            isRound ? rect.width() / 2 : 3);
        const auto at = [&](double x, double y) {
            return rect.topLeft() + QPointF(x * rect.width(), y * rect.height());
        };
        painter_.setPen(roundPen(Qt::white, isRound ? 5 : 1.8));
        if (isOn && isRound) painter_.drawPoint(rect.center());
        if (isOn && !isRound)
            painter_.drawPolyline(is(QStyle::State_On) ? QPolygonF({at(0.26, 0.52), at(0.44, 0.7), at(0.75, 0.32)})
                                                       : QPolygonF({at(0.28, 0.5), at(0.72, 0.5)}));
    }

    void tab() {
        const QRect rect = option_.rect;
        if (is(QStyle::State_Selected))
            box(QRect(rect.left() + 4, rect.bottom() - 2, rect.width() - 8, 3), accent(), Qt::transparent, 1);
        else if (isHovered())
            box(rect.adjusted(2, 3, -2, -2), ink(18));
    }

    void slider(const QRect& handle) {
        const double middle = QRectF(handle).center().y(), at = QRectF(handle).center().x();
        const QRectF track(option_.rect.left() + 4, middle - 2.5, option_.rect.width() - 8, 5);
        box(track, ink(45), Qt::transparent, 2);
        box({track.topLeft(), QPointF(at, track.bottom())}, accent(), Qt::transparent, 2);
        box({at - 7, middle - 7, 14, 14}, Qt::white, is(QStyle::State_HasFocus) ? accent() : ink(130), 7);
    }

private:
    QPainter& painter_;
    const QStyleOption& option_;
};

bool isDefaultButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    ControlPainter draw(*painter, *option);
    switch (element) {
    case PE_PanelButtonCommand: return draw.button(isDefaultButton(option));
    case PE_PanelButtonTool:
        if (draw.is(State_On))
            return draw.box(option->rect, withAlpha(draw.accent(), 70), withAlpha(draw.accent(), 150));
        if (!draw.is(State_AutoRaise)) return draw.button(false);
        return draw.box(option->rect, draw.ink(draw.is(State_Sunken) ? 45 : draw.isHovered() ? 22 : 0));
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return draw.field();
        if (widget && (qobject_cast<QAbstractSpinBox*>(widget->parent()) || qobject_cast<QComboBox*>(widget->parent())))
            return;
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return draw.tick(false);
    case PE_IndicatorRadioButton: return draw.tick(true);
    case PE_Frame: return draw.box(option->rect, Qt::transparent, draw.ink(36), 0);
    case PE_IndicatorToolBarSeparator:
        return draw.box(draw.is(State_Horizontal)
                            ? QRect(option->rect.center().x(), option->rect.top() + 6, 2, option->rect.height() - 12)
                            : QRect(option->rect.left() + 6, option->rect.center().y(), option->rect.width() - 12, 2),
                        draw.ink(40), Qt::transparent, 0);
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_IndicatorToolBarHandle: return;
    default: break;
    }
    painter->setRenderHint(QPainter::Antialiasing, false);
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_TabBarTabShape: return ControlPainter(*painter, *option).tab();
    case CE_ToolBar:
    case CE_MenuBarEmptyArea:
    case CE_HeaderEmptyArea:
    case CE_HeaderSection: return painter->fillRect(option->rect, option->palette.window());
    case CE_MenuBarItem: {
        ControlPainter draw(*painter, *option);
        painter->fillRect(option->rect, option->palette.window());
        draw.box(option->rect.adjusted(0, 1, 0, -1), draw.ink(draw.is(State_Selected) ? 30 : 0));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): only the text
        return QCommonStyle::drawControl(element, option, painter, widget);
    }
    case CE_PushButtonLabel:
        if (isDefaultButton(option)) {
            QStyleOptionButton onAccent = *qstyleoption_cast<const QStyleOptionButton*>(option);
            onAccent.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
            return QProxyStyle::drawControl(element, &onAccent, painter, widget);
        }
        break;
    case CE_ProgressBarGroove: {
        ControlPainter draw(*painter, *option);
        return draw.box(option->rect, draw.ink(30));
    }
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
            bar && bar->maximum > bar->minimum) {
            ControlPainter draw(*painter, *option);
            const double share = std::max(0.0, 1.0 * (bar->progress - bar->minimum) / (bar->maximum - bar->minimum));
            return draw.box({option->rect.topLeft(), QSizeF(share * option->rect.width(), option->rect.height())},
                            draw.accent());
        }
        break;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const bool isEnabled = option->state.testFlag(State_Enabled);
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option); box && control == CC_ComboBox) {
        ControlPainter draw(*painter, *option);
        if (box->frame) box->editable || draw.is(State_HasFocus) ? draw.field() : draw.button(false);
        draw.chevron(part(SC_ComboBoxArrow), 1, isEnabled);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
               spin && control == CC_SpinBox) {
        ControlPainter draw(*painter, *option);
        draw.field();
        if (spin->buttonSymbols == QAbstractSpinBox::NoButtons) return;
        draw.chevron(part(SC_SpinBoxUp), -1, isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        draw.chevron(part(SC_SpinBoxDown), 1,
                     isEnabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (control == CC_ScrollBar) {
        ControlPainter draw(*painter, *option);
        painter->fillRect(option->rect, option->palette.window());
        draw.box(part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), draw.ink(draw.isHovered() ? 130 : 75),
                 Qt::transparent, 3);
    } else if (control == CC_Slider && option->state.testFlag(State_Horizontal)) {
        ControlPainter(*painter, *option).slider(part(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_MessageBoxIconSize) return 32;
    return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_MessageBoxWarning: return coloredIcon("detour", statusColor(RouteStatus::Detour));
    case SP_MessageBoxCritical: return coloredIcon("broken", statusColor(RouteStatus::Broken));
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion: return themedIcon("info");
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return themedIcon("close");
    case SP_TitleBarNormalButton: return themedIcon("duplicate");
    case SP_DirIcon:
    case SP_DirOpenIcon:
    case SP_DirClosedIcon:
    case SP_DirHomeIcon:
    case SP_ComputerIcon: return themedIcon("open");
    case SP_FileIcon: return themedIcon("new");
    case SP_FileDialogNewFolder: return themedIcon("add");
    case SP_FileDialogToParent: return themedIcon("up");
    case SP_ArrowBack: return themedIcon("undo");
    case SP_ArrowForward: return themedIcon("redo");
    case SP_FileDialogListView: return themedIcon("grid");
    case SP_FileDialogDetailedView: return themedIcon("sort");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace cairn
