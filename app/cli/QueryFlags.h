#pragma once

#include "app/cli/Command.h"
#include "engine/runtime/graph/OpenGraph.h"

namespace cairn::cli {

/// The flags that `field` and `sight` share.
struct QueryFlags {
    std::string level;
    std::string agent;
    std::vector<std::string> blocked;
    std::string conditions;
    bool json = false;

    void declare(CLI::App& command);
    /// Throws `UsageError`, which names the flag, unless the text is a place on the map.
    Place placeOn(const Grid& grid, const std::string& flag, const std::string& text) const;
};

} // namespace cairn::cli
