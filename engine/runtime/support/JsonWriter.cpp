#include "engine/runtime/support/JsonWriter.h"

#include "engine/runtime/support/Text.h"

#include <algorithm>
#include <utility>

namespace cairn {

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout) {
    separate();
    buffer_ += opener;
    scopes_.push_back({closer, layout});
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Scope scope = scopes_.back();
    scopes_.pop_back();
    if (scope.layout == Layout::Lines && !scope.empty) newLine();
    buffer_ += scope.closer;
    if (scopes_.empty()) sink_(std::exchange(buffer_, {}) + '\n');
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    buffer_ += ": ";
    afterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    constexpr std::size_t block = 1 << 16;
    separate();
    buffer_ += json;
    if (buffer_.size() >= block) {
        sink_(buffer_);
        buffer_.clear();
    }
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, isPlain)) return raw(jsonString(text));
    raw("\"");
    buffer_.append(text) += '"';
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    return raw(numberText(number));
}

void JsonWriter::separate() {
    if (std::exchange(afterKey_, false) || scopes_.empty()) return;
    Scope& scope = scopes_.back();
    if (!std::exchange(scope.empty, false)) {
        buffer_ += ',';
        if (scope.layout == Layout::Spaced) buffer_ += ' ';
    }
    if (scope.layout == Layout::Lines) newLine();
}

void JsonWriter::newLine() {
    buffer_ += '\n';
    buffer_.append(2 * scopes_.size(), ' ');
}

} // namespace cairn
