#include "engine/authoring/checks/Finders.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

void findIdleKeys(Findings& findings) {
    const Level& level = findings.level;
    const LayerMask used = level.columns.layersUsed();
    for (const Marker& marker : level.markers) {
        const Layer* door = findNamed(level.layers, marker.opens);
        if (door ? (used & layerMask(door->key)) != 0 : marker.kind != "key") continue;
        const std::string cause =
            door ? "the layer " + jsonString(door->name) + " is nowhere on the map" : "no door is locked with it";
        findings.report.problems.push_back({"idle-key",
                                            Severity::Warning,
                                            level.spotOf(marker.place),
                                            "key " + jsonString(marker.name) + " opens nothing: " + cause,
                                            {},
                                            marker.name});
    }
}

} // namespace cairn
