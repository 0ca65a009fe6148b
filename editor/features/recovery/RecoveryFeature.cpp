#include "editor/features/recovery/RecoveryFeature.h"

#include "editor/features/recovery/DiskWatch.h"
#include "editor/features/recovery/Recovery.h"
#include "editor/framework/host/FeatureHost.h"

namespace cairn {

void addRecovery(FeatureHost& host) {
    host.keep<DiskWatch>(host.window(), host.workspace(), [&host] { return host.busy(); });
    auto& recovery = host.keep<Recovery>(host.window(), host.workspace(), host.profileFolder() + "/recovery");
    QObject::connect(&host, &FeatureHost::started, &recovery, &Recovery::offer);
    QObject::connect(&host, &FeatureHost::quitting, &recovery, &Recovery::releaseAll);
    QObject::connect(&host, &FeatureHost::stopping, &recovery, &Recovery::backUpNow);
}

} // namespace cairn
