#include "engine/runtime/support/JsonDocument.h"

#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <algorithm>

namespace cairn {
namespace {

using Json = nlohmann::json;

/// How far the parser has read, which its events do not tell. It is slow at long texts, such as rows, so it is led past
/// those that need no decoding, and sees them as empty.
struct JsonCursor {
    const char* reached;
    const char* end;
    bool isInText = false;
    bool isEscaped = false;
    std::string_view skipped = {}; ///< of the latest text

    const char* advance() {
        const char read = *reached++;
        if (std::exchange(isEscaped, read == '\\' && !isEscaped) || read != '"') return reached;
        isInText = !isInText;
        if (!isInText) return reached;
        const char* stop =
            std::find_if(reached, end, [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; });
        skipped = stop != end && *stop == '"' ? std::string_view(reached, stop) : std::string_view();
        return reached += skipped.size();
    }
};

struct TrackedChar {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    JsonCursor* cursor;

    reference operator*() const { return *at; }
    TrackedChar& operator++() {
        at = cursor->advance();
        return *this;
    }
    bool operator==(const TrackedChar& other) const { return at == other.at; }
};

// The linter takes the allocation in nlohmann-json's destructor for an escaping exception.
class CheckedBuilder final : public Json::json_sax_t { // NOLINT(bugprone-exception-escape)
public:
    CheckedBuilder(std::string_view text, const std::string& fileName)
        : text_(text), fileName_(fileName), cursor_{text.data(), text.data() + text.size()} {}

    Json parse() {
        Json::sax_parse(TrackedChar{text_.data(), &cursor_}, TrackedChar{text_.data() + text_.size(), &cursor_}, this);
        return std::move(root_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(cursor_.skipped.empty() ? Json(value) : Json(cursor_.skipped)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!cursor_.skipped.empty()) name = cursor_.skipped;
        if (open_.back()->contains(name)) fail("the key " + excerpt(name) + " is given twice");
        slot_ = &(*open_.back())[name];
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
        if (const auto mark = text_.find("\n<<<<<<<"); mark != std::string_view::npos || text_.starts_with("<<<<<<<")) {
            cursor_.reached = text_.data() + (text_.starts_with("<<<<<<<") ? 1 : mark + 2);
            fail("this is a git conflict mark; resolve the conflict first");
        }
        if (cursor_.reached == text_.data() + text_.size() && !open_.empty())
            fail("the file ends too soon; it may be cut off");
        std::string cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const auto dash = cause.find(" - ");
        cause = cause.substr(dash != std::string::npos ? dash + 3 : cause.find("] ") + 2, 120);
        fail(cause.find("UTF-8") != std::string::npos ? "the text is not UTF-8; save the file as UTF-8"
                                                      : "not valid JSON: " + cause);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        const std::string_view read = text_.substr(0, static_cast<std::size_t>(cursor_.reached - text_.data()));
        const std::size_t column = std::max<std::size_t>(1, read.size() - (read.rfind('\n') + 1));
        throw FileError(
            fileName_,
            "line " + std::to_string(std::ranges::count(read, '\n') + 1) + ", column " + std::to_string(column), cause);
    }

    bool add(Json value) {
        if (!open_.empty() && open_.back()->is_array()) slot_ = &open_.back()->emplace_back();
        *slot_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (open_.size() == maxJsonDepth) fail("nested deeper than the limit of " + std::to_string(maxJsonDepth));
        add(std::move(container));
        open_.push_back(slot_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    const std::string& fileName_;
    JsonCursor cursor_;
    Json root_;
    Json* slot_ = &root_;
    std::vector<Json*> open_;
};

} // namespace

nlohmann::json parseJson(std::string_view text, const std::string& fileName) {
    return CheckedBuilder(text, fileName).parse();
}

} // namespace cairn
