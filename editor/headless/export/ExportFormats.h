#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/runtime/support/JsonWriter.h"

#include <filesystem>
#include <span>

namespace cairn {

/// Decides which of the export options count.
enum class ExportKind : std::uint8_t {
    Navigation, ///< the exported agents, in the game's world
    Costs,      ///< the cells of a flat level, for the first exported agent
    Mesh        ///< the stacks, in the game's world
};

struct ExportFormat {
    std::string_view ending;
    ExportKind kind;
    const char* title;
    const char* purpose;
    /// Null for a navigation file, which the engine writes.
    void (*write)(const BakedLevel&, const JsonWriter::Sink&, const Progress&) = nullptr;
    /// Whether a file holds what `write` would give. Null where comparing their text tells.
    bool (*matches)(const BakedLevel&, const std::filesystem::path&) = nullptr;

    bool holdsSearchTables() const { return ending == ".cairnnav"; }
    bool hasLoaders() const { return ending == ".json"; }
};

std::span<const ExportFormat> exportFormats();
/// By the file's ending; null if that names none.
const ExportFormat* findExportFormat(const std::filesystem::path& file);
/// The same, but throws `FileError`.
const ExportFormat& exportFormatOf(const std::filesystem::path& file);

/// Why the level cannot be written in a format, as far as that shows without baking; empty if it can.
std::string whyNotExportable(const Level& level, const ExportFormat& format);

/// Writes the format that the file's ending names. Throws `FileError`, and then leaves the old file as it was.
void exportFile(const BakedLevel& baked, const LevelReport& report, const std::filesystem::path& file,
                const Progress& progress = {});

} // namespace cairn
