#pragma once

#include "app/cli/Command.h"
#include "engine/authoring/level/Level.h"

namespace cairn::cli {

/// `--axes`, `--scale`, `--origin` and `--align`, which come before what is saved with a level.
struct FrameFlags {
    std::string axes;
    std::optional<std::string> scale;
    std::optional<std::string> origin;
    bool align = false;

    /// They must outlive the command.
    void addTo(CLI::App& command);
    bool any() const { return !axes.empty() || scale || origin || align; }
    /// Throws `UsageError`.
    void applyTo(Level& level) const;
};

/// Numbers between commas, each from -1e9 to 1e9. Empty for any other text.
std::vector<double> coordinatesIn(const std::string& text);

} // namespace cairn::cli
