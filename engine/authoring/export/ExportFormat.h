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

/// Only a navigation file reads the report, and a mesh reads no graph either. Throws `std::range_error` or
/// `std::length_error` for what the format cannot hold.
using ExportWriter = void(const BakedLevel&, const LevelReport&, const JsonWriter::Sink&, const Progress&);

struct ExportFormat {
    std::string_view ending;
    ExportKind kind;
    const char* title;
    const char* purpose;
    ExportWriter* write;
    /// Whether a file holds what `write` would give. Null where comparing their text, or a navigation file's stamp,
    /// tells.
    bool (*matches)(const BakedLevel&, const std::filesystem::path&) = nullptr;

    bool isBinaryNavigation() const { return ending == ".cairnnav"; }
    bool hasLoaders() const { return ending == ".json"; }
};

using ExportFormats = std::span<const ExportFormat>;

/// Every format that can be written without Qt.
ExportFormats engineExportFormats();
/// By the file's ending; null if that names none.
const ExportFormat* findExportFormat(const std::filesystem::path& file, ExportFormats formats);
/// The same, but throws `FileError`.
const ExportFormat& exportFormatOf(const std::filesystem::path& file, ExportFormats formats);

/// Why the level cannot be exported, as far as that shows without baking; empty if it can.
std::string whyNotExportable(const Level& level, ExportKind kind);

} // namespace cairn
