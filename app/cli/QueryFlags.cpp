#include "app/cli/QueryFlags.h"

#include "app/cli/ConditionsFile.h"

#include <CLI/CLI.hpp>

namespace cairn::cli {

void QueryFlags::declare(CLI::App& command) {
    command.add_option("LEVEL", level, "The level, or a .cairnnav")->required();
    command.add_option("--agent", agent, "Who asks; by default the first agent")->type_name("NAME");
    command.add_option("--block", blocked, "Close a layer, like a door; may be repeated")
        ->type_name("LAYER")
        ->allow_extra_args(false);
    addConditionsFlag(command, conditions);
    command.add_flag("--json", json, "Print JSON");
}

Place QueryFlags::placeOn(const Grid& grid, const std::string& flag, const std::string& text) const {
    const Place place = placeFromFlag(flag, text);
    if (!grid.contains(place.cell()))
        throw UsageError(level + ": " + flag + ": " + cellText(place.cell()) + " is off the map, which is " +
                         std::to_string(grid.width) + " x " + std::to_string(grid.height));
    return place;
}

} // namespace cairn::cli
