#include "editor/headless/import/grids/LdtkKinds.h"

#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/grids/LdtkEntity.h"
#include "engine/runtime/support/Text.h"

#include <QColor>

#include <set>

namespace cairn {
namespace {

using LdtkEnums = std::map<std::string, std::vector<std::string>>;

std::string ldtkText(const JsonField& owner, const std::string& key) {
    std::string text;
    owner.read(key, text);
    return text;
}

/// By the type that a field of each has.
LdtkEnums ldtkEnums(const JsonField& definitions) {
    LdtkEnums enums;
    for (const auto& [key, prefix] : {std::pair("enums", "LocalEnum."), {"externalEnums", "ExternEnum."}})
        for (const JsonField& definition : definitions.list(key))
            for (const JsonField& value : definition.list("values"))
                enums[prefix + ldtkText(definition, "identifier")].push_back(ldtkText(value, "id"));
    return enums;
}

/// Only where it has the form that the entities' values get.
std::optional<PropertyValue> ldtkDefault(const JsonField& definition, const std::string& type) {
    const auto given = definition.find("defaultOverride");
    const std::vector<JsonField> parts =
        given && given->json().is_object() ? given->list("params") : std::vector<JsonField>();
    if (parts.size() != 1) return std::nullopt;
    const nlohmann::json& value = parts.front().json();
    if (type == "Int" && value.is_number_integer()) return value.get<std::int64_t>();
    if (type == "Float" && value.is_number()) return value.get<double>();
    if (type == "Bool" && value.is_boolean()) return value.get<bool>();
    if (value.is_string() && !type.starts_with("Array") && type != "Tile") return value.get<std::string>();
    return std::nullopt;
}

KindField ldtkField(const JsonField& definition, const LdtkEnums& enums) {
    const std::string type = ldtkText(definition, "__type");
    KindField field{ldtkText(definition, "identifier"), FieldType::Text, {}, ldtkDefault(definition, type)};
    if (type == "Int" || type == "Float") field.type = FieldType::Number;
    if (type == "Bool") field.type = FieldType::Boolean;
    if (type == "EntityRef") field.type = FieldType::Reference;
    if (const auto choices = enums.find(type); choices != enums.end()) {
        field.type = FieldType::Choice;
        field.choices = choices->second;
    }
    return field;
}

} // namespace

std::vector<Kind> ldtkKinds(const JsonField& definitions, const Source& source, SourceKeys& keys) {
    std::map<std::string, KindOf> used;
    for (const Marker& marker : source.markers)
        used.emplace(marker.kind, KindOf::Marker);
    for (const Area& area : source.areas)
        used.emplace(area.kind, KindOf::Area);
    const LdtkEnums enums = ldtkEnums(definitions);
    std::vector<Kind> kinds;
    std::set<std::string> names{""};
    for (const JsonField& definition : definitions.list("entities")) {
        Kind kind{ldtkText(definition, "identifier"), isResizableInLdtk(definition) ? KindOf::Area : KindOf::Marker};
        if (const auto found = used.find(kind.name); found != used.end()) kind.of = found->second;
        if ((kind.of == KindOf::Marker && isSpawnName(kind.name)) || !names.insert(kind.name).second) continue;
        if (const QColor color(QString::fromStdString(ldtkText(definition, "color"))); color.isValid())
            kind.color = color.name().toStdString();
        std::set<std::string> fieldNames{""};
        for (const JsonField& each : definition.list("fieldDefs"))
            if (KindField field = ldtkField(each, enums); fieldNames.insert(field.name).second) {
                keys.add(KindField::noun, kind.name + '/' + field.name, ldtkKey("field", each.find("uid")));
                kind.fields.push_back(std::move(field));
            }
        keys.add(Kind::noun, kind.name, ldtkKey("entity", definition.find("uid")));
        kinds.push_back(std::move(kind));
    }
    return kinds;
}

} // namespace cairn
