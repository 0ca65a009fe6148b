#pragma once

#include "editor/headless/import/SourceKeys.h"
#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/WallShapes.h"
#include "editor/headless/import/grids/LdtkEntity.h"

namespace cairn {

inline constexpr const char* ldtkOutsideRule = "outside the floor";

/// One of an IntGrid layer's values, as the project defines it.
struct LdtkValue {
    std::string label;
    std::string group;
    std::string colour;
};

struct LdtkJudgement {
    bool blocks = false;
    bool isLow = false;
    bool isInDoubt = false; ///< it is open, though its layer is one of walls and it sounds like nothing to pass
};

/// Finds the walls of an LDtk level. Ask about every IntGrid value before adding tiles and entities.
class LdtkWalls {
public:
    /// The source has its grid, of `cellSize` pixels a cell.
    LdtkWalls(WallNames& names, Source& source, SourceKeys& keys, int cellSize);

    /// `defined` holds all the layer's values.
    LdtkJudgement judge(const LdtkLayer& layer, int value, const std::map<int, LdtkValue>& defined);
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
        WallCause cause;                                          ///< of a tile
        std::vector<std::pair<ShutSides, std::string>> shutSides; ///< each is one side, with the name that shut it

        void hear(std::optional<bool> says, const std::string& name);
    };

    struct LaidLayer {
        WallPlane plane;
        std::string terrain;
        std::map<std::string, std::uint32_t> values = {};
    };

    bool soundsLikeWall(const std::string& name);
    void hearTileName(Verdict& verdict, const std::string& name, std::optional<bool> says, bool isFlag);
    void hearTileData(Verdict& verdict, const std::string& data);
    Verdict verdictOnTile(const std::vector<std::string>& tags, const std::string& data);
    LaidLayer& laid(const LdtkLayer& layer);
    std::uint32_t valueFor(const LdtkLayer& layer, const std::string& reason, const WallCause& cause = {});
    WallFootprint footprint(const QRectF& pixels, bool isEllipse = false) const;
    void lay(const LdtkLayer& layer, const WallFootprint& shape, std::uint32_t value);
    void shutSide(const QRectF& tile, Cell outwards, bool bothWays, std::uint32_t value);

    WallNames& names_;
    Source& source_;
    SourceKeys& keys_;
    int cellSize_;
    Source unheard_;
    WallNames sounds_{{}, unheard_}; ///< for what a name sounds like, whatever was chosen; it leaves no clue
    std::map<std::string, LaidLayer> laid_;
    bool hasIntGridWalls_ = false;
    bool guessedWalls_ = false; ///< a value that the designer adds to the walls must not open the outside
    std::size_t shapes_ = 0;
    std::size_t missed_ = 0;
};

} // namespace cairn
