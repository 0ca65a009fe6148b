#include "editor/features/exporting/ExportingFeature.h"

#include "editor/features/exporting/Exports.h"
#include "editor/framework/host/FeatureHost.h"

namespace cairn {

void addExporting(FeatureHost& host) {
    auto& exports = host.keep<Exports>(host.window(), host.workspace());
    host.addToMenu(SharedMenu::File, 10, [&](QMenu& menu) {
        host.actions().add(menu, {"file.export", QObject::tr("&Export…"), {"Ctrl+E"}, "export"},
                           [&] { exports.askAndExport(host.lastFolder()); });
        host.actions().add(menu, {"file.exportAgain", QObject::tr("Export A&gain"), {"Ctrl+Shift+E"}},
                           [&] { exports.exportAgain(host.lastFolder()); });
    });
    host.addToMainBar("file.export");
    host.addStatusWidget(makeExportStatus(exports));
    host.addBusyCheck([&exports] { return exports.busy(); });
    host.addQuitCheck([&exports] { return exports.finishBeforeQuitting(); });
    QObject::connect(&host, &FeatureHost::saved, &exports, &Exports::exportIfWanted);
}

} // namespace cairn
