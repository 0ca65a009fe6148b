#pragma once

#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/tiled/Classes.h"
#include "editor/headless/import/tiled/References.h"

namespace cairn::tiled {

/// What names and properties say about the ground. A layer refines its group's, and a tile or an object its layer's.
struct Meaning {
    double penalty = 0;
    std::optional<bool> wall = {}; ///< false where something says that it is none
    std::optional<int> height = {};
    bool isMarkedOpen = false; ///< by a property that is on, such as `walkable`
    unsigned shutIn = 0;       ///< a bit for each side of a square from which a tile cannot be entered
    unsigned shutOut = 0;      ///< for each by which it cannot be left
    unsigned shutBoth = 0;     ///< and for each that cannot be crossed at all
    WallCause cause = {};

    bool shutsSides() const { return (shutIn | shutOut | shutBoth) != 0; }
    bool blocked() const { return wall.value_or(false); }
};

/// Reads meanings, and adds the values and terrain layers for them to a source.
class Meanings {
public:
    Meanings(const SourceRequest& request, Source& source)
        : classes_(request.file, source), names_(request.options, source), source_(&source) {}

    const Classes& classes() const { return classes_; }
    WallNames& names() { return names_; }

    void readName(Meaning& meaning, std::string_view what, const std::string& name);
    /// `owner` is only for notes.
    void readProperties(Meaning& meaning, const Properties& properties, const Element& owner);
    Meaning ofLayer(const Element& layer, Meaning ofGroup);
    Meaning ofTile(const Tile& tile, const Meaning& ofLayer);

    /// Gives its number in a plane.
    std::uint32_t addTileValue(const Tile& tile, const std::string& layerName, const Meaning& ofLayer,
                               const Meaning& own);
    /// A blocked value for shapes or sides, added when it is first asked for.
    std::uint32_t wallValue(const std::string& group, const std::string& label, const WallCause& cause = {});

private:
    bool listsWalkers(const std::string& name, const std::string& list);
    std::optional<bool> readWall(Meaning& meaning, const std::string& name, const PropertyValue& value,
                                 const Element& owner);
    void leaveOut(const Element& owner, const std::string& name, const std::string& value, const std::string& wanted);
    std::uint32_t addValue(SourceValue value, std::string terrain, const Meaning& meaning, bool needsOwnName);

    Classes classes_;
    WallNames names_;
    Source* source_;
    std::map<std::pair<std::string, std::string>, std::uint32_t> wallValues_;
    std::map<std::string, std::size_t> terrains_; ///< indices into the source's layers
};

} // namespace cairn::tiled
