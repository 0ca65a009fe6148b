#include "editor/headless/import/grids/LdtkEntity.h"

#include "editor/headless/import/SourceKeys.h"

namespace cairn {
namespace {

/// A point becomes "x,y" and a reference its entity's iid.
nlohmann::json flatLdtkValue(const nlohmann::json& value) {
    if (value.contains("cx") && value.contains("cy")) return value["cx"].dump() + "," + value["cy"].dump();
    return value.contains("entityIid") ? value["entityIid"] : value;
}

PropertyValue ldtkFieldValue(const nlohmann::json& value, const std::string& type) {
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_integer() && type != "Float") return value.get<std::int64_t>();
    if (value.is_number()) return value.get<double>();
    nlohmann::json flat = flatLdtkValue(value);
    if (value.contains("entityIid") && flat.is_string()) return pendingReference(flat.get<std::string>());
    if (flat.is_array())
        for (nlohmann::json& item : flat)
            item = flatLdtkValue(item);
    return flat.is_string() ? flat.get<std::string>() : flat.dump();
}

} // namespace

LdtkEntity::LdtkEntity(const JsonField& instance, const LdtkLayer& layer, const std::vector<JsonField>& definitions)
    : kind(instance.require("__identifier").text()) {
    Point pivot, size{1.0 * layer.cellSize, 1.0 * layer.cellSize};
    const auto readSize = [&](const JsonField& owner) {
        owner.read("width", size.x, 0, ldtkLargest);
        owner.read("height", size.y, 0, ldtkLargest);
    };
    // Old files have these in the definition only.
    std::vector<JsonField> tagList = instance.list("__tags");
    if (const auto definition = ldtkDefinition(definitions, instance.find("defUid"))) {
        readSize(*definition);
        definition->read("pivotX", pivot.x, -ldtkLargest, ldtkLargest);
        definition->read("pivotY", pivot.y, -ldtkLargest, ldtkLargest);
        std::string look;
        definition->read("renderMode", look);
        isEllipse = look == "Ellipse";
        isResizable = isResizableInLdtk(*definition);
        if (tagList.empty()) tagList = definition->list("tags");
    }
    const Point usual = size;
    readSize(instance);
    isResized = size.x != usual.x || size.y != usual.y;
    if (const auto own = instance.find("__pivot")) pivot = ldtkPair(*own);
    standsOnPivot = pivot.y == 1;
    const auto exact = instance.find("px");
    const Point at =
        (exact ? ldtkPair(*exact) : (ldtkPair(instance.require("__grid")) + pivot) * layer.cellSize) + layer.offset;
    pixel = {at.x, at.y};
    box = {at.x - pivot.x * size.x, at.y - pivot.y * size.y, size.x, size.y};
    for (const JsonField& tag : tagList)
        tags.push_back(tag.text());
    instance.read("iid", iid);
    fields = ldtkFields(instance);
}

Properties ldtkFields(const JsonField& owner) {
    Properties fields;
    for (const JsonField& field : owner.list("fieldInstances")) {
        std::string name, type;
        field.read("__identifier", name);
        field.read("__type", type);
        if (const auto value = field.find("__value"))
            fields[name.empty() ? "field" : name] = ldtkFieldValue(value->json(), type);
    }
    return fields;
}

bool isResizableInLdtk(const JsonField& definition) {
    bool across = false, down = false;
    definition.read("resizableX", across);
    definition.read("resizableY", down);
    return across || down;
}

Properties LdtkEntity::properties() const {
    Properties all = fields;
    if (!iid.empty()) all.try_emplace("iid", iid);
    if (!tags.empty()) all.try_emplace("tags", nlohmann::json(tags).dump());
    if (isResized) {
        all.try_emplace("width", static_cast<std::int64_t>(box.width()));
        all.try_emplace("height", static_cast<std::int64_t>(box.height()));
    }
    return all;
}

} // namespace cairn
