#include "app/cli/FrameFlags.h"

#include "engine/authoring/export/EngineGrid.h"
#include "engine/runtime/support/Text.h"

#include <QByteArray>

#include <CLI/CLI.hpp>

namespace cairn::cli {
namespace {

std::optional<double> numberWithin(std::string_view text, double lowest, double highest) {
    bool isNumber = false;
    const double number = QByteArray(text.data(), std::ssize(text)).toDouble(&isNumber);
    return isNumber && number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
}

double scaleFromFlag(const std::string& text) {
    if (const auto scale = numberWithin(text, smallestWorldScale, largestWorldScale)) return *scale;
    throw UsageError("--scale: expected a number from 0.0001 to 1000000, but found " + excerpt(text));
}

WorldPoint originFromFlag(const std::string& text) {
    if (const std::vector<double> parts = coordinatesIn(text); parts.size() == 3) return {parts[0], parts[1], parts[2]};
    throw UsageError("--origin: expected X,Y,Z, each from -1e9 to 1e9, but found " + excerpt(text));
}

} // namespace

std::vector<double> coordinatesIn(const std::string& text) {
    std::vector<double> parts;
    for (const std::string_view word : splitWords(text, ","))
        if (const auto part = numberWithin(word, -farthestWorldOrigin, farthestWorldOrigin)) parts.push_back(*part);
    if (std::ranges::count(text, ',') + 1 != std::ssize(parts)) parts.clear();
    return parts;
}

void FrameFlags::addTo(CLI::App& command) {
    command.add_option("--axes", axes, "Whose axes the world positions have")
        ->check(CLI::IsMember(std::vector<std::string>(axesNames.begin(), axesNames.end())));
    command.add_option("--scale", scale, "Multiplies the cell size and the height unit")->type_name("N");
    command.add_option("--origin", origin, "Where cell 0,0, or pixel 0,0, lies in the world")->type_name("X,Y,Z");
    command.add_flag("--align", align, "Move the origin by under a cell, onto the engine's own grid");
}

void FrameFlags::applyTo(Level& level) const {
    WorldFrame& frame = level.exportOptions.world;
    if (!axes.empty()) {
        const auto chosen = static_cast<Axes>(std::ranges::find(axesNames, axes) - axesNames.begin());
        // A scale and an origin that were saved for other axes would take the level off its art.
        if (chosen != frame.axes && level.pixelsFor(chosen)) frame = {};
        frame.axes = chosen;
    }
    if (scale) frame.scale = scaleFromFlag(*scale);
    if (origin) frame.origin = originFromFlag(*origin);
    if (align) frame.origin = originOnEngineGrid(level);
}

} // namespace cairn::cli
