#pragma once

#include "engine/authoring/level/Level.h"

#include <cairn/LevelBuilder.h>

namespace cairn {

/// Checks the arguments of one call of `LevelBuilder`. A fault throws `std::invalid_argument`, which names the call.
class ArgumentCheck {
public:
    /// The level must outlive the check.
    ArgumentCheck(const char* call, const Level& level) : call_(call), level_(&level) {}

    [[noreturn]] void fail(const std::string& cause) const;

    void number(std::string_view what, double value, double lowest, double highest) const;
    /// Every field of a layer, an agent, an object or a setting, as its description says, and that they go together.
    template <class Item>
    void fields(const Item& item) const {
        forEachField([&](const FieldInfo& info, const auto& value) { field(value, info); }, item);
        if constexpr (CanContradict<Item>)
            if (const std::string cause = contradictionIn(item, level_->grid); !cause.empty()) fail(cause);
    }

    template <class Enum>
    void choice(const std::string& what, Enum value, std::span<const std::string_view> names) const {
        if (static_cast<std::size_t>(value) >= names.size()) fail(what + " is none of its enumerators");
    }
    void text(const std::string& what, const std::string& value) const;
    void name(const std::string& value) const;
    void place(const Place& value) const;
    void onMap(Cell cell) const;
    void agent(const std::string& agentName) const;

    LayerMask layer(const std::string& layerName) const;
    int side(Cell cell, Cell towards) const;
    Barrier barrier(Cell cell, const SideBarrier& given) const;
    Column column(Cell cell, const std::vector<SolidSpan>& spans) const;

    void properties(const Properties& values) const;

private:
    template <class Value>
    void field(const Value& value, const FieldInfo& info) const {
        if constexpr (isOptional<Value>) {
            if (value) field(*value, info);
        } else if constexpr (isList<Value>) {
            for (const auto& item : value)
                field(item, info);
        } else if constexpr (std::is_enum_v<Value>) {
            choice(info.key, value, info.choices);
        } else if constexpr (std::same_as<Value, int> || std::same_as<Value, double>) {
            number(info.key, value, info.lowest, info.highest);
        } else if constexpr (std::same_as<Value, WorldPoint>) {
            for (const double part : {value.x, value.y, value.z})
                number(std::string("each part of the ") + info.key, part, info.lowest, info.highest);
        } else if constexpr (std::same_as<Value, Place>) {
            place(value);
        } else if constexpr (std::same_as<Value, OwnPenalties>) {
            for (const auto& [layerName, penalty] : value) {
                layer(layerName);
                number("a penalty", penalty.value_or(0), info.lowest, info.highest);
            }
        }
    }
    void field(const std::string& value, const FieldInfo& info) const;
    void field(const std::optional<std::vector<std::string>>& agents, const FieldInfo& info) const;

    const char* call_;
    const Level* level_;
};

} // namespace cairn
