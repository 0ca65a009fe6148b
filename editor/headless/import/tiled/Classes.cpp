#include "editor/headless/import/tiled/Classes.h"

#include "editor/headless/import/SourceKeys.h"
#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/tiled/References.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <QColor>
#include <QDir>

#include <nlohmann/json.hpp>

namespace cairn::tiled {
namespace {

constexpr int deepestClass = 16;
constexpr std::size_t mostMembers = 1000;

std::optional<std::filesystem::path> projectOf(const std::filesystem::path& map) {
    QDir folder(absolute(map).lexically_normal().parent_path());
    do {
        if (const QFileInfoList found = folder.entryInfoList({"*.tiled-project"}, QDir::Files, QDir::Name);
            !found.empty())
            return found.front().filesystemFilePath();
    } while (!folder.exists(".git") && folder.cdUp());
    return std::nullopt;
}

PropertyValue typedValue(const Element& property) {
    const std::string type = property.text("type"), text = property.text("value", property.content);
    const QByteArray bytes = QByteArray::fromStdString(text);
    bool ok = false;
    if (const auto flag = type == "bool" ? flagIn(text) : std::nullopt) return *flag;
    if (const std::int64_t whole = bytes.toLongLong(&ok); ok && type == "int") return whole;
    if (const double number = bytes.toDouble(&ok); ok && std::isfinite(number) && type == "float") return number;
    return text;
}

nlohmann::json nestedValue(const Element& property) {
    const std::string type = property.text("type");
    if (type != "list" && type != "class")
        return std::visit([](const auto& value) { return nlohmann::json(value); }, typedValue(property));
    nlohmann::json json = type == "list" ? nlohmann::json::array() : nlohmann::json::object();
    if (type == "list")
        for (const Element& item : property.children)
            json.push_back(nestedValue(item));
    else if (const Element* members = property.child("properties"))
        for (const Element& member : members->children)
            json[member.text("name")] = nestedValue(member);
    return json;
}

bool refersToObjects(const Element& property) {
    return property.text("type") == "object" || std::ranges::any_of(property.children, refersToObjects);
}

} // namespace

Classes::Classes(const std::filesystem::path& map, Source& source) {
    const auto file = projectOf(map);
    if (!file) return;
    try {
        const Element project = parseDocument(readBytes(*file), pathText(*file), "project");
        std::map<std::string, const Element*> undefined;
        for (const Element& type : project.children)
            if (type.text("type") == "class") undefined.emplace(type.text("name"), &type);
        if (!undefined.empty()) source.alsoRead.push_back(*file);
        while (!undefined.empty())
            define(std::string(undefined.begin()->first), undefined, 0);
        std::map<std::string, const Element*> enums;
        for (const Element& type : project.children)
            if (type.text("type") == "enum" && type.text("valuesAsFlags") != "true")
                enums.emplace(type.text("name"), &type);
        for (const Element& type : project.children)
            if (type.text("type") == "class" && !type.text("name").empty()) defineKind(type, enums);
    } catch (const FileError& error) {
        addNote(source, "The project's classes were left out: " + printable(error.what()));
    }
}

void Classes::define(const std::string& name, std::map<std::string, const Element*>& undefined, int depth) {
    const auto entry = undefined.extract(name);
    if (entry.empty()) return;
    const Element& type = *entry.mapped();
    if (depth > deepestClass) type.fail("classes hold one another more than 16 deep");
    if (const Element* members = type.child("properties"))
        for (const Element& member : members->children)
            define(member.text("propertytype"), undefined, depth + 1);
    Properties members;
    addOwn(type, members);
    if (members.size() > mostMembers) type.fail("a class may have at most 1000 members, with those of its members");
    defaults_[name] = std::move(members);
}

void Classes::defineKind(const Element& type, const std::map<std::string, const Element*>& enums) {
    Kind kind{type.text("name")};
    if (const QColor color(QString::fromStdString(type.text("color"))); color.isValid())
        kind.color = color.name().toStdString();
    for (const auto& [name, value] : defaultsOf(kind.name)) {
        if (name.empty()) continue;
        if (isPendingReference(value)) {
            kind.fields.push_back({name, FieldType::Reference});
            continue;
        }
        const FieldType other = std::holds_alternative<bool>(value) ? FieldType::Boolean : FieldType::Number;
        kind.fields.push_back({name, std::holds_alternative<std::string>(value) ? FieldType::Text : other, {}, value});
    }
    if (const Element* members = type.child("properties"))
        for (const Element& member : members->children) {
            const auto choices = enums.find(member.text("propertytype"));
            KindField* field = findNamed(kind.fields, member.text("name"));
            if (choices == enums.end() || !field || field->type != FieldType::Text) continue;
            field->type = FieldType::Choice;
            for (const Element& choice : choices->second->children)
                field->choices.push_back(choice.text("value"));
        }
    kinds_.try_emplace(type.text("name"), std::move(kind));
}

const Kind* Classes::asKind(const std::string& className) const {
    const auto found = kinds_.find(className);
    return found == kinds_.end() ? nullptr : &found->second;
}

const Properties& Classes::defaultsOf(const std::string& className) const {
    static const Properties none;
    const auto found = defaults_.find(className);
    return found == defaults_.end() ? none : found->second;
}

void Classes::addOwn(const Element& owner, Properties& properties, const std::string& prefix) const {
    if (const Element* own = owner.child("properties"))
        for (const Element& property : own->children)
            addValue(property, prefix + property.text("name", "unnamed"), properties);
}

void Classes::addValue(const Element& property, const std::string& name, Properties& properties) const {
    const std::string type = property.text("type"), inner = name + ".";
    if (type == "class") {
        for (const auto& [member, value] : defaultsOf(property.text("propertytype")))
            properties.emplace(inner + member, value);
        addOwn(property, properties, inner);
    } else if (type == "list") {
        // It replaces the whole of its template's or its class's list.
        properties.erase(name);
        for (auto item = properties.lower_bound(inner); item != properties.end() && item->first.starts_with(inner);)
            item = properties.erase(item);
        if (refersToObjects(property))
            for (std::size_t index = 0; index < property.children.size(); ++index)
                addValue(property.children[index], inner + std::to_string(index), properties);
        else
            properties[name] = nestedValue(property).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    } else {
        // In JSON, only the class tells that a member's number is an object's.
        PropertyValue& value = properties[name];
        const bool isReference = type == "object" || (type == "int" && isPendingReference(value));
        value = isReference ? pendingReference(property.sourceKey("object", "value")) : typedValue(property);
    }
}

Properties Classes::propertiesOf(const Element& owner) const {
    Properties properties = defaultsOf(owner.text("class", owner.tag == "tile" ? owner.text("type") : ""));
    addOwn(owner, properties);
    return properties;
}

} // namespace cairn::tiled
