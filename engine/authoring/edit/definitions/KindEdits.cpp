#include "engine/authoring/edit/definitions/KindEdits.h"

#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/level/KindValues.h"
#include "engine/runtime/support/PropertyText.h"

#include <charconv>
#include <cmath>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace cairn {
namespace {

template <class AnyLevel, class Visit>
void forEachWithKind(AnyLevel& level, KindOf of, Visit visit) {
    if (of == KindOf::Marker)
        std::ranges::for_each(level.markers, visit);
    else
        std::ranges::for_each(level.areas, visit);
}

template <class Visit>
void forEachPropertiesOf(Level& level, const Kind& kind, Visit visit) {
    forEachWithKind(level, kind.of, [&](auto& item) {
        if (item.kind == kind.name) visit(item.properties);
    });
}

/// Visits the properties of the kind's objects in the prefabs' masters too, or updating a copy would bring back what
/// was there before. A master's own definition of the kind is renewed.
template <class Visit>
void changePropertiesOf(Level& level, const Kind& kind, Visit visit) {
    forEachPropertiesOf(level, kind, visit);
    changeMasters(level, [&](Level& master) {
        forEachPropertiesOf(master, kind, visit);
        if (Kind* own = findNamed(master.kinds, kind.name)) *own = kind;
    });
}

bool isBuiltInKind(std::string_view name, KindOf of) {
    return name.empty() || (of == KindOf::Marker && std::ranges::count(builtInKinds, name) > 0);
}

std::optional<PropertyValue> asFieldType(const PropertyValue& value, FieldType type) {
    const std::string text = propertyText(value);
    if (type == FieldType::Boolean) {
        if (text == "true" || text == "1") return PropertyValue(true);
        return text == "false" || text == "0" ? std::optional(PropertyValue(false)) : std::nullopt;
    }
    if (type != FieldType::Number) return PropertyValue(text);
    if (const bool* flag = std::get_if<bool>(&value)) return PropertyValue(std::int64_t{*flag ? 1 : 0});
    if (!std::holds_alternative<std::string>(value)) return value;
    const char* end = text.data() + text.size();
    std::int64_t whole = 0;
    if (const auto read = std::from_chars(text.data(), end, whole); read.ec == std::errc() && read.ptr == end)
        return PropertyValue(whole);
    // libc++ has no from_chars for a double before its release 20.
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double number = 0;
    if (text.starts_with('+') || !(stream >> std::noskipws >> number) || !stream.eof() || !std::isfinite(number))
        return std::nullopt;
    return PropertyValue(number);
}

} // namespace

std::vector<std::string> undefinedKinds(const Level& level, KindOf of) {
    std::set<std::string_view> used;
    forEachWithKind(level, of, [&](const auto& item) { used.insert(item.kind); });
    std::vector<std::string> names;
    for (const std::string_view name : used)
        if (!isBuiltInKind(name, of) && !kindNamed(level.kinds, name, of)) names.emplace_back(name);
    return names;
}

std::vector<std::string> kindsOnOffer(const Level& level, KindOf of) {
    std::vector<std::string> names;
    for (const std::string_view name : builtInKinds)
        if (isBuiltInKind(name, of)) names.emplace_back(name);
    for (const Kind& kind : level.kinds)
        if (kind.of == of && !isBuiltInKind(kind.name, of)) names.push_back(kind.name);
    std::ranges::move(undefinedKinds(level, of), std::back_inserter(names));
    return names;
}

Kind* defineKind(Level& level, const std::string& name, KindOf of) {
    if (name.empty() || findNamed(level.kinds, name)) return nullptr;
    std::set<std::string_view> ids;
    forEachObjectList(
        [&](const auto& items) {
            for (const Object& item : items)
                ids.insert(item.id);
        },
        level);
    const auto typeOf = [&](const PropertyValue& value) {
        if (const auto* text = std::get_if<std::string>(&value))
            return ids.contains(*text) ? FieldType::Reference : FieldType::Text;
        return std::holds_alternative<bool>(value) ? FieldType::Boolean : FieldType::Number;
    };
    Kind kind{name, of};
    std::map<std::string, std::set<FieldType>> types;
    forEachPropertiesOf(level, kind, [&](const Properties& properties) {
        for (const auto& [field, value] : properties)
            if (!field.empty()) types[field].insert(typeOf(value));
    });
    for (auto& [field, seen] : types) {
        if (seen.contains(FieldType::Text)) seen.erase(FieldType::Reference);
        // No one type would fit values of several, so they stay plain properties.
        if (seen.size() == 1) kind.fields.push_back({.name = field, .type = *seen.begin(), .id = freshId()});
    }
    return &addObject(level.kinds, std::move(kind));
}

bool renameKind(Level& level, std::size_t kind, const std::string& name) {
    return renameDefinition(level, level.kinds, kind, name);
}

bool renameField(Level& level, std::size_t kind, std::size_t field, const std::string& name) {
    Kind& owner = level.kinds[kind];
    const std::string old = owner.fields[field].name;
    if (name == old) return true;
    bool clashes = false;
    forEachPropertiesOf(level, owner,
                        [&](const Properties& all) { clashes = clashes || (all.contains(old) && all.contains(name)); });
    if (clashes || name.empty() || findNamed(owner.fields, name)) return false;
    renameFields(level, owner.name, {{old, name}});
    return true;
}

void retypeField(Level& level, std::size_t kind, std::size_t field, FieldType type) {
    KindField& changed = level.kinds[kind].fields[field];
    if (std::exchange(changed.type, type) == type) return;
    if (changed.usual) changed.usual = type == FieldType::Reference ? std::nullopt : asFieldType(*changed.usual, type);
    std::set<std::string> texts;
    if (changed.usual) texts.insert(propertyText(*changed.usual));
    changePropertiesOf(level, level.kinds[kind], [&](Properties& all) {
        const auto found = all.find(changed.name);
        if (found == all.end()) return;
        found->second = asFieldType(found->second, type).value_or(found->second);
        texts.insert(propertyText(found->second));
    });
    changed.choices.clear();
    if (type == FieldType::Choice) changed.choices.assign(texts.begin(), texts.end());
}

void setChoices(Level& level, std::size_t kind, std::size_t field, const std::vector<std::string>& choices) {
    KindField& changed = level.kinds[kind].fields[field];
    const auto without = [](std::vector<std::string> these, const std::vector<std::string>& those) {
        std::erase_if(these, [&](const std::string& choice) { return std::ranges::count(those, choice) > 0; });
        return these;
    };
    const std::vector<std::string> gone = without(changed.choices, choices), come = without(choices, changed.choices);
    changed.choices = choices;
    if (gone.size() == 1 && come.size() == 1) {
        const PropertyValue old(gone.front());
        if (changed.usual == old) changed.usual = come.front();
        changePropertiesOf(level, level.kinds[kind], [&](Properties& all) {
            if (const auto found = all.find(changed.name); found != all.end() && found->second == old)
                found->second = come.front();
        });
    }
    if (changed.usual && std::ranges::count(choices, propertyText(*changed.usual)) == 0) changed.usual.reset();
}

} // namespace cairn
