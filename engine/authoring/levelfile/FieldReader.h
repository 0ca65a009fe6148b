#pragma once

// For source files only: it exposes nlohmann-json.

#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/Progress.h"
#include "engine/runtime/support/Text.h"

#include <unordered_set>

namespace cairn {

/// Reads a level's file into it, as its descriptions say. Every fault is a `FileError`.
class FieldReader {
public:
    FieldReader(Level& level, const std::string& fileName, Progress progress,
                std::span<const std::string_view> liftedBarriers = {})
        : level_(level), fileName_(fileName), progress_(std::move(progress)), liftedBarriers_(liftedBarriers) {}

    template <Described Item>
    void read(const JsonField& object, Item& item, const FieldInfo& /*info*/ = {}) {
        std::string_view sectionName;
        std::optional<JsonField> section;
        forEachField(
            [&]<class Value>(const FieldInfo& info, Value& value) {
                const bool required = info.presence == Presence::Required;
                if (info.section != std::exchange(sectionName, info.section) && !sectionName.empty())
                    section = member(object, std::string(sectionName), required);
                const JsonField* holder = sectionName.empty() ? &object : section ? &*section : nullptr;
                if (!holder) return;
                if constexpr (std::same_as<Value, UnknownKeys>) {
                    value = holder->unread();
                } else if (const auto field = member(*holder, info.key, required)) {
                    read(*field, value, info);
                }
            },
            item);
        if constexpr (CanContradict<Item>)
            if (const std::string cause = contradictionIn(item, level_.grid); !cause.empty()) object.fail(cause);
    }

private:
    static std::optional<JsonField> member(const JsonField& object, const std::string& key, bool required) {
        return required ? object.require(key) : object.find(key);
    }

    template <class Value>
    void read(const JsonField& field, std::optional<Value>& value, const FieldInfo& info) {
        read(field, value.emplace(), info);
    }

    template <class Item>
    void read(const JsonField& field, std::vector<Item>& items, const FieldInfo& info) {
        const std::vector<JsonField> fields = field.items();
        if (!fields.empty()) items.clear(); // with no agents, the default one stays
        std::unordered_set<std::string> names, ids;
        for (const JsonField& each : fields) {
            Item item{};
            read(each, item, info);
            if constexpr (NamedList<std::vector<Item>>) {
                if (!names.insert(item.name).second)
                    each.require("name").fail("the name " + excerpt(item.name) + " is used twice");
                vetId(each, item.id, ids);
            }
            items.push_back(std::move(item));
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void read(const JsonField& field, Enum& value, const FieldInfo& info) {
        value = field.choice<Enum>(info.choices);
    }

    static void vetId(const JsonField& field, const std::string& id, std::unordered_set<std::string>& taken);
    void read(const JsonField& field, bool& flag, const FieldInfo& info);
    void read(const JsonField& field, int& number, const FieldInfo& info);
    void read(const JsonField& field, double& number, const FieldInfo& info);
    void read(const JsonField& field, char& key, const FieldInfo& info);
    void read(const JsonField& field, std::string& text, const FieldInfo& info);
    void read(const JsonField& field, Place& place, const FieldInfo& info);
    void read(const JsonField& field, CheckEnd& end, const FieldInfo& info);
    void read(const JsonField& field, PlaceSet& places, const FieldInfo& info);
    void read(const JsonField& field, PropertyValue& value, const FieldInfo& info);
    void read(const JsonField& field, Cell& cell, const FieldInfo& info);
    void read(const JsonField& field, WorldPoint& point, const FieldInfo& info);
    void read(const JsonField& field, Properties& properties, const FieldInfo& info);
    void read(const JsonField& field, OwnPenalties& penalties, const FieldInfo& info);
    void read(const JsonField& field, ColumnMap& columns, const FieldInfo& info);

    Level& level_; ///< as far as it has been read
    const std::string& fileName_;
    Progress progress_;
    std::span<const std::string_view> liftedBarriers_;
    std::optional<ByIdentity<Marker>> markers_; ///< once something has referred to one
    std::size_t placesInSets_ = 0;
};

} // namespace cairn
