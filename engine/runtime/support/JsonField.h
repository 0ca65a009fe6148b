#pragma once

// For source files only: it exposes nlohmann-json.

#include "engine/runtime/support/JsonDocument.h"

#include <optional>
#include <set>
#include <span>
#include <vector>

namespace cairn {

/// A value in someone's JSON file. Reading it as the wrong thing throws a `FileError` that says where it is.
class JsonField {
public:
    /// The document and the file name must outlive the field.
    JsonField(const nlohmann::json& value, const std::string& fileName, std::string path = {})
        : value_(&value), fileName_(&fileName), path_(std::move(path)) {}

    [[noreturn]] void fail(const std::string& cause) const;
    const nlohmann::json& json() const { return *value_; }

    bool flag() const;
    const std::string& text() const;
    double number(double lowest, double highest) const;
    int whole(int lowest, int highest) const;
    std::vector<JsonField> items() const;
    std::vector<std::pair<std::string, JsonField>> members() const;
    /// The enumerator whose name this text is.
    template <class Enum>
    Enum choice(std::span<const std::string_view> names) const {
        return static_cast<Enum>(indexAmong(names));
    }

    /// A member of this object. `null` counts as absent.
    std::optional<JsonField> find(const std::string& key) const;
    JsonField require(const std::string& key) const;
    /// The items of an array member, which may be absent.
    std::vector<JsonField> list(const std::string& key) const;

    // These leave the target as it is if the member is absent.
    void read(const std::string& key, bool& target) const;
    void read(const std::string& key, std::string& target) const;
    void read(const std::string& key, int& target, int lowest, int highest) const;
    void read(const std::string& key, double& target, double lowest, double highest) const;

    /// The members that nobody has asked this field for, each as JSON text.
    std::map<std::string, std::string> unread() const;

private:
    [[noreturn]] void failExpecting(const std::string& wanted) const;
    std::size_t indexAmong(std::span<const std::string_view> names) const;
    JsonField child(const nlohmann::json& value, const std::string& key) const;

    const nlohmann::json* value_;
    const std::string* fileName_;
    std::string path_;
    mutable std::set<std::string> asked_;
};

} // namespace cairn
