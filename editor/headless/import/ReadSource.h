#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

enum class FileKind : std::uint8_t { Level, MovingAi, Tiled, Ldtk, Image, Csv, Scene };

/// For a file dialog's filter.
inline constexpr const char* sourcePatterns =
    "*.tmx *.tmj *.json *.ldtk *.png *.jpg *.jpeg *.bmp *.gif *.pgm *.csv *.tsv *.obj *.gltf *.glb *.fbx";

/// By its content where that tells, else by its ending.
FileKind kindOf(const std::filesystem::path& file, std::string_view bytes);

/// Whether the kind is read into a `Source`, and so takes a mapping.
inline bool takesMapping(FileKind kind) {
    return kind >= FileKind::Tiled;
}

struct LoadedSource : Source {
    std::filesystem::path file;
    FileKind kind = FileKind::Tiled;
    std::string digest; ///< of every file that was read
};

/// Throws `FileError` or `WhichLevel`.
LoadedSource readSource(const SourceRequest& request);
/// Completes what a format's reader has made of the request.
LoadedSource asLoaded(Source read, const SourceRequest& request, FileKind kind);
LoadedSource loadSource(const std::filesystem::path& file, const SourceOptions& options, bool wantsPictures = false,
                        const Progress& progress = {});

} // namespace cairn
