#pragma once

#include <cairn/Navigation.h>
#include <cairn/cairn.h>

namespace cairn::c {

inline cairn_vector vectorOf(const WorldPoint& at) {
    return {at.x, at.y, at.z};
}

inline cairn_point pointOf(const Waypoint& at, double cost = 0) {
    return {at.spot.x, at.spot.y, at.spot.z, static_cast<cairn_move>(at.arrival), vectorOf(at.position), cost};
}

template <class Items>
std::int32_t countOf(const Items& items) {
    return static_cast<std::int32_t>(items.size());
}

/// Owns the arrays that C reads through pointers. Their texts point into what they were made from.
class LentArrays {
public:
    template <class Value>
    const Value& hold(Value value) {
        auto held = std::make_shared<const Value>(std::move(value));
        held_.push_back(held);
        return *held;
    }

    template <class Items, class Convert>
    const auto* array(const Items& items, const Convert& convert) {
        std::vector<decltype(convert(*items.begin()))> converted;
        converted.reserve(items.size());
        for (const auto& item : items)
            converted.push_back(convert(item));
        return converted.empty() ? nullptr : hold(std::move(converted)).data();
    }

    const char* const* names(const std::vector<std::string>& texts);
    const cairn_point* points(std::span<const Waypoint> waypoints);
    const cairn_property* properties(const Properties& values);
    void clear() { held_.clear(); }

private:
    std::vector<std::shared_ptr<const void>> held_;
};

} // namespace cairn::c
