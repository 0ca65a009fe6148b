#pragma once

// The little of Godot's C interface that Cairn needs.

#include <gdextension_interface.h>

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace cairn::godot {

using Type = GDExtensionVariantType;

/// Call it before anything else here.
void connectToGodot(GDExtensionInterfaceGetProcAddress lookUp);
GDExtensionInterfaceFunctionPtr godotFunction(const char* name);

/// One of Godot's functions, by the name of its type and its own.
#define CAIRN_GODOT(Signature, name)                                                                                   \
    ([] {                                                                                                              \
        static const auto found = reinterpret_cast<GDExtensionInterface##Signature>(godotFunction(#name));             \
        return found;                                                                                                  \
    }())

/// A StringName of a literal. It is never freed.
class Name {
public:
    explicit Name(const char* literal);
    void* data() const { return &opaque_; }

private:
    mutable void* opaque_ = nullptr;
};

/// As in Godot's usual builds, which have single precision.
class Variant {
public:
    Variant() = default;
    /// Zero, or empty.
    explicit Variant(Type type);
    /// A copy of a value as Godot lays it out.
    Variant(Type type, const void* value);
    explicit Variant(std::string_view text);
    Variant(Variant&& other) noexcept { bytes_.swap(other.bytes_); }
    Variant& operator=(Variant&& other) noexcept {
        bytes_.swap(other.bytes_);
        return *this;
    }
    ~Variant();

    Type type() const;
    /// What it holds, which must be a `Value`.
    template <class Value>
    const Value& as() const {
        return *static_cast<const Value*>(inside());
    }
    std::string text() const;
    Variant convertedTo(Type other) const;

    // For arrays of any kind.
    static Variant arrayOf(Type type, std::size_t size);
    std::size_t size() const;
    Variant at(std::size_t index) const;
    /// The first item of one that is not empty. Writing is only for one that nothing else refers to.
    void* items();
    const void* items() const;

    // For dictionaries.
    Variant& entry(const Variant& key);
    /// False if it has no such key.
    bool find(const Variant& key, Variant& value) const;

private:
    void* inside() const;
    Variant call(const Name& method, std::span<const Variant* const> arguments) const;

    alignas(8) std::array<std::byte, 24> bytes_{}; ///< all zero is null
};

} // namespace cairn::godot
