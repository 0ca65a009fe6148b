#pragma once

// Turns C's values into a script's. A struct is a dictionary, which lacks the lists that are empty.

#include "engine/bindings/godot/native/Arguments.h"

#include <stdexcept>

namespace cairn::godot {

inline void check(cairn_error error) {
    if (error != CAIRN_OK) throw std::runtime_error(cairn_error_message());
}

/// This thread's.
cairn_result* sharedResult();

template <std::integral Number>
Variant answerOf(Number number) {
    const auto wide = static_cast<std::int64_t>(number);
    return {GDEXTENSION_VARIANT_TYPE_INT, &wide};
}

inline Variant answerOf(double number) {
    return {GDEXTENSION_VARIANT_TYPE_FLOAT, &number};
}

inline Variant answerOf(const char* text) {
    return Variant(std::string_view(text));
}

inline Vector3 packed(const cairn_vector& vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

inline double packed(double number) {
    return number;
}

std::int32_t packed(std::integral auto number) {
    return static_cast<std::int32_t>(number);
}

inline Variant answerOf(const cairn_vector& vector) {
    const Vector3 narrow = packed(vector);
    return {GDEXTENSION_VARIANT_TYPE_VECTOR3, &narrow};
}

template <class Item>
Variant answerOf(const Item* items, std::int32_t count);

template <Described Struct>
Variant answerOf(const Struct& value) {
    Variant fields(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    Fields<Struct>::each([&](const Variant& name, auto... members) {
        if constexpr (sizeof...(members) > 1)
            if (!(static_cast<bool>(value.*members) && ...)) return;
        fields.entry(name) = answerOf(value.*members...);
    });
    return fields;
}

template <class Item, class Convert>
Variant arrayFrom(Type type, std::span<const Item> list, Convert convert) {
    Variant array = Variant::arrayOf(type, list.size());
    if (!list.empty()) std::ranges::transform(list, static_cast<decltype(convert(list[0]))*>(array.items()), convert);
    return array;
}

/// Of the shared result's points. It takes a transform for them, and whether they are to be Vector2s.
inline Variant positionsOf(Arguments& given) {
    const auto transform = given.next<Transform3D>();
    const auto place = [&](const cairn_point& point) {
        const auto along = [&](Vector3 row, float origin) {
            return static_cast<float>(row.x * point.position.x + row.y * point.position.y + row.z * point.position.z +
                                      origin);
        };
        const auto& [rows, origin] = transform;
        return Vector3{along(rows[0], origin.x), along(rows[1], origin.y), along(rows[2], origin.z)};
    };
    const std::span<const cairn_point> points(sharedResult()->points, sharedResult()->count);
    if (given.next<int>() == 0) return arrayFrom(GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY, points, place);
    return arrayFrom(GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY, points, [&](const cairn_point& point) {
        const Vector3 at = place(point);
        return Vector2{at.x, at.y};
    });
}

/// A list of plain structs is one dictionary of packed arrays, which a script reads many times as fast.
template <class Item>
Variant answerOf(const Item* items, std::int32_t count) {
    const std::span list(items, count);
    if constexpr (requires { requires Fields<Item>::isPlain; }) {
        Variant columns(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
        Fields<Item>::each([&](const Variant& name, auto member) {
            using Value = decltype(packed(items->*member));
            const Type type = std::same_as<Value, Vector3>  ? GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY
                              : std::same_as<Value, double> ? GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY
                                                            : GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY;
            columns.entry(name) = arrayFrom(type, list, [&](const Item& item) { return packed(item.*member); });
        });
        return columns;
    } else {
        return arrayFrom(GDEXTENSION_VARIANT_TYPE_ARRAY, list, [](const Item& item) { return answerOf(item); });
    }
}

} // namespace cairn::godot
