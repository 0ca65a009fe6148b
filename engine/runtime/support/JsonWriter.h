#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

/// Streams JSON in a layout that the caller chooses. A navigation file can hold a hundred million numbers, too many for
/// a document tree, and a level needs one map row to a line.
class JsonWriter {
public:
    using Sink = std::function<void(std::string_view)>;
    enum class Layout : std::uint8_t {
        Lines,  ///< one member to a line, indented
        Spaced, ///< on one line, with a space after each comma
        Packed  ///< on one line, with no spaces
    };

    explicit JsonWriter(Sink sink) : sink_(std::move(sink)) {}

    JsonWriter& beginObject(Layout layout = Layout::Spaced) { return begin('{', '}', layout); }
    JsonWriter& beginArray(Layout layout = Layout::Spaced) { return begin('[', ']', layout); }
    /// Closes the innermost object or array. Closing the outermost adds a newline and flushes.
    JsonWriter& end();

    JsonWriter& key(std::string_view name);
    /// Text that is JSON already.
    JsonWriter& raw(std::string_view json);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(double number);
    template <std::integral Whole>
    JsonWriter& value(Whole number) {
        if constexpr (std::same_as<Whole, bool>) {
            return raw(number ? "true" : "false");
        } else {
            std::array<char, 24> digits{};
            return raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
        }
    }

    template <class Value>
    JsonWriter& member(std::string_view name, const Value& content) {
        return key(name).value(content);
    }
    /// A member that is an array, with `write` called for each item.
    template <class Items, class Write>
    JsonWriter& list(std::string_view name, const Items& items, Write write, Layout layout = Layout::Spaced) {
        key(name).beginArray(layout);
        for (const auto& item : items)
            write(item);
        return end();
    }

private:
    struct Scope {
        char closer;
        Layout layout;
        bool empty = true;
    };

    JsonWriter& begin(char opener, char closer, Layout layout);
    void separate();
    void newLine();

    Sink sink_;
    std::string buffer_;
    std::vector<Scope> scopes_;
    bool afterKey_ = false;
};

} // namespace cairn
