#include "editor/headless/import/tiled/References.h"

#include "editor/headless/import/tiled/LayerData.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn::tiled {
namespace {

/// `colours` is a list with commas, and `first` the number that stands for the first of `palette`.
void addTerrains(Tileset& set, std::uint32_t tile, const std::string& colours,
                 const std::vector<const Element*>& palette, int first) {
    std::vector<int> numbers;
    for (const QString& number : QString::fromStdString(colours).split(u','))
        numbers.push_back(number.isEmpty() ? -1 : number.toInt() - first);
    // A Wang id lists edges and corners in turn; the older terrains have only corners.
    const bool hasEdges = first == 1;
    numbers.resize(hasEdges ? 8 : 4, -1);
    std::map<int, int> corners, edges;
    for (std::size_t index = 0; index < numbers.size(); ++index)
        if (numbers[index] >= 0 && numbers[index] < std::ssize(palette))
            ++(hasEdges && index % 2 == 0 ? edges : corners)[numbers[index]];
    // What runs to an edge, such as a fence, starts in the middle.
    for (const auto& [colour, count] : corners.empty() ? edges : corners)
        if (corners.empty() || count >= 2) set.terrains.emplace(tile, palette[colour]);
}

/// `holder` has the colours as its children, and `tiles` the tiles that have them.
void readTerrains(Tileset& set, const Element& holder, const Element& tiles) {
    const bool isWang = holder.tag == "wangset";
    std::vector<const Element*> palette;
    for (const Element& colour : holder.children)
        if (colour.tag == (isWang ? "wangcolor" : "terrain")) palette.push_back(&colour);
    for (const Element& tile : tiles.children)
        if (const char* key = isWang ? "wangid" : "terrain"; !palette.empty() && tile.has(key))
            addTerrains(set, tile.whole(isWang ? "tileid" : "id", 0, 0, gidMask), tile.text(key), palette,
                        isWang ? 1 : 0);
}

void readTerrains(Tileset& set) {
    // JSON has no element round these lists.
    const Element *terrains = set.element->child("terraintypes"), *wangsets = set.element->child("wangsets");
    readTerrains(set, terrains ? *terrains : *set.element, *set.element);
    for (const Element& wangset : (wangsets ? wangsets : set.element)->children)
        if (wangset.tag == "wangset") readTerrains(set, wangset, wangset);
}

} // namespace

void addNote(Source& source, const std::string& note) {
    constexpr std::size_t mostNotes = 100;
    if (source.notes.size() > mostNotes || std::ranges::count(source.notes, note) > 0) return;
    source.notes.push_back(source.notes.size() < mostNotes ? note : "There are more notes than these.");
}

std::filesystem::path referredFile(const Element& from, const std::string& key) {
    std::string reference = from.text(key);
    std::ranges::replace(reference, '\\', '/');
    return pathFromUtf8(from.file).parent_path() / pathFromUtf8(reference);
}

const Element* References::load(const Element& from, const std::string& key, const std::string& rootTag) {
    const std::filesystem::path file = referredFile(from, key);
    const auto [entry, isNew] = loaded_.try_emplace({file.lexically_normal(), rootTag});
    std::optional<Element>& root = entry->second;
    if (isNew) {
        try {
            std::error_code error;
            if (!std::filesystem::is_regular_file(file, error)) throw FileError(pathText(file), "", "no such file");
            source_->alsoRead.push_back(file);
            root = parseDocument(readBytes(file), pathText(file), rootTag);
            const Element* object = root->child("object");
            if (root->has("source") || (object && object->has("template")))
                addNote(*source_, printable(pathText(file)) + " refers on to another " + rootTag +
                                      ", which could form a loop and was not followed.");
        } catch (const FileError& error) {
            addNote(*source_, "A " + rootTag + " was left out: " + printable(error.what()));
        }
    }
    return root ? &*root : nullptr;
}

Tilesets::Tilesets(const Element& map, References& references) : sets_{{"", 0}} {
    constexpr int highestGid = gidMask;
    Unused names;
    for (const Element& entry : map.children) {
        if (entry.tag != "tileset") continue;
        Tileset set{entry.text("name", "tileset"),
                    static_cast<std::uint32_t>(entry.whole("firstgid", 1, 0, highestGid)), &entry};
        if (entry.has("source")) {
            set.element = references.load(entry, "source", "tileset");
            set.name = pathText(referredFile(entry, "source").stem());
        }
        if (set.element) {
            set.name = set.element->text("name", set.name);
            for (const Element& tile : set.element->children)
                if (tile.tag == "tile") set.tiles.emplace(tile.whole("id", 0, 0, highestGid), &tile);
            readTerrains(set);
        }
        set.name = names.name(set.name);
        sets_.push_back(std::move(set));
    }
    std::ranges::stable_sort(sets_, {}, &Tileset::firstGid);
}

Tile Tilesets::find(std::uint32_t gid) const {
    const Tileset& set = *std::prev(std::ranges::upper_bound(sets_, gid, {}, &Tileset::firstGid));
    Tile tile{&set, gid - set.firstGid};
    for (auto [at, end] = set.tiles.equal_range(tile.id); at != end; ++at)
        tile.elements.push_back(at->second);
    for (auto [at, end] = set.terrains.equal_range(tile.id); at != end; ++at)
        tile.terrains.push_back(at->second);
    return tile;
}

std::string Tile::className() const {
    for (const Element* element : elements)
        if (std::string name = element->className(); !name.empty()) return name;
    return {};
}

QSizeF Tile::size() const {
    for (const Element* element : elements)
        if (const Element* image = element->child("image"); image && image->number("width") > 0)
            return {element->number("width", image->number("width")),
                    element->number("height", image->number("height"))};
    return set->element ? QSizeF(set->element->number("tilewidth"), set->element->number("tileheight")) : QSizeF();
}

QPointF Tile::offset() const {
    const Element* given = set->element ? set->element->child("tileoffset") : nullptr;
    return given ? QPointF(given->number("x"), given->number("y")) : QPointF();
}

} // namespace cairn::tiled
