#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "editor/headless/import/OpenLevel.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct ResizeFlags {
    std::string level;
    std::string output;
    Margins margins;
    bool json = false;
};

ExitStatus runResize(const ResizeFlags& flags) {
    OpenedLevel opened = openLevel(pathFromUtf8(flags.level));
    if (opened.imported) refuseToOverwrite(flags.level, flags.output);
    try {
        resizeLevel(opened.level, flags.margins);
    } catch (const std::invalid_argument& error) {
        throw UsageError(flags.level + ": " + error.what());
    }
    saveLevel(opened.level, pathFromUtf8(flags.output));
    const Grid& grid = opened.level.grid;
    const std::string shape(nameIn(shapeNames, grid.shape));
    const std::size_t offMap = placesOffMap(opened.level);
    if (flags.json)
        jsonOutput()
            .beginObject()
            .member("output", flags.output)
            .member("shape", shape)
            .member("width", grid.width)
            .member("height", grid.height)
            .member("placesOffMap", offMap)
            .end();
    else
        std::cout << "wrote " << flags.output << ": " << shape << ", " << grid.width << " x " << grid.height
                  << (offMap > 0 ? ", with " + counted(offMap, "place") + " off the map" : "") << '\n';
    return Yes;
}

} // namespace

Action resizeCommand(CLI::App& command) {
    const auto flags = std::make_shared<ResizeFlags>();
    command.add_option("LEVEL", flags->level, "The level to read")->required();
    const auto addSide = [&](const std::string& side, int& cells) {
        command.add_option("--" + side, cells, "Empty cells to add at the " + side + "; below 0 crops")
            ->check(CLI::Range(-maxGridSide, maxGridSide))
            ->type_name("N");
    };
    addSide("left", flags->margins.left);
    addSide("top", flags->margins.top);
    addSide("right", flags->margins.right);
    addSide("bottom", flags->margins.bottom);
    command.add_option("-o,--output", flags->output, "The level to write")->required()->type_name("LEVEL");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runResize(*flags); };
}

} // namespace cairn::cli
