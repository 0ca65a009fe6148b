#include "engine/runtime/support/JsonField.h"

#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

void JsonField::fail(const std::string& cause) const {
    throw FileError(*fileName_, printable(path_), cause);
}

void JsonField::failExpecting(const std::string& wanted) const {
    const std::string found = value_->is_string()   ? excerpt(value_->get_ref<const std::string&>())
                              : value_->is_array()  ? "a list"
                              : value_->is_object() ? "an object"
                                                    : value_->dump();
    fail("expected " + wanted + ", but found " + found);
}

bool JsonField::flag() const {
    if (!value_->is_boolean()) failExpecting("true or false");
    return value_->get<bool>();
}

const std::string& JsonField::text() const {
    if (!value_->is_string()) failExpecting("text in quotes");
    return value_->get_ref<const std::string&>();
}

double JsonField::number(double lowest, double highest) const {
    if (!value_->is_number() || *value_ < lowest || *value_ > highest)
        failExpecting("a number from " + numberText(lowest) + " to " + numberText(highest));
    return value_->get<double>();
}

int JsonField::whole(int lowest, int highest) const {
    const double value = value_->is_number() ? value_->get<double>() : 0.5;
    if (value < lowest || value > highest || value != std::floor(value))
        failExpecting("a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
    return static_cast<int>(value);
}

std::vector<JsonField> JsonField::items() const {
    if (!value_->is_array()) failExpecting("a list");
    std::vector<JsonField> fields;
    fields.reserve(value_->size());
    for (const auto& item : *value_)
        fields.emplace_back(item, *fileName_, path_ + "[" + std::to_string(fields.size()) + "]");
    return fields;
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
    if (!value_->is_object()) failExpecting("an object");
    std::vector<std::pair<std::string, JsonField>> fields;
    for (const auto& item : value_->items())
        fields.emplace_back(item.key(), child(item.value(), item.key()));
    return fields;
}

std::size_t JsonField::indexAmong(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    std::string wanted;
    for (const std::string_view name : names)
        wanted += (wanted.empty() ? "one of " : ", ") + jsonString(name);
    failExpecting(wanted);
}

JsonField JsonField::child(const nlohmann::json& value, const std::string& key) const {
    return {value, *fileName_, path_.empty() ? key : path_ + "." + key};
}

std::optional<JsonField> JsonField::find(const std::string& key) const {
    if (!value_->is_object()) failExpecting("an object");
    asked_.insert(key);
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return child(*found, key);
}

JsonField JsonField::require(const std::string& key) const {
    if (auto field = find(key)) return std::move(*field);
    fail(jsonString(key) + " is missing");
}

std::vector<JsonField> JsonField::list(const std::string& key) const {
    const auto field = find(key);
    return field ? field->items() : std::vector<JsonField>();
}

void JsonField::read(const std::string& key, bool& target) const {
    if (const auto field = find(key)) target = field->flag();
}

void JsonField::read(const std::string& key, std::string& target) const {
    if (const auto field = find(key)) target = field->text();
}

void JsonField::read(const std::string& key, int& target, int lowest, int highest) const {
    if (const auto field = find(key)) target = field->whole(lowest, highest);
}

void JsonField::read(const std::string& key, double& target, double lowest, double highest) const {
    if (const auto field = find(key)) target = field->number(lowest, highest);
}

std::map<std::string, std::string> JsonField::unread() const {
    std::map<std::string, std::string> rest;
    for (const auto& item : value_->items())
        if (!asked_.contains(item.key())) rest.emplace(item.key(), item.value().dump());
    return rest;
}

} // namespace cairn
