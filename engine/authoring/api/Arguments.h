#pragma once

#include "engine/authoring/levelfile/Limits.h"

#include <cairn/LevelBuilder.h>

namespace cairn {

/// Checks the arguments of one call of `LevelBuilder`. A fault throws `std::invalid_argument`, which names the call.
class ArgumentCheck {
public:
    /// The level must outlive the check.
    ArgumentCheck(const char* call, const Level& level) : call_(call), level_(&level) {}

    [[noreturn]] void fail(const std::string& cause) const;

    void number(std::string_view what, double value, double lowest, double highest) const;
    template <class Item>
    void numbers(Item& item) const {
        forEachLimited(item, [&](auto... limited) { number(limited...); });
    }
    template <class Enum, std::size_t Count>
    void choice(const std::string& what, Enum value, const std::array<std::string_view, Count>& names) const {
        if (static_cast<std::size_t>(value) >= names.size()) fail(what + " is none of its enumerators");
    }
    void text(const std::string& what, const std::string& value) const;
    void name(const std::string& value) const;
    void place(const Place& value) const;
    void onMap(Cell cell) const;
    void agent(const std::string& agentName) const;

    LayerMask layer(const std::string& layerName) const;
    Column column(Cell cell, const std::vector<SolidSpan>& spans) const;

private:
    const char* call_;
    const Level* level_;
};

} // namespace cairn
