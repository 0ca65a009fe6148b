#include "editor/headless/import/tiled/Meaning.h"

#include "editor/headless/import/SourceKeys.h"
#include "engine/runtime/support/Text.h"

#include <nlohmann/json.hpp>

namespace cairn::tiled {
namespace {

std::string writtenValue(const PropertyValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
    if (const auto* number = std::get_if<double>(&value)) return numberText(*number);
    return lowerCase(trimmed(std::get<std::string>(value)));
}

std::optional<double> numberWithin(const std::string& text, double lowest, double highest) {
    bool ok = false;
    const double number = QByteArray::fromStdString(text).replace(',', '.').toDouble(&ok);
    return ok && number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
}

bool isOneOf(std::string_view word, std::string_view words) {
    return std::ranges::count(splitWords(words), word) > 0;
}

} // namespace

void Meanings::readName(Meaning& meaning, std::string_view what, const std::string& name) {
    const auto wall = names_.ofName(what, name);
    if (wall) meaning.wall = wall;
    if (wall == true) meaning.cause = {name};
}

void Meanings::leaveOut(const Element& owner, const std::string& name, const std::string& value,
                        const std::string& wanted) {
    addNote(*source_, printable(owner.file) + ": " + owner.place + ": the property " + excerpt(name) +
                          " was left out, as " + excerpt(value) + " is not " + wanted + ".");
}

/// `collides: ["arrows"]` says whom a tile stops, and that need not be anybody who walks.
bool Meanings::listsWalkers(const std::string& name, const std::string& list) {
    bool anyWalker = false;
    for (const nlohmann::json& entry : nlohmann::json::parse(list, nullptr, false)) {
        if (!entry.is_primitive()) continue;
        const std::string item = entry.is_string() ? entry.get<std::string>() : entry.dump();
        // An item such as "walls" tells what the object bumps into.
        if (names_.isAboutWalls(item) && !names_.isChosen(item)) continue;
        const bool walks = isOneOf(item, "all true player players hero actor actors character characters unit units");
        anyWalker = names_.ofName(name + " item", item, walks) == true || anyWalker;
    }
    return anyWalker;
}

std::optional<bool> Meanings::readWall(Meaning& meaning, const std::string& name, const PropertyValue& value,
                                       const Element& owner) {
    const std::string text = writtenValue(value);
    // Some games look only for the property, and give it no value.
    std::optional<bool> flag = text.empty() ? true : flagIn(text);
    if (!std::holds_alternative<bool>(value) && !isOneOf(text, "true false yes no")) {
        if (!flag && isOneOf(lowerCase(name), "type kind class tag category")) {
            const std::optional<bool> wall = names_.ofName("value", text);
            if (wall == true) meaning.cause = {text, WallCause::By::Mark};
            return wall;
        }
        if (!names_.isAboutWalls(name)) {
            if (text.empty()) names_.ofFlag(name, true); // so that it is offered
            return std::nullopt;
        }
        if (isOneOf(text, "all full none")) flag = text != "none";
        if (text.starts_with('[') && listsWalkers(name, text)) flag = true;
    }
    if (!flag) {
        leaveOut(owner, name, text, text.starts_with('[') ? "a list of those who walk" : "true or false");
        return std::nullopt;
    }
    const std::optional<bool> wall = names_.ofFlag(name, *flag);
    if (!wall) return wall;
    const auto [sides, bothWays] = sidesShutBy(name, true);
    if (sides == 0) {
        meaning.isMarkedOpen = meaning.isMarkedOpen || (*flag && !*wall);
        if (*wall) meaning.cause = {name, WallCause::By::Mark};
        return wall;
    }
    if (*wall && std::has_single_bit(sides))
        (bothWays ? meaning.shutBoth : meaning.shutIn) |= sides;
    else if (*wall)
        addNote(*source_, cornerNote(name));
    return std::nullopt;
}

void Meanings::readProperties(Meaning& meaning, const Properties& properties, const Element& owner) {
    std::optional<bool> saysWall;
    for (const auto& [name, value] : properties) {
        if (isPendingReference(value)) continue;
        const std::string lower = lowerCase(name);
        if (lower == "penalty" || lower == "cost") {
            const auto penalty = numberWithin(writtenValue(value), lowestPenalty, highestPenalty);
            if (!penalty)
                leaveOut(owner, name, writtenValue(value),
                         "a number from " + numberText(lowestPenalty) + " to " + numberText(highestPenalty));
            meaning.penalty = penalty.value_or(meaning.penalty);
        } else if (lower == "height") {
            if (const auto height = numberWithin(writtenValue(value), -maxHeight, maxHeight))
                meaning.height = static_cast<int>(std::lround(*height));
            else
                leaveOut(owner, name, writtenValue(value), "a number within " + std::to_string(maxHeight) + " of 0");
        } else if (isOneOf(lower, "enter_from enterfrom exit_from exitfrom")) {
            if (names_.ofName("property", name, true) == false) continue;
            // These list the sides that stay open.
            const unsigned shut = 15 & ~sidesNamed(writtenValue(value));
            (lower.starts_with("enter") ? meaning.shutIn : meaning.shutOut) = shut;
            if (meaning.shutIn != 15) continue;
            saysWall = true;
            meaning.cause = {name, WallCause::By::Mark};
        } else if (const auto wall = readWall(meaning, name, value, owner)) {
            saysWall = *wall || saysWall.value_or(false);
        }
    }
    if (saysWall) meaning.wall = saysWall;
}

Meaning Meanings::ofLayer(const Element& layer, Meaning ofGroup) {
    const std::string name = layer.text("name");
    if (ofGroup.blocked() && isDecoration(name)) ofGroup.wall.reset();
    readName(ofGroup, layer.tag == "group" ? "group" : layer.tag == "layer" ? "tile layer" : "object layer", name);
    readName(ofGroup, "class", layer.text("class"));
    readProperties(ofGroup, classes_.propertiesOf(layer), layer);
    ofGroup.cause.by = WallCause::By::Layer;
    return ofGroup;
}

Meaning Meanings::ofTile(const Tile& tile, const Meaning& ofLayer) {
    Meaning meaning = ofLayer;
    if (const Element* set = tile.set->element) readProperties(meaning, classes_.propertiesOf(*set), *set);
    bool anyWall = false;
    for (const Element* colour : tile.terrains) {
        readName(meaning, "terrain", colour->text("name"));
        readName(meaning, "class", colour->text("class"));
        readProperties(meaning, classes_.propertiesOf(*colour), *colour);
        anyWall = anyWall || meaning.blocked();
    }
    if (anyWall) meaning.wall = true;
    if (const unsigned side = sidesShutBy(tile.className(), false).sides; side == 0)
        readName(meaning, "class", tile.className());
    else if (names_.ofName("class", tile.className()) == true)
        meaning.shutIn |= side;
    for (const Element* element : tile.elements)
        readProperties(meaning, classes_.propertiesOf(*element), *element);
    // A tile that shuts some of its sides says which part of it is the wall.
    if (ofLayer.blocked() && meaning.shutsSides() && meaning.shutIn != 15) meaning.wall.reset();
    return meaning;
}

std::uint32_t Meanings::addValue(SourceValue value, std::string terrain, const Meaning& meaning, bool needsOwnName) {
    // Values that share a name but not a meaning need terrain layers of their own.
    if (const auto namesake = terrains_.find(terrain); namesake != terrains_.end()) {
        const Layer& other = source_->layers[namesake->second];
        needsOwnName = needsOwnName || other.blocked != meaning.blocked() || other.penalty != meaning.penalty;
    }
    if (needsOwnName)
        terrain += meaning.blocked()      ? " (blocked)"
                   : meaning.penalty == 0 ? " (open)"
                                          : " (penalty " + numberText(meaning.penalty) + ")";
    if (terrains_.emplace(terrain, source_->layers.size()).second)
        source_->layers.push_back({'a', terrain, meaning.penalty, meaning.blocked()});
    value.rule = {terrain, meaning.height};
    value.cause = meaning.cause;
    source_->values.push_back(std::move(value));
    return static_cast<std::uint32_t>(source_->values.size());
}

std::uint32_t Meanings::addTileValue(const Tile& tile, const std::string& layerName, const Meaning& ofLayer,
                                     const Meaning& own) {
    const std::string label = tile.className();
    const bool differs = own.blocked() != ofLayer.blocked() || own.penalty != ofLayer.penalty;
    return addValue({layerName + "/" + tile.set->name + ":" + std::to_string(tile.id), label, layerName},
                    label.empty() ? layerName : label, own, label.empty() && differs);
}

std::uint32_t Meanings::wallValue(const std::string& group, const std::string& label, const WallCause& cause) {
    const auto [entry, isNew] = wallValues_.try_emplace({group, label});
    if (isNew)
        entry->second = addValue({group + "/shapes" + (label.empty() ? "" : ":" + label), label, group}, group,
                                 {.wall = true, .cause = cause}, false);
    return entry->second;
}

} // namespace cairn::tiled
