#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/project/Project.h"

namespace cairn {

// The nouns of differences that are about no one item.
inline constexpr std::string_view layerOrderNoun = "order of layers";
inline constexpr std::string_view exportOptionsNoun = "export options";

/// One way in which a level is unlike its project.
struct Difference {
    enum class Sort : std::uint8_t {
        Lacking, ///< only the project has it
        Changed,
        Extra ///< only the level has it
    };

    Sort sort = Sort::Changed;
    std::string_view noun;
    std::string name = {};
    std::string detail = {}; ///< what has changed, as in "penalty is 20, not 50"
    std::string id = {};     ///< as the level knows it
    bool drift = true;       ///< a sync would act on it. If not, it is the level's own choice

    /// layer "mud"
    std::string subject() const;
    std::string message() const;
    bool operator==(const Difference&) const = default;
};

std::vector<Difference> differencesOf(const Level& level, const Project& project);
std::vector<Difference> driftOf(const Level& level, const Project& project);
/// Adds a `project-drift` warning for each of those, and an `own-setting` for each way in which the level has changed
/// something shared since its last sync.
void warnOfDrift(LevelReport& report, const Level& level, const Project& project);

} // namespace cairn
