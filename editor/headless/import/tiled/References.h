#pragma once

#include "editor/headless/import/Source.h"
#include "editor/headless/import/tiled/Element.h"
#include "engine/authoring/level/Identity.h"

namespace cairn::tiled {

/// Adds a note unless the source has it already, or has too many to read.
void addNote(Source& source, const std::string& note);

/// The file that an attribute names, relative to the file that holds the element.
std::filesystem::path referredFile(const Element& from, const std::string& key);

/// A map's external tilesets and templates, each read once. What they refer to is not followed, so nothing can loop.
class References {
public:
    explicit References(Source& source) : source_(&source) {}
    /// Null, with a note, if it cannot be read.
    const Element* load(const Element& from, const std::string& key, const std::string& rootTag);

private:
    Source* source_;
    std::map<std::pair<std::filesystem::path, std::string>, std::optional<Element>> loaded_;
};

struct Tileset {
    std::string name; ///< unique in the map
    std::uint32_t firstGid = 1;
    const Element* element = nullptr; ///< null if it is missing
    std::multimap<std::uint32_t, const Element*> tiles = {};
    /// By tile, the Wang colours that reach its middle.
    std::multimap<std::uint32_t, const Element*> terrains = {};
};

struct Tile {
    const Tileset* set = nullptr;
    std::uint32_t id = 0;
    /// What the tileset says about this tile; old JSON spreads that over two.
    std::vector<const Element*> elements = {};
    std::vector<const Element*> terrains = {};

    std::string className() const;
    /// Of its picture, in pixels.
    QSizeF size() const;
    /// By which its tileset moves its picture.
    QPointF offset() const;
};

class Tilesets {
public:
    Tilesets(const Element& map, References& references);
    /// A gid below every tileset's belongs to a nameless one.
    Tile find(std::uint32_t gid) const;

private:
    std::vector<Tileset> sets_;
};

} // namespace cairn::tiled
