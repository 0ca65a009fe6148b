#include "engine/authoring/levelfile/FieldReader.h"

#include "engine/authoring/level/ColumnBands.h"
#include "engine/authoring/levelfile/BarrierList.h"
#include "engine/authoring/levelfile/RowText.h"

namespace cairn {

void FieldReader::vetId(const JsonField& field, const std::string& id, std::unordered_set<std::string>& taken) {
    if (id.size() > longestId) field.require("id").fail("an id has at most " + counted(longestId, "byte"));
    if (!id.empty() && !taken.insert(id).second)
        field.require("id").fail("the id " + excerpt(id) + " is used twice; remove one of them");
}

void FieldReader::read(const JsonField& field, bool& flag, const FieldInfo& info) {
    flag = info.choices.empty() ? field.flag() : field.choice<bool>(info.choices);
}

void FieldReader::read(const JsonField& field, int& number, const FieldInfo& info) {
    number = field.whole(static_cast<int>(info.lowest), static_cast<int>(info.highest));
}

void FieldReader::read(const JsonField& field, double& number, const FieldInfo& info) {
    number = field.number(info.lowest, info.highest);
}

void FieldReader::read(const JsonField& field, char& key, const FieldInfo& /*info*/) {
    if (level_.layers.size() == maxLayers) field.fail("a level may have at most 52 layers");
    if (field.text().size() != 1 || layerBit(field.text()[0]) < 0)
        field.fail("a key is one ASCII letter, but found " + excerpt(field.text()));
    key = field.text()[0];
    if (level_.terrainOf(layerMask(key))) field.fail("the key " + excerpt(field.text()) + " is used twice");
}

void FieldReader::read(const JsonField& field, std::string& text, const FieldInfo& info) {
    text = info.role == Role::JsonText ? field.json().dump() : field.text();
    if (info.role == Role::Name && text.empty()) field.fail("a name cannot be empty");
    if (info.role == Role::AgentName && !findNamed(level_.agents, text))
        field.fail("there is no agent named " + excerpt(text));
    if (info.role == Role::LayerName && !text.empty() && !findNamed(level_.layers, text))
        field.fail("there is no layer named " + excerpt(text));
}

void FieldReader::read(const JsonField& field, Place& place, const FieldInfo& /*info*/) {
    const auto parts = field.items();
    if (parts.size() != 2 && parts.size() != 3) field.fail("a place is [x, y] or [x, y, z]");
    place = {parts[0].whole(-farthestPlace, farthestPlace), parts[1].whole(-farthestPlace, farthestPlace)};
    if (parts.size() == 3) place.z = parts[2].whole(-farthestPlace, farthestPlace);
}

void FieldReader::read(const JsonField& field, CheckEnd& end, const FieldInfo& info) {
    if (!field.json().is_object()) return read(field, end.place.emplace(), info);
    const JsonField marker = field.require("marker");
    if (!markers_) {
        giveIds(level_);
        markers_.emplace(level_.markers);
    }
    if (!markers_->find(marker.text())) marker.fail("there is no marker with the id " + excerpt(marker.text()));
    end = CheckEnd::atMarker(marker.text());
}

void FieldReader::read(const JsonField& field, PlaceSet& places, const FieldInfo& info) {
    std::vector<PlaceRun> runs;
    for (const JsonField& item : field.items()) {
        PlaceRun& run = runs.emplace_back();
        const bool several = item.json().is_object();
        read(several ? item.require("at") : item, run.first, info);
        if (several)
            run.count =
                item.require("count").whole(1, std::min(maxGridSide, farthestPlace - std::max(0, run.first.x) + 1));
        placesInSets_ += run.count;
        if (placesInSets_ > mostPlacesInSets)
            item.fail("a level's areas and prefab copies may cover at most " + counted(mostPlacesInSets, "cell") +
                      " in all");
    }
    places = PlaceSet(std::move(runs));
}

void FieldReader::read(const JsonField& field, Cell& cell, const FieldInfo& info) {
    Place place;
    read(field, place, info);
    cell = place.cell();
}

void FieldReader::read(const JsonField& field, WorldPoint& point, const FieldInfo& info) {
    const auto parts = field.items();
    if (parts.size() != 3) field.fail("an origin is [x, y, z]");
    const auto part = [&](std::size_t index) { return parts[index].number(info.lowest, info.highest); };
    point = {part(0), part(1), part(2)};
}

void FieldReader::read(const JsonField& field, PropertyValue& value, const FieldInfo& /*info*/) {
    const nlohmann::json& json = field.json();
    if (!json.is_primitive() || json.is_null()) field.fail("a property is a text, a number, true or false");
    const bool whole =
        json.is_number_unsigned() ? std::in_range<std::int64_t>(json.get<std::uint64_t>()) : json.is_number_integer();
    value = json.is_string()    ? PropertyValue(field.text())
            : json.is_boolean() ? PropertyValue(field.flag())
            : whole             ? PropertyValue(json.get<std::int64_t>())
                                : PropertyValue(json.get<double>());
}

void FieldReader::read(const JsonField& field, Properties& properties, const FieldInfo& info) {
    for (const auto& [name, value] : field.members())
        read(value, properties[name], info);
}

void FieldReader::read(const JsonField& field, OwnPenalties& penalties, const FieldInfo& info) {
    for (const auto& [name, value] : field.members()) {
        if (!findNamed(level_.layers, name)) value.fail("there is no layer named " + excerpt(name));
        if (value.json().is_string() && value.text() != "blocked")
            value.fail("expected a penalty or \"blocked\", but found " + excerpt(value.text()));
        penalties[name] =
            value.json().is_string() ? std::nullopt : std::optional(value.number(info.lowest, info.highest));
    }
}

void FieldReader::read(const JsonField& field, ColumnMap& columns, const FieldInfo& info) {
    if (info.role == Role::Barriers) {
        std::vector<std::string_view> texts;
        for (const JsonField& item : field.items())
            texts.emplace_back(item.text());
        readBarriers(texts.empty() ? liftedBarriers_ : texts, level_, fileName_);
        return;
    }
    const Grid& grid = level_.grid;
    if (field.json().is_array() && std::ssize(field.json()) != grid.height)
        field.fail("there are " + counted(field.json().size(), "row") + ", but the grid is " +
                   std::to_string(grid.height) + " high");
    const LayerMask known = level_.allLayers();
    const auto rows = field.items();
    columns = columnsFromBands(grid.chunks(), progress_,
                               [&](const WorkPart& /*part*/, CellRect band, ColumnMapBuilder& builder) {
                                   for (int y = band.top; y < band.bottom; ++y) {
                                       try {
                                           parseRow(rows[y].text(), grid.width, known, builder);
                                       } catch (const RowError& error) {
                                           throw FileError(fileName_, "row y = " + std::to_string(y), error.what());
                                       }
                                   }
                               });
}

} // namespace cairn
