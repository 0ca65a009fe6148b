#include "engine/bindings/c/LentArrays.h"

namespace cairn::c {

const char* const* LentArrays::names(const std::vector<std::string>& texts) {
    return array(texts, [](const std::string& text) { return text.c_str(); });
}

const cairn_point* LentArrays::points(std::span<const Waypoint> waypoints) {
    return array(waypoints, [](const Waypoint& at) { return pointOf(at); });
}

const cairn_property* LentArrays::properties(const Properties& values) {
    return array(values, [](const Properties::value_type& entry) -> cairn_property {
        const char* name = entry.first.c_str();
        if (const auto* text = std::get_if<std::string>(&entry.second))
            return {name, text->c_str(), 0, 0, CAIRN_TYPE_STRING};
        if (const auto* whole = std::get_if<std::int64_t>(&entry.second))
            return {name, "", *whole, static_cast<double>(*whole), CAIRN_TYPE_INT};
        if (const auto* number = std::get_if<double>(&entry.second)) return {name, "", 0, *number, CAIRN_TYPE_FLOAT};
        return {name, "", std::get<bool>(entry.second) ? 1 : 0, 0, CAIRN_TYPE_BOOL};
    });
}

} // namespace cairn::c
