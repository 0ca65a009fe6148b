#include "editor/features/areas/AreaKindBox.h"

#include "editor/framework/document/Workspace.h"
#include "editor/headless/render/painters/AreaPainter.h"

#include <QAction>
#include <QPixmap>
#include <QToolBar>

#include <set>

namespace cairn {

AreaKindBox::AreaKindBox(Workspace& workspace, QToolBar& bar) : workspace_(workspace), action_(bar.addWidget(this)) {
    setObjectName("area.newKind");
    setAccessibleName(tr("Kind"));
    setToolTip(tr("The kind of new areas"));
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(180);
    action_->setVisible(false);
    connect(&workspace, &Workspace::stateChanged, this, &AreaKindBox::refresh);
    refresh();
}

void AreaKindBox::refresh() {
    const Level& level = workspace_.level();
    QList<std::pair<QString, QColor>> offered;
    std::set<std::string_view> seen{""};
    const auto offer = [&](const std::string& name) {
        if (seen.insert(name).second) offered.emplace_back(QString::fromStdString(name), areaKindColor(level, name));
    };
    for (const Kind& defined : level.kinds)
        if (defined.of == KindOf::Area) offer(defined.name);
    for (const Area& area : level.areas)
        offer(area.kind);
    if (offered == offered_) return;
    // The first kind is what a designer who has just defined it wants to draw.
    const QVariant chosen = offered_.empty() ? QVariant() : currentData();
    offered_ = offered;
    clear();
    offered.emplace_back(QString(), areaKindColor(level, {}));
    for (const auto& [name, color] : offered) {
        QPixmap swatch(12, 12);
        swatch.fill(color);
        addItem(swatch, name.isEmpty() ? tr("No kind") : name.simplified(), name);
    }
    setCurrentIndex(chosen.isValid() ? std::max(0, findData(chosen)) : 0);
    action_->setVisible(!offered_.empty());
}

} // namespace cairn
