#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "editor/headless/import/OpenLevel.h"
#include "editor/headless/import/Reimport.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/AtomicFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct ImportFlags {
    std::string source;
    std::string output;
    std::string level; ///< the one to import onto, or to bring up to date
    std::string mapping;
    std::string writeMapping;
    std::string shape;
    std::string reading;
    std::vector<int> size;
    SourceOptions options;
    bool json = false;
};

/// The flags come before the mapping file, and that before what the level remembers.
Mapping mappingFrom(const ImportFlags& flags, Mapping mapping = {}) {
    if (!flags.mapping.empty()) {
        const SourceOptions remembered = mapping.options;
        mapping = parseMapping(readText(pathFromUtf8(flags.mapping)), flags.mapping);
        if (mapping.options == SourceOptions{}) mapping.options = remembered;
    }
    SourceOptions& options = mapping.options;
    if (!flags.options.level.empty()) options.level = flags.options.level;
    if (flags.options.heightScale) options.heightScale = flags.options.heightScale;
    if (!flags.reading.empty())
        options.reading =
            flags.reading == "heights" ? SourceOptions::Reading::Heights : SourceOptions::Reading::Terrain;
    if (!flags.shape.empty())
        options.shape = static_cast<Shape>(std::ranges::find(shapeNames, flags.shape) - shapeNames.begin());
    if (!flags.size.empty()) options.size = {flags.size[0], flags.size[1]};
    return mapping;
}

ExitStatus saveImported(const OpenedLevel& opened, const std::string& output, bool json) {
    saveLevel(opened.level, pathFromUtf8(output));
    for (const std::string& note : opened.notes)
        std::cerr << "note: " << printable(note) << '\n';
    const Grid& grid = opened.level.grid;
    if (json) {
        JsonWriter out = jsonOutput();
        out.beginObject()
            .member("output", output)
            .list("notes", opened.notes, [&](const std::string& note) { out.value(note); })
            .end();
    } else {
        std::cout << "wrote " << output << ": " << nameIn(shapeNames, grid.shape) << ", " << grid.width << " x "
                  << grid.height << ", " << counted(opened.level.layers.size(), "layer") << ", "
                  << counted(opened.level.routes.size(), "route") << '\n';
    }
    return Yes;
}

ExitStatus runImport(const ImportFlags& flags) {
    if (flags.output.empty() && flags.writeMapping.empty()) throw UsageError("import: --output is required");
    const auto file = pathFromUtf8(flags.source);
    Mapping mapping = mappingFrom(flags);
    if (!flags.writeMapping.empty()) {
        refuseToOverwrite(flags.source, flags.writeMapping);
        writeFile(pathFromUtf8(flags.writeMapping),
                  mappingText(spelledOut(mapping, loadSource(file, mapping.options))));
        if (flags.output.empty()) return Yes;
    }
    OpenedLevel opened{{}, true};
    if (flags.level.empty()) {
        opened = openLevel(file, {}, mapping);
    } else {
        opened.level = loadLevel(pathFromUtf8(flags.level));
        mapping.options.shape = opened.level.grid.shape;
        mapping.options.size = {opened.level.grid.width, opened.level.grid.height};
        importOnto(opened.level, loadSource(file, mapping.options), mapping, opened.notes);
    }
    if (opened.imported) refuseToOverwrite(flags.source, flags.output);
    return saveImported(opened, flags.output, flags.json);
}

ExitStatus runReimport(const ImportFlags& flags) {
    OpenedLevel opened{loadLevel(pathFromUtf8(flags.level))};
    if (!opened.level.source)
        throw UsageError(flags.level + ": it was not imported from a Tiled map, an LDtk project, an image or CSV");
    const std::string source = flags.source.empty() ? opened.level.source->file : flags.source;
    const std::string output = flags.output.empty() ? flags.level : flags.output;
    refuseToOverwrite(source, output);
    const Mapping mapping = mappingFrom(flags, rememberedMapping(opened.level));
    reimportLevel(opened.level, loadSource(pathFromUtf8(source), mapping.options), mapping, opened.notes);
    return saveImported(opened, output, flags.json);
}

} // namespace

Action importCommand(CLI::App& command) {
    const auto flags = std::make_shared<ImportFlags>();
    command
        .add_option("SOURCE", flags->source,
                    "A Tiled map, an LDtk project, an image, CSV, a Moving AI .map, or a level")
        ->required();
    command.add_option("-o,--output", flags->output, "The level to write")->type_name("LEVEL");
    command.add_option("--level", flags->options.level, "Which level of an LDtk project")->type_name("NAME");
    command.add_option("--mapping", flags->mapping, "What each tile, value or colour means")->type_name("FILE");
    command.add_option("--write-mapping", flags->writeMapping, "Write all that was found as a mapping to edit")
        ->type_name("FILE");
    command.add_option("--as", flags->reading, "How to read an image or CSV")
        ->check(CLI::IsMember({"terrain", "heights"}));
    command
        .add_option("--height-scale", flags->options.heightScale, "The height of white over black; for CSV, a factor")
        ->check(CLI::Range(-30000.0, 30000.0));
    command.add_option("--shape", flags->shape, "The grid for an image or CSV")
        ->check(CLI::IsMember(std::vector<std::string>(shapeNames.begin(), shapeNames.end())));
    command.add_option("--size", flags->size, "Sample an image or CSV to this many cells")
        ->type_name("W,H")
        ->delimiter(',')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(1, maxGridSide));
    command.add_option("--onto", flags->level, "Lay the source over this level")->type_name("LEVEL");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runImport(*flags); };
}

Action reimportCommand(CLI::App& command) {
    const auto flags = std::make_shared<ImportFlags>();
    command.add_option("LEVEL", flags->level, "A level that was imported")->required();
    command.add_option("-o,--output", flags->output, "The level to write; by default the same")->type_name("LEVEL");
    command.add_option("--source", flags->source, "Where the source is now, if it has moved")->type_name("FILE");
    command.add_option("--mapping", flags->mapping, "A mapping in place of the remembered one")->type_name("FILE");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runReimport(*flags); };
}

} // namespace cairn::cli
