#pragma once

// A project lists levels and says what they have in common. Each level still holds all that it needs, so it opens and
// exports without the project; a sync is what keeps the two alike.

#include "engine/authoring/level/Level.h"

#include <array>
#include <memory>
#include <optional>

namespace cairn {

/// The export options that levels can share. One that is not given is each level's own, as the file and the origin are.
struct SharedExportOptions {
    std::optional<Axes> axes = {};
    std::optional<double> scale = {};
    std::optional<bool> onSave = {};

    bool operator==(const SharedExportOptions&) const = default;
};

void describe(Of<SharedExportOptions> /*tag*/, auto&& field) {
    field(&SharedExportOptions::axes, {.key = "axes", .label = "axes", .choices = axesNames});
    field(&SharedExportOptions::scale, {"scale", "scale", smallestWorldScale, largestWorldScale});
    field(&SharedExportOptions::onSave, {"onSave", "export on save"});
}

enum class ProjectFormat : std::uint8_t { Json, Binary, BinaryForUnity };
/// They are the files' endings.
inline constexpr std::array<std::string_view, 3> projectFormatNames{"json", "cairnnav", "cairnnav.bytes"};

struct Project {
    Project() : shared(Grid{Shape::Square8, 1, 1}) { shared.agents.clear(); }

    std::string name; ///< of its file, without the folder. A level files its record of the last sync under it
    std::vector<std::string> levels; ///< files, none of them twice
    /// Holds the layers, agents, kinds and prefabs, so that they are read and checked as a level's are. It may have no
    /// agent, and nothing else in it counts.
    Level shared;
    SharedExportOptions exportOptions;
    std::string exportFolder; ///< for the levels that name no export file of their own, or empty
    ProjectFormat exportFormat = ProjectFormat::Json;
    UnknownKeys unknownInExport;
    UnknownKeys unknown;

    bool operator==(const Project&) const = default;
};

using ProjectPtr = std::shared_ptr<const Project>;

void describe(Of<Project> /*tag*/, auto&& field) {
    const auto shared = [&](auto list, const char* key) {
        field([list](auto& project) -> auto& { return project.shared.*list; }, FieldInfo{key});
    };
    constexpr std::string_view exporting = "exportOptions";
    field(&Project::levels, {.key = "levels", .role = Role::FileName, .presence = Presence::Required});
    shared(&Level::layers, "layers");
    shared(&Level::agents, "agents");
    shared(&Level::kinds, "kinds");
    shared(&Level::prefabs, "prefabs");
    field(&Project::exportFolder, {.key = "folder", .role = Role::FileName, .section = exporting});
    field(&Project::exportFormat, {.key = "format", .choices = projectFormatNames, .section = exporting});
    describePart(&Project::exportOptions, field, exporting);
    field(&Project::unknownInExport, {.section = exporting});
    field(&Project::unknown, unknownField);
}

} // namespace cairn
