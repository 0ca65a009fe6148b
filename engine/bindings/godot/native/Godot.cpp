#include "engine/bindings/godot/native/Godot.h"

#include <stdexcept>

namespace cairn::godot {
namespace {

struct Interface {
    GDExtensionInterfaceGetProcAddress lookUp = nullptr;
    std::array<GDExtensionVariantFromTypeConstructorFunc, GDEXTENSION_VARIANT_TYPE_VARIANT_MAX> wrap{};
    std::array<GDExtensionVariantGetInternalPtrFunc, GDEXTENSION_VARIANT_TYPE_VARIANT_MAX> unwrap{};
};

Interface& connection() {
    static Interface godot;
    return godot;
}

Variant constructed(Type type, std::span<const Variant* const> arguments) {
    Variant made;
    GDExtensionCallError error{};
    CAIRN_GODOT(VariantConstruct, variant_construct)
    (type, &made, reinterpret_cast<const void* const*>(arguments.data()), static_cast<int>(arguments.size()), &error);
    return made;
}

} // namespace

void connectToGodot(GDExtensionInterfaceGetProcAddress lookUp) {
    connection().lookUp = lookUp;
    for (int index = GDEXTENSION_VARIANT_TYPE_BOOL; index < GDEXTENSION_VARIANT_TYPE_VARIANT_MAX; ++index) {
        const auto type = static_cast<Type>(index);
        connection().wrap[index] = CAIRN_GODOT(GetVariantFromTypeConstructor, get_variant_from_type_constructor)(type);
        connection().unwrap[index] = CAIRN_GODOT(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)(type);
    }
}

GDExtensionInterfaceFunctionPtr godotFunction(const char* name) {
    return connection().lookUp(name);
}

Name::Name(const char* literal) {
    CAIRN_GODOT(StringNameNewWithLatin1Chars, string_name_new_with_latin1_chars)(&opaque_, literal, 1);
}

Variant::Variant(Type type) : Variant(constructed(type, {})) {}

Variant::Variant(Type type, const void* value) {
    connection().wrap[type](this, const_cast<void*>(value));
}

Variant::Variant(std::string_view text) : Variant(GDEXTENSION_VARIANT_TYPE_STRING) {
    // An empty string owns nothing, so it may be written over.
    CAIRN_GODOT(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2)
    (inside(), text.data(), static_cast<GDExtensionInt>(text.size()));
}

Variant::~Variant() {
    if (bytes_ != decltype(bytes_){}) CAIRN_GODOT(VariantDestroy, variant_destroy)(this);
}

Type Variant::type() const {
    return CAIRN_GODOT(VariantGetType, variant_get_type)(this);
}

void* Variant::inside() const {
    return connection().unwrap[type()](const_cast<Variant*>(this));
}

std::string Variant::text() const {
    const Variant string = convertedTo(GDEXTENSION_VARIANT_TYPE_STRING);
    const auto encode = CAIRN_GODOT(StringToUtf8Chars, string_to_utf8_chars);
    std::string bytes(encode(string.inside(), nullptr, 0), '\0');
    encode(string.inside(), bytes.data(), static_cast<GDExtensionInt>(bytes.size()));
    return bytes;
}

Variant Variant::convertedTo(Type other) const {
    Variant made = constructed(other, std::array{this});
    if (made.type() != other) throw std::invalid_argument("has the wrong type");
    return made;
}

Variant Variant::call(const Name& method, std::span<const Variant* const> arguments) const {
    Variant answer;
    GDExtensionCallError error{};
    CAIRN_GODOT(VariantCall, variant_call)
    (const_cast<Variant*>(this), method.data(), reinterpret_cast<const void* const*>(arguments.data()),
     static_cast<GDExtensionInt>(arguments.size()), &answer, &error);
    if (error.error != GDEXTENSION_CALL_OK) throw std::invalid_argument("must be an array");
    return answer;
}

Variant Variant::arrayOf(Type type, std::size_t size) {
    static const Name resize("resize");
    Variant array(type);
    const auto count = static_cast<std::int64_t>(size);
    const Variant argument(GDEXTENSION_VARIANT_TYPE_INT, &count);
    if (array.call(resize, std::array{&argument}).as<std::int64_t>() != 0) throw std::bad_alloc();
    return array;
}

std::size_t Variant::size() const {
    static const Name size("size");
    return static_cast<std::size_t>(call(size, {}).convertedTo(GDEXTENSION_VARIANT_TYPE_INT).as<std::int64_t>());
}

Variant Variant::at(std::size_t index) const {
    Variant item;
    GDExtensionBool isValid = 0, isOutside = 0;
    CAIRN_GODOT(VariantGetIndexed, variant_get_indexed)
    (this, static_cast<GDExtensionInt>(index), &item, &isValid, &isOutside);
    return item;
}

void* Variant::items() {
    switch (type()) {
    case GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY:
        return CAIRN_GODOT(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index)(inside(), 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY:
        return CAIRN_GODOT(PackedFloat64ArrayOperatorIndex, packed_float64_array_operator_index)(inside(), 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY:
        return CAIRN_GODOT(PackedVector2ArrayOperatorIndex, packed_vector2_array_operator_index)(inside(), 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY:
        return CAIRN_GODOT(PackedVector3ArrayOperatorIndex, packed_vector3_array_operator_index)(inside(), 0);
    default: return CAIRN_GODOT(ArrayOperatorIndex, array_operator_index)(inside(), 0);
    }
}

const void* Variant::items() const {
    switch (type()) {
    case GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY:
        return CAIRN_GODOT(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)(inside(), 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY:
        return CAIRN_GODOT(PackedInt32ArrayOperatorIndexConst, packed_int32_array_operator_index_const)(inside(), 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY:
        return CAIRN_GODOT(PackedVector3ArrayOperatorIndexConst, packed_vector3_array_operator_index_const)(inside(),
                                                                                                            0);
    default: throw std::invalid_argument("has the wrong type");
    }
}

Variant& Variant::entry(const Variant& key) {
    return *static_cast<Variant*>(CAIRN_GODOT(DictionaryOperatorIndex, dictionary_operator_index)(inside(), &key));
}

bool Variant::find(const Variant& key, Variant& value) const {
    value = {};
    GDExtensionBool isFound = 0;
    CAIRN_GODOT(VariantGetKeyed, variant_get_keyed)(this, &key, &value, &isFound);
    return isFound != 0;
}

} // namespace cairn::godot
