#pragma once

#include "engine/authoring/level/Identity.h"

namespace cairn {

template <class Item>
concept HasKind = requires(Item item) { item.kind; };

/// Knows which properties of markers and areas hold an object's id. The kinds must stay as they are meanwhile.
class ReferenceFields {
public:
    explicit ReferenceFields(const std::vector<Kind>& kinds) {
        for (const Kind& kind : kinds)
            kinds_.emplace(kind.name, &kind);
    }

    /// Calls `visit(field, id)` for each reference that the object gives.
    template <class Item, class Visit>
    void forEach(Item& item, Visit&& visit) const {
        if constexpr (HasKind<Item>) {
            const auto kind = kinds_.find(item.kind);
            if (kind == kinds_.end()) return;
            for (const KindField& field : kind->second->fields) {
                if (field.type != FieldType::Reference) continue;
                const auto given = item.properties.find(field.name);
                auto* id = given == item.properties.end() ? nullptr : std::get_if<std::string>(&given->second);
                if (id && !id->empty()) visit(field, *id);
            }
        }
    }

private:
    std::unordered_map<std::string_view, const Kind*> kinds_; ///< by name
};

inline void clearReference(Object& object, const KindField& field) {
    // Without a value of its own, it would refer to the kind's default.
    if (field.usual)
        object.properties[field.name] = std::string();
    else
        object.properties.erase(field.name);
}

/// What each object's id becomes. A check's end names a marker, and a reference field an object of any sort.
class NewIds {
public:
    void add(const ObjectKey& old, const std::string& id) {
        ofAny_.emplace(old.id, id);
        if (old.noun == Marker::noun) ofMarkers_.emplace(old.id, id);
    }

    bool empty() const { return ofAny_.empty(); }

    /// Makes the references of an object follow. Those to other objects stay as they are.
    template <class Item>
    void follow(Item& item, const ReferenceFields& fields) const {
        fields.forEach(item, [this](const KindField& /*field*/, std::string& id) { follow(id, ofAny_); });
        if constexpr (std::is_same_v<Item, Check>)
            forEachText(item, Role::MarkerId, [this](std::string& id) { follow(id, ofMarkers_); });
        if constexpr (std::is_same_v<Item, PrefabCopy>)
            for (std::string& id : item.objects)
                follow(id, ofAny_);
    }

    /// For ids that no text equals by chance. A source's object may have a reference and no kind to declare it.
    void followInAny(Properties& properties) const {
        for (auto& entry : properties)
            if (auto* text = std::get_if<std::string>(&entry.second)) follow(*text, ofAny_);
    }

private:
    using Table = std::unordered_map<std::string, std::string>;

    static void follow(std::string& id, const Table& table) {
        if (const auto found = table.find(id); found != table.end()) id = found->second;
    }

    Table ofAny_;
    Table ofMarkers_;
};

/// "guard" for "guard 2", so that its duplicate is "guard 3" and not "guard 2 2".
inline std::string withoutCount(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool counted = last != std::string::npos && last > 0 && last + 1 < name.size() && name[last] == ' ';
    return counted ? name.substr(0, last) : name;
}

/// Takes `wanted` if that is free, else its stem with the next free count.
inline std::string nameLike(Unused& names, const std::string& wanted) {
    const std::string stem = withoutCount(wanted);
    if (stem == wanted) return names.name(wanted);
    // `Unused` cannot be asked without taking a name, but nobody wants the one that a failed try takes.
    if (names.name(wanted) == wanted) return wanted;
    names.reserve(stem);
    return names.name(stem);
}

} // namespace cairn
