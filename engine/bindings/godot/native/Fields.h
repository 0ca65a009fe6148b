#pragma once

// How the generated `Calls.h` describes the structs and functions of `cairn.h`.

#include "engine/bindings/godot/native/Godot.h"

#include <cairn/cairn.h>

#include <algorithm>

namespace cairn::godot {

template <std::size_t Size>
struct Literal {
    constexpr Literal(const char (&text)[Size]) { std::copy_n(text, Size, letters.data()); } // NOLINT: from a literal
    std::array<char, Size> letters{};
};

/// A dictionary's key. It is never freed, since Godot has gone by the time that statics are.
template <Literal Text>
const Variant& key() {
    static const Variant* const made =
        new Variant(GDEXTENSION_VARIANT_TYPE_STRING_NAME, Name(Text.letters.data()).data());
    return *made;
}

/// Has `each(visit)`, which calls `visit(key, member)`, or for a list `visit(key, items, count)`; `initial()`; and
/// `isPlain`, if it holds only numbers.
template <class Struct>
struct Fields;

template <class Struct>
concept Described = requires { Fields<Struct>::isPlain; };

/// Godot's own.
struct Vector3 {
    float x, y, z;
};

struct Vector2 {
    float x, y;
};

struct Transform3D {
    std::array<Vector3, 3> rows;
    Vector3 origin;
};

/// The instance of `CairnNative` that frees a handle when the last reference goes.
Variant objectOf(void* handle);
/// Null for anything else.
void* handleIn(const Variant& object);

class Arguments;

struct Call {
    const char* name;
    Variant (*run)(Arguments& given);
};

} // namespace cairn::godot
