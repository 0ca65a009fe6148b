#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/authoring/levelfile/BarrierList.h"
#include "engine/authoring/levelfile/RowText.h"
#include "engine/runtime/support/JsonWriter.h"
#include "engine/runtime/support/PropertyText.h"

namespace cairn {

/// Writes a level, or any part of one, as its descriptions say. Defaults are left out, which keeps files short and
/// their diffs quiet.
class FieldWriter {
public:
    enum class Scope : std::uint8_t { Everything, WhatExportsDependOn };

    explicit FieldWriter(JsonWriter& out, Scope scope = Scope::Everything, Progress progress = {})
        : out_(out), scope_(scope), progress_(std::move(progress)) {}

    template <class Value>
    static bool isUsual(const Value& value, const Value& usually, const FieldInfo& /*info*/) {
        return value == usually;
    }
    static bool isUsual(const ColumnMap& columns, const ColumnMap& /*usually*/, const FieldInfo& info) {
        return info.role == Role::Barriers && !columns.hasBarriers();
    }

    /// Into an object that is open.
    template <Described Item>
    void members(const Item& item) {
        static const Item usual{};
        std::string_view open;
        forEachField(
            [&]<class Value>(const FieldInfo& info, const Value& value, const Value& usually) {
                if (info.editorOnly && scope_ != Scope::Everything) return;
                if (info.presence == Presence::UnlessDefault && isUsual(value, usually, info)) return;
                if (info.section != open && !open.empty()) out_.end();
                if (info.section != std::exchange(open, info.section) && !open.empty()) out_.key(open).beginObject();
                if constexpr (std::same_as<Value, UnknownKeys>) {
                    for (const auto& [key, json] : value)
                        out_.key(key).raw(json);
                } else if (info.role == Role::Barriers) {
                    if constexpr (std::same_as<Item, Level>) writeBarriers(out_.key(info.key), item, progress_);
                } else {
                    out_.key(info.key);
                    write(value, info);
                }
            },
            item, usual);
        if (!open.empty()) out_.end();
    }

    template <class Value>
    void write(const Value& value, const FieldInfo& info) {
        using enum JsonWriter::Layout;
        if constexpr (Described<Value>) {
            // A record with a base has one very long line, which should not take the others into a diff.
            out_.beginObject(std::same_as<Value, SourceRecord> || std::same_as<Value, SyncRecord> ? Lines : Spaced);
            members(value);
            out_.end();
        } else if constexpr (isList<Value>) {
            out_.beginArray(Described<typename Value::value_type> || info.role == Role::FileName ? Lines : Spaced);
            for (const auto& item : value)
                write(item, info);
            out_.end();
        } else if constexpr (isOptional<Value>) {
            value ? write(*value, info) : void(out_.raw("null"));
        } else if constexpr (std::is_enum_v<Value> || std::same_as<Value, bool>) {
            info.choices.empty() ? out_.value(value != Value{}) : out_.value(info.choices[static_cast<int>(value)]);
        } else {
            out_.value(value);
        }
    }

    void write(const std::string& text, const FieldInfo& info) {
        info.role == Role::JsonText ? out_.raw(text) : out_.value(text);
    }
    void write(char key, const FieldInfo& /*info*/) { out_.value(std::string_view(&key, 1)); }
    void write(Cell cell, const FieldInfo& info) { write(Place{cell.x, cell.y}, info); }

    void write(const Place& place, const FieldInfo& /*info*/) {
        out_.beginArray().value(place.x).value(place.y);
        if (place.z) out_.value(*place.z);
        out_.end();
    }

    void write(const CheckEnd& end, const FieldInfo& info) {
        end.place ? write(*end.place, info) : void(out_.beginObject().member("marker", end.marker).end());
    }

    void write(const PlaceSet& places, const FieldInfo& info) {
        out_.beginArray();
        for (const PlaceRun& run : places.runs()) {
            if (run.count > 1) out_.beginObject().key("at");
            write(run.first, info);
            if (run.count > 1) out_.member("count", run.count).end();
        }
        out_.end();
    }

    void write(const PropertyValue& value, const FieldInfo& /*info*/) { out_.raw(propertyJson(value)); }

    void write(const WorldPoint& point, const FieldInfo& /*info*/) {
        out_.beginArray().value(point.x).value(point.y).value(point.z).end();
    }

    template <class Entry>
    void write(const std::map<std::string, Entry>& entries, const FieldInfo& /*info*/) {
        out_.beginObject();
        for (const auto& [name, entry] : entries)
            out_.key(name).raw(entryJson(entry));
        out_.end();
    }

    void write(const ColumnMap& columns, const FieldInfo& /*info*/) {
        out_.beginArray(JsonWriter::Layout::Lines);
        for (const std::string& row : rowTexts(columns, progress_))
            out_.value(row);
        out_.end();
    }

    // One entry of `Properties`, `OwnPenalties` or `UnknownKeys`.
    static std::string entryJson(const PropertyValue& value) { return propertyJson(value); }
    static std::string entryJson(const std::optional<double>& own) { return own ? numberText(*own) : "\"blocked\""; }
    static std::string entryJson(const std::string& json) { return json; }

private:
    JsonWriter& out_;
    Scope scope_;
    Progress progress_;
};

/// Any part of a level, as its file would spell it.
template <class Value>
std::string jsonOf(const Value& value, const FieldInfo& info = {}) {
    std::string text;
    JsonWriter out([&](std::string_view piece) { text += piece; });
    FieldWriter(out.beginArray()).write(value, info);
    out.end();
    return text.substr(1, text.rfind(']') - 1);
}

} // namespace cairn
