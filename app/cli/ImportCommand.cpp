#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "editor/import/OpenLevel.h"
#include "engine/io/Text.h"
#include "engine/levelfile/LevelFile.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct ImportFlags {
    std::string source;
    std::string output;
    bool json = false;
};

ExitStatus runImport(const ImportFlags& flags) {
    const OpenedLevel opened = openLevel(pathFromUtf8(flags.source));
    if (opened.imported) refuseToOverwrite(flags.source, flags.output);
    saveLevel(opened.level, pathFromUtf8(flags.output));
    const Grid& grid = opened.level.grid;
    if (flags.json)
        jsonOutput().beginObject().member("output", flags.output).end();
    else
        std::cout << "wrote " << flags.output << ": " << nameIn(shapeNames, grid.shape) << ", " << grid.width << " x "
                  << grid.height << ", " << counted(opened.level.layers.size(), "layer") << ", "
                  << counted(opened.level.routes.size(), "route") << '\n';
    return Yes;
}

} // namespace

Action importCommand(CLI::App& command) {
    const auto flags = std::make_shared<ImportFlags>();
    command.add_option("SOURCE", flags->source, "A Moving AI .map, or a level")->required();
    command.add_option("-o,--output", flags->output, "The level to write")->required()->type_name("LEVEL");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runImport(*flags); };
}

} // namespace cairn::cli
