#pragma once

#include "engine/bindings/godot/native/Fields.h"

#include <memory>
#include <stdexcept>
#include <vector>

namespace cairn::godot {

/// Turns a script's values into C's, which last as long as this does. A dictionary is a struct, and may leave fields
/// out. A wrong value throws `std::invalid_argument`.
class Arguments {
public:
    explicit Arguments(std::span<const Variant* const> given) : given_(given) {}

    template <class Value>
    Value next() {
        Value value{};
        named([&] { return "argument " + std::to_string(taken_); }, [&] { read(take(), value); });
        return value;
    }

    template <class Item>
    std::pair<const Item*, std::int32_t> nextList() {
        std::pair<const Item*, std::int32_t> list;
        named([&] { return "argument " + std::to_string(taken_); }, [&] { read(take(), list.first, list.second); });
        return list;
    }

    std::pair<const void*, std::size_t> nextBytes() {
        const Variant& bytes = take();
        if (bytes.type() != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) throw std::invalid_argument("bytes are needed");
        return {bytes.size() > 0 ? bytes.items() : nullptr, bytes.size()};
    }

private:
    const Variant& take() {
        if (taken_++ == given_.size()) throw std::invalid_argument("is missing");
        return *given_[taken_ - 1];
    }

    template <class Naming, class Work>
    static void named(Naming name, Work work) {
        try {
            work();
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(name() + " " + error.what());
        }
    }

    template <class Value>
    Value& keep(Value value) {
        const auto kept = std::make_shared<Value>(std::move(value));
        kept_.push_back(kept);
        return *kept;
    }

    template <class Number>
        requires std::is_arithmetic_v<Number>
    static void read(const Variant& from, Number& number) {
        if (from.type() > GDEXTENSION_VARIANT_TYPE_FLOAT) throw std::invalid_argument("must be a number or a bool");
        if constexpr (std::is_floating_point_v<Number>) {
            number = from.convertedTo(GDEXTENSION_VARIANT_TYPE_FLOAT).as<double>();
        } else {
            number = static_cast<Number>(from.convertedTo(GDEXTENSION_VARIANT_TYPE_INT).as<std::int64_t>());
        }
    }

    void read(const Variant& from, const char*& text) {
        text = from.type() == GDEXTENSION_VARIANT_TYPE_NIL ? nullptr : keep(from.text()).c_str();
    }

    static void read(const Variant& from, cairn_vector& vector) {
        if (from.type() != GDEXTENSION_VARIANT_TYPE_VECTOR3) throw std::invalid_argument("must be a Vector3");
        vector = {from.as<Vector3>().x, from.as<Vector3>().y, from.as<Vector3>().z};
    }

    static void read(const Variant& from, Transform3D& transform) {
        if (from.type() != GDEXTENSION_VARIANT_TYPE_TRANSFORM3D) throw std::invalid_argument("must be a Transform3D");
        transform = from.as<Transform3D>();
    }

    /// A Vector3i is a place.
    static void read(const Variant& from, cairn_location& location) {
        if (from.type() == GDEXTENSION_VARIANT_TYPE_VECTOR3I) {
            const auto [x, y, z] = from.as<std::array<std::int32_t, 3>>();
            location = cairn_place(x, y, z);
            return;
        }
        cairn_vector position{};
        read(from, position);
        location = cairn_world(position.x, position.y, position.z);
    }

    template <Described Struct>
    void read(const Variant& from, Struct& into) {
        if (from.type() != GDEXTENSION_VARIANT_TYPE_DICTIONARY) throw std::invalid_argument("must be a Dictionary");
        into = Fields<Struct>::initial();
        std::size_t left = from.size();
        Fields<Struct>::each([&](const Variant& name, auto... members) {
            if (Variant value; left > 0 && from.find(name, value)) {
                named([&] { return "has a key \"" + name.text() + "\" that"; }, [&] { read(value, into.*members...); });
                --left;
            }
        });
        if (left == 0) return;
        std::string known;
        Fields<Struct>::each([&](const Variant& name, auto... /*members*/) { known += " " + name.text(); });
        throw std::invalid_argument("has a key that is none of:" + known);
    }

    /// A handle, or a struct that may be null.
    template <class Target>
    void read(const Variant& from, Target*& pointer) {
        using Struct = std::remove_const_t<Target>;
        if constexpr (Described<Struct>) {
            if (from.type() == GDEXTENSION_VARIANT_TYPE_NIL) return;
            Struct& into = keep(Struct{});
            read(from, into);
            pointer = &into;
        } else {
            pointer = static_cast<Target*>(handleIn(from));
        }
    }

    template <class Item>
    void read(const Variant& from, const Item*& items, std::int32_t& count) {
        std::vector<Item>& list = keep(std::vector<Item>(from.size()));
        items = list.data();
        count = static_cast<std::int32_t>(list.size());
        if (list.empty()) return;
        // A scene has millions of these.
        if constexpr (std::same_as<Item, cairn_vector>) {
            const Variant packed = from.convertedTo(GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY);
            std::transform(static_cast<const Vector3*>(packed.items()),
                           static_cast<const Vector3*>(packed.items()) + count, list.begin(), [](Vector3 at) {
                               return cairn_vector{at.x, at.y, at.z};
                           });
        } else if constexpr (std::same_as<Item, std::int32_t>) {
            const Variant packed = from.convertedTo(GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY);
            std::copy_n(static_cast<const Item*>(packed.items()), count, list.begin());
        } else {
            for (std::size_t index = 0; index < list.size(); ++index)
                read(from.at(index), list[index]);
        }
    }

    std::span<const Variant* const> given_;
    std::size_t taken_ = 0;
    std::vector<std::shared_ptr<void>> kept_;
};

} // namespace cairn::godot
