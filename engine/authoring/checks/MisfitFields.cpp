#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/level/KindValues.h"
#include "engine/runtime/support/PropertyText.h"

#include <unordered_set>

namespace cairn {
namespace {

/// What a value should be, or nothing if it fits.
std::string wantedInstead(const KindField& field, const PropertyValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    const bool isFlag = std::holds_alternative<bool>(value);
    switch (field.type) {
    case FieldType::Number: return text || isFlag ? "a number" : "";
    case FieldType::Boolean: return isFlag ? "" : "true or false";
    case FieldType::Text: return text ? "" : "a text";
    case FieldType::Reference: return text ? "" : "an object's id";
    case FieldType::Choice: break;
    }
    if (text && std::ranges::count(field.choices, *text) > 0) return {};
    constexpr std::size_t mostListed = 8;
    std::string listed;
    for (std::size_t index = 0; index < std::min(field.choices.size(), mostListed); ++index)
        listed += (index == 0 ? "" : ", ") + excerpt(field.choices[index]);
    if (listed.empty()) return "one of its choices, and it has none";
    return "one of " + listed + (field.choices.size() > mostListed ? " and others" : "");
}

class FieldVetter {
public:
    explicit FieldVetter(Findings& findings) : findings_(findings) {
        forEachObjectList(
            [this](const auto& items) {
                for (const auto& item : items)
                    ids_.insert(item.id);
            },
            findings.level);
    }

    void vetDefaults(const Kind& kind) {
        for (const KindField& field : kind.fields)
            if (field.usual && vet(kind, "the default of ", field, *field.usual))
                findings_.report.problems.back().placed = false;
    }

    template <class Item>
    void vetObjects(std::vector<Item> Level::*list, KindOf of) {
        const Level& level = findings_.level;
        for (const Item& item : level.*list) {
            const Kind* kind = kindNamed(level.kinds, item.kind, of);
            if (!kind) continue;
            for (const KindField& field : kind->fields) {
                const auto given = item.properties.find(field.name);
                if (given == item.properties.end() || !vet(item, "", field, given->second)) continue;
                Problem& problem = findings_.report.problems.back();
                problem.placed = false;
                forEachPlace(item, [&](const Place& place) {
                    if (!std::exchange(problem.placed, true)) problem.spot = level.spotOf(place);
                });
                problem.fix = QuickFix{field.usual ? "Use the default" : "Clear it",
                                       [list, name = item.name, property = field.name](Level& changed) {
                                           if (Item* found = findNamed(changed.*list, name))
                                               found->properties.erase(property);
                                       }};
            }
        }
    }

private:
    /// Says whether it has added a problem.
    template <class Owner>
    bool vet(const Owner& owner, const char* part, const KindField& field, const PropertyValue& value) {
        const std::string wanted = wantedInstead(field, value);
        const auto* text = std::get_if<std::string>(&value);
        const bool dangles = field.type == FieldType::Reference && text && !text->empty() && !ids_.contains(*text);
        if (wanted.empty() && !dangles) return false;
        const std::string start =
            std::string(Owner::noun) + " " + jsonString(owner.name) + ": " + part + excerpt(field.name);
        const std::string shown = text ? excerpt(*text) : propertyText(value);
        findings_.report.problems.push_back({dangles ? "missing-reference" : "bad-field",
                                             Severity::Warning,
                                             {},
                                             dangles ? start + " refers to " + shown + ", and no object has that id"
                                                     : start + " is " + shown + ", but must be " + wanted,
                                             {},
                                             owner.name});
        return true;
    }

    Findings& findings_;
    std::unordered_set<std::string_view> ids_;
};

} // namespace

void findMisfitFields(Findings& findings) {
    if (findings.level.kinds.empty()) return;
    FieldVetter vetter(findings);
    for (const Kind& kind : findings.level.kinds)
        vetter.vetDefaults(kind);
    vetter.vetObjects(&Level::markers, KindOf::Marker);
    vetter.vetObjects(&Level::areas, KindOf::Area);
}

} // namespace cairn
