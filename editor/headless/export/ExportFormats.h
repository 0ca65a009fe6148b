#pragma once

#include "engine/authoring/export/ExportFormat.h"

namespace cairn {

/// The engine's formats and those that need Qt, with the formats of one kind together.
ExportFormats exportFormats();

inline const ExportFormat* findExportFormat(const std::filesystem::path& file) {
    return findExportFormat(file, exportFormats());
}

inline const ExportFormat& exportFormatOf(const std::filesystem::path& file) {
    return exportFormatOf(file, exportFormats());
}

} // namespace cairn
