#pragma once

#include "editor/headless/import/Source.h"
#include "engine/runtime/support/JsonField.h"

namespace cairn {

inline constexpr int ldtkLargest = 1 << 24;                        ///< bounds every pixel position and id
inline constexpr std::size_t ldtkMostCells = std::size_t{1} << 27; ///< in all layers together

/// A layer of an LDtk level, measured in the level's pixels.
struct LdtkLayer {
    explicit LdtkLayer(const JsonField& instance);

    JsonField field;
    std::string name;
    std::string type;
    std::string key; ///< for `Source::keys`
    int cellSize;
    Point offset;
};

/// An `[x, y]` pair.
Point ldtkPair(const JsonField& field);
/// Such as "layer 3", for `Source::keys`. Empty if there is no uid.
std::string ldtkKey(const std::string& noun, const std::optional<JsonField>& uid);
/// The item of a list whose `uid` this is.
std::optional<JsonField> ldtkDefinition(const std::vector<JsonField>& definitions, const std::optional<JsonField>& uid);
/// A file that the project names, with either kind of separator.
std::filesystem::path ldtkReference(const std::filesystem::path& project, std::string relative);

/// As `SourceOptions::level` takes them.
std::vector<std::string> ldtkLevelNames(const JsonField& project);
/// Like `readLdtk`, from a project that is parsed already.
Source readLdtkProject(const SourceRequest& request, const JsonField& project);

/// `project` holds the definitions, and `corner` is where the level lies in its world.
Source readLdtkLevel(const SourceRequest& request, const JsonField& project, const JsonField& level, QPointF corner);
/// Draws the tiles of `layers`, the lowest first, into `source.art`. A cell of the grid is `cellSize` pixels.
void paintLdtkArt(Source& source, const SourceRequest& request, const JsonField& level,
                  const std::vector<LdtkLayer>& layers, int cellSize);

} // namespace cairn
