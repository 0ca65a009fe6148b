#pragma once

// Each struct of a level has a `describe` beside it, which calls `field(member, info)` for every field in the order of
// the file. Reading, writing, hashing, merging, comparing, resizing and the editor's forms all walk that.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

struct Grid;

/// The keys of a JSON object that this release does not know, each with its value as JSON text. They are saved again.
using UnknownKeys = std::map<std::string, std::string>;

/// What a field holds, where its type does not say.
enum class Role : std::uint8_t {
    Plain,
    Name,      ///< not empty, and unique in its list
    Id,        ///< the same, and it never changes
    AgentName, ///< of an agent of the level, or empty for the first
    LayerName, ///< of a layer of the level, or empty for none
    MarkerId,  ///< of a marker of the level, or empty for none
    FileName,  ///< absolute in memory, and relative to the level in its file
    Color,     ///< "#rrggbb"
    Barriers,  ///< of the map's columns
    JsonText   ///< any JSON, which is written as it is
};

enum class Presence : std::uint8_t { UnlessDefault, AlwaysWritten, Required };

struct FieldInfo {
    const char* key = "";   ///< in the file
    const char* label = ""; ///< for people, in lower case
    double lowest = 0;      ///< of a number
    double highest = 0;
    const char* tip = nullptr; ///< what it means, with its unit. A field with a tip appears in the editor's forms
    std::span<const std::string_view> choices = {};      ///< the file's words for an enum; for a text, the usual ones
    std::span<const std::string_view> choiceLabels = {}; ///< the same for people
    Role role = Role::Plain;
    Presence presence = Presence::UnlessDefault;
    bool editorOnly = false;       ///< no export depends on it
    bool bookkeeping = false;      ///< nobody chose it, so no diff lists it, and in a clash ours stays unasked
    std::string_view section = {}; ///< the JSON object that it stands in, if not its struct's own
};

/// Picks the `describe` of a struct.
template <class Item>
struct Of {};

template <class Item>
concept Described = requires { describe(Of<Item>{}, [](auto /*member*/, const FieldInfo& /*info*/) {}); };

template <class Value>
inline constexpr bool isOptional = false;
template <class Value>
inline constexpr bool isOptional<std::optional<Value>> = true;

template <class Value>
inline constexpr bool isList = false;
template <class Value>
inline constexpr bool isList<std::vector<Value>> = true;

template <class Value>
concept NamedList = isList<Value> && requires(Value list) { list.front().name; };

template <class Value>
concept DescribedList = isList<Value> && Described<typename Value::value_type>;

/// Holds values of this type in a compact form, and has a `forEach`.
template <class Value, class Wanted>
concept Packs = std::is_same_v<typename Value::Packed, Wanted>;

/// Has a rule that joins several of its fields.
// Such tests are named, since clang 16 can crash on a requires-expression written in a generic lambda's `if constexpr`.
template <class Item>
concept CanContradict = requires(const Item& item, const Grid& grid) { contradictionIn(item, grid); };

/// Describes the fields of a member as if they were its owner's.
template <class Owner, class Part, class Field>
void describePart(Part Owner::*part, Field&& field, std::string_view section = {}) {
    describe(Of<Part>{}, [&](auto member, FieldInfo info) {
        info.section = section;
        field([part, member](auto& owner) -> auto& { return std::invoke(member, owner.*part); }, info);
    });
}

inline constexpr FieldInfo nameField{
    .key = "name", .label = "name", .role = Role::Name, .presence = Presence::Required};
/// Of a layer, an agent, a kind, a field or a prefab.
inline constexpr FieldInfo definitionIdField{.key = "id", .label = "id", .role = Role::Id, .editorOnly = true};
inline constexpr FieldInfo propertiesField{.key = "properties", .label = "property"};
/// It comes last in its struct or section.
inline constexpr FieldInfo unknownField{.label = "key", .editorOnly = true};

/// Calls `visit(info, value...)` for each field, in all the items at once.
template <class Visit, class Item, class... Others>
void forEachField(Visit&& visit, Item& item, Others&... others) {
    describe(Of<std::remove_const_t<Item>>{}, [&](auto member, const FieldInfo& info) {
        visit(info, std::invoke(member, item), std::invoke(member, others)...);
    });
}

/// Calls `visit(value, info)` for every `Wanted` within something, however deep in its structs, lists and optionals.
template <class Wanted, class Value, class Visit>
void forEachValue(Value& value, Visit&& visit, const FieldInfo& info = {}) {
    using Plain = std::remove_const_t<Value>;
    if constexpr (std::is_same_v<Plain, Wanted>) {
        visit(value, info);
    } else if constexpr (isOptional<Plain>) {
        if (value) forEachValue<Wanted>(*value, visit, info);
    } else if constexpr (isList<Plain>) {
        for (auto& item : value)
            forEachValue<Wanted>(item, visit, info);
    } else if constexpr (Packs<Plain, Wanted>) {
        value.forEach([&](auto& item) { visit(item, info); });
    } else if constexpr (Described<Plain>) {
        forEachField([&](const FieldInfo& inner, auto& part) { forEachValue<Wanted>(part, visit, inner); }, value);
    }
}

/// Calls `visit(text)` for every text within something that has this role.
template <class Value, class Visit>
void forEachText(Value& value, Role role, Visit&& visit) {
    // One type for every visitor, or each would compile the whole walk again.
    using Text = std::conditional_t<std::is_const_v<Value>, const std::string, std::string>;
    const std::function<void(Text&, const FieldInfo&)> any = [&](Text& text, const FieldInfo& info) {
        if (info.role == role) visit(text);
    };
    forEachValue<std::string>(value, any);
}

} // namespace cairn
