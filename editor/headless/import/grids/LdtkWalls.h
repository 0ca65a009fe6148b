#pragma once

#include "editor/headless/import/SourceKeys.h"
#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/WallShapes.h"
#include "editor/headless/import/grids/LdtkEntity.h"

namespace cairn {

/// One of an IntGrid layer's values, as the project defines it.
struct LdtkValue {
    std::string label;
    std::string group;
    std::string colour;
};

/// Finds the walls of an LDtk level. Ask about every IntGrid value before adding tiles and entities.
class LdtkWalls {
public:
    /// The source has its grid, of `cellSize` pixels a cell.
    LdtkWalls(const SourceOptions& options, Source& source, SourceKeys& keys, int cellSize);

    /// `defined` holds all the layer's values.
    bool isWall(const LdtkLayer& layer, int value, const std::map<int, LdtkValue>& defined);
    /// Whether a value that is no wall is named as the place to walk on.
    bool isFloor(const LdtkLayer& layer, const LdtkValue& value);
    /// Whether the cells with no value are walls, in a level that paints its floor.
    bool blocksOutsideFloor(bool actorsAreOnFloor);
    /// Each says whether it found a wall.
    bool addTiles(const LdtkLayer& layer, const std::optional<JsonField>& tileset);
    bool addEntity(const LdtkLayer& layer, const LdtkEntity& entity);
    /// Whether a solid entity has nothing to tell a game but that it is a wall.
    bool isOnlyWall(const LdtkEntity& entity) { return entity.fields.empty() && names_.isAboutWalls(entity.kind); }
    void addNotes();

private:
    /// What several names say together. Among equals, a wall wins.
    struct Verdict {
        std::optional<bool> isWall;
        std::string reason;
        std::vector<std::pair<Cell, std::string>> shutSides; ///< the way out through each, and the name that shut it

        void hear(std::optional<bool> says, const std::string& name);
    };

    struct LaidLayer {
        WallPlane plane;
        std::string terrain;
        std::map<std::string, std::uint32_t> values = {};
    };

    bool isChosen(const std::string& name) const;
    bool soundsLikeWall(const std::string& name);
    void hearTileData(Verdict& verdict, const std::string& data);
    Verdict verdictOnTile(const std::vector<std::string>& tags, const std::string& data);
    LaidLayer& laid(const LdtkLayer& layer);
    std::uint32_t valueFor(const LdtkLayer& layer, const std::string& reason);
    WallFootprint footprint(const QRectF& pixels, bool isEllipse = false) const;
    void lay(const LdtkLayer& layer, const WallFootprint& shape, const std::string& reason);
    void shutSide(const QRectF& tile, Cell outwards, std::uint32_t value);

    const SourceOptions& options_;
    Source& source_;
    SourceKeys& keys_;
    int cellSize_;
    WallNames names_;
    Source unheard_;
    WallNames sounds_{{}, unheard_}; ///< for what a name sounds like, whatever was chosen; it leaves no clue
    std::map<std::string, LaidLayer> laid_;
    bool hasIntGridWalls_ = false;
    bool guessedWalls_ = false; ///< a value that the designer adds to the walls must not open the outside
    std::size_t shapes_ = 0;
    std::size_t missed_ = 0;
};

} // namespace cairn
