#include "engine/authoring/api/Arguments.h"

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

std::size_t countReplacementCharacters(std::string_view text) {
    constexpr std::string_view replacement = "\xEF\xBF\xBD";
    std::size_t count = 0;
    for (auto at = text.find(replacement); at != std::string_view::npos; at = text.find(replacement, at + 1))
        ++count;
    return count;
}

} // namespace

void ArgumentCheck::fail(const std::string& cause) const {
    throw std::invalid_argument(std::string("LevelBuilder::") + call_ + ": " + cause);
}

void ArgumentCheck::number(std::string_view what, double value, double lowest, double highest) const {
    if (value >= lowest && value <= highest) return;
    fail(std::string(what) + " must be from " + numberText(lowest) + " to " + numberText(highest) + ", but is " +
         numberText(value));
}

void ArgumentCheck::text(const std::string& what, const std::string& value) const {
    // Saving would replace the bad bytes, which could make two names one.
    if (countReplacementCharacters(jsonString(value)) != countReplacementCharacters(value))
        fail(what + " " + excerpt(value) + " is not UTF-8");
}

void ArgumentCheck::name(const std::string& value) const {
    if (value.empty()) fail("a name cannot be empty");
    text("the name", value);
}

void ArgumentCheck::field(const std::string& value, const FieldInfo& info) const {
    if (info.role == Role::Name)
        name(value);
    else if (info.role == Role::AgentName && !value.empty())
        agent(value);
    else if (info.role == Role::LayerName && !value.empty())
        layer(value);
    else
        text(std::string("the ") + info.key, value);
}

void ArgumentCheck::field(const std::optional<std::vector<std::string>>& agents, const FieldInfo& /*info*/) const {
    if (!agents) return;
    for (const std::string& agentName : *agents)
        agent(agentName);
}

void ArgumentCheck::properties(const Properties& values) const {
    for (const auto& [property, value] : values) {
        name(property);
        if (const auto* words = std::get_if<std::string>(&value)) text("the value", *words);
        if (const auto* real = std::get_if<double>(&value); real && !std::isfinite(*real))
            fail("the property " + excerpt(property) + " is not a finite number");
    }
}

void ArgumentCheck::place(const Place& value) const {
    for (const int part : {value.x, value.y, value.z.value_or(0)})
        number("each part of a place", part, -farthestPlace, farthestPlace);
}

void ArgumentCheck::onMap(Cell cell) const {
    const Grid& grid = level_->grid;
    if (!grid.contains(cell))
        fail(cellText(cell) + " is off the map of " + std::to_string(grid.width) + " by " +
             std::to_string(grid.height) + " cells");
}

void ArgumentCheck::agent(const std::string& agentName) const {
    if (!findNamed(level_->agents, agentName)) fail("there is no agent named " + excerpt(agentName));
}

LayerMask ArgumentCheck::layer(const std::string& layerName) const {
    const Layer* found = findNamed(level_->layers, layerName);
    if (!found) fail("there is no layer named " + excerpt(layerName));
    return layerMask(found->key);
}

int ArgumentCheck::side(Cell cell, Cell towards) const {
    place({towards.x, towards.y});
    const int found = level_->grid.sideTowards(cell, towards);
    if (found < 0) fail(cellText(cell) + " and " + cellText(towards) + " do not share a side");
    return found;
}

Barrier ArgumentCheck::barrier(Cell cell, const SideBarrier& given) const {
    return {side(cell, given.towards), layerKey(std::countr_zero(layer(given.layer))), given.oneWay};
}

Column ArgumentCheck::column(Cell cell, const std::vector<SolidSpan>& spans) const {
    onMap(cell);
    number("the count of spans", static_cast<double>(spans.size()), 0, maxFloors);
    Column packed;
    for (const SolidSpan& span : spans) {
        for (const int height : {span.bottom.value_or(0), span.top})
            number("a height", height, -maxHeight, maxHeight);
        packed.emplace_back(span.bottom ? clampedHeight(*span.bottom) : bedrock, clampedHeight(span.top));
        for (const std::string& layerName : span.layers)
            packed.back().layers |= layer(layerName);
        for (const SideBarrier& given : span.barriers)
            packed.back().barriers = packed.back().barriers.with(barrier(cell, given));
    }
    if (!isWellFormed(packed))
        fail("at " + cellText(cell) +
             ", spans must go lowest first, with air between them and each bottom below its top; only the lowest may "
             "omit its bottom");
    return packed;
}

} // namespace cairn
