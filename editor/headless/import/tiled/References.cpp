#include "editor/headless/import/tiled/References.h"

#include "editor/headless/import/tiled/LayerData.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn::tiled {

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
    return tile;
}

} // namespace cairn::tiled
