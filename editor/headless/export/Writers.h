#pragma once

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/support/JsonWriter.h"

#include <filesystem>

namespace cairn {

// One for each format in the table of `ExportFormats.cpp`, and each in a file of its own.

void writeCostCsv(const BakedLevel& baked, const JsonWriter::Sink& sink, const Progress& progress);
/// Throws `std::range_error` for a cost that 16 bits cannot hold.
void writeCostPng(const BakedLevel& baked, const JsonWriter::Sink& sink, const Progress& progress);
/// By its pixels, since another release of zlib packs them differently. Throws `FileError` if it is damaged.
bool costPngMatches(const BakedLevel& baked, const std::filesystem::path& file);
/// Reads no graph, so there need be none.
void writeBlockoutObj(const BakedLevel& baked, const JsonWriter::Sink& sink, const Progress& progress);

} // namespace cairn
