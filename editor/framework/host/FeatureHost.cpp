#include "editor/framework/host/FeatureHost.h"

#include "editor/headless/render/Overlay.h"

namespace cairn {

void Contributions::fill(SharedMenu which, QMenu& menu) const {
    for (const auto& [order, section] : sections)
        if (section.menu == which) section.fill(menu);
}

void FeatureHost::addOverlay(std::string_view id) {
    const Overlay* overlay = overlayWithId(id);
    if (!overlay) throw std::logic_error("there is no overlay with the id " + std::string(id));
    added_.overlays.push_back(overlay);
}

bool FeatureHost::busy() const {
    return std::ranges::any_of(busyChecks_, [](const auto& isBusy) { return isBusy(); });
}

bool FeatureHost::mayQuit() const {
    return std::ranges::all_of(quitChecks_, [](const auto& allows) { return allows(); });
}

} // namespace cairn
