#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::tiled {

/// A part of a map, tileset or template, named as in Tiled's XML. JSON is brought into the same form.
struct Element {
    std::string tag;
    std::string file;
    std::string place;
    std::map<std::string, std::string> attributes = {};
    std::vector<Element> children = {};
    std::string content = {};
    std::vector<std::uint32_t> gids = {}; ///< from a JSON array or `<tile>` children

    [[noreturn]] void fail(const std::string& cause) const;
    const Element* child(std::string_view wanted) const;
    bool has(const std::string& key) const { return attributes.contains(key); }
    std::string text(const std::string& key, const std::string& otherwise = {}) const;
    bool flag(const std::string& key, bool otherwise) const;
    double number(const std::string& key, double otherwise = 0) const;
    int whole(const std::string& key, int otherwise, int lowest, int highest) const;
    /// Tiled has called it both `type` and `class`.
    std::string className() const;
    /// Such as "layer 3", from the number in an attribute. Empty for 0 or none, as in old maps.
    std::string sourceKey(const std::string& noun, const std::string& attribute = "id") const;
};

/// Reads XML or JSON, whichever the bytes hold. Throws `FileError`, also if the root is no `rootTag`.
Element parseDocument(std::string bytes, const std::string& file, const std::string& rootTag);

} // namespace cairn::tiled
