#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/RaisePanel.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/report/ReportText.h"

#include <QToolButton>

namespace cairn {

QWidget* makeProblemCount(FeatureHost& host) {
    auto* button = new QToolButton;
    button->setObjectName("status.problems");
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    button->setFixedHeight(button->fontMetrics().height() + 4);
    button->setToolTip(QObject::tr("Show Problems"));
    button->setText(QObject::tr("No problems"));
    QObject::connect(button, &QToolButton::clicked, button,
                     [&host] { raisePanel(*host.window().findChild<QWidget*>("problems")); });
    QObject::connect(&host.workspace(), &Workspace::analysisChanged, button, [&workspace = host.workspace(), button] {
        const std::shared_ptr<const LevelReport>& report = workspace.analysis().report();
        const std::size_t errors = report ? report->count(Severity::Error) : 0,
                          warnings = report ? report->count(Severity::Warning) : 0;
        const QString text = !report                  ? QObject::tr("Checking…")
                             : errors + warnings == 0 ? QObject::tr("No problems")
                                                      : QString::fromStdString(tallyText(errors, warnings));
        if (text == button->text()) return;
        const RouteStatus worst = errors > 0 ? RouteStatus::Broken : RouteStatus::Detour;
        button->setText(text);
        button->setIcon(
            errors + warnings == 0 ? QIcon() : coloredIcon(nameIn(routeStatusNames, worst).data(), statusColor(worst)));
    });
    return button;
}

} // namespace cairn
