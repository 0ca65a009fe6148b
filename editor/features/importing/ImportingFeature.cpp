#include "editor/features/importing/ImportingFeature.h"

#include "editor/features/importing/SourceMenu.h"
#include "editor/framework/host/FeatureHost.h"

#include <QPushButton>

namespace cairn {

void addImporting(FeatureHost& host) {
    auto* offer = new QPushButton(QObject::tr("The source has changed: Re-import"));
    offer->setObjectName("source.offer");
    offer->setStyleSheet("background: #ffd45e; color: black; padding: 1px 10px;");
    offer->setFocusPolicy(Qt::NoFocus);
    host.addStatusWidget(offer);
    host.addMenu(QObject::tr("&Source"), [&host, offer](QMenu& menu) { addSourceActions(menu, host, *offer); });
}

} // namespace cairn
