#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/ReviewOutput.h"
#include "editor/headless/import/OpenLevel.h"
#include "editor/headless/import/Reimport.h"
#include "editor/headless/import/WallChoices.h"
#include "editor/headless/import/worlds/ImportWorld.h"
#include "engine/authoring/files/AtomicFile.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/Parallel.h"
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
    std::string up;
    std::vector<int> size;
    std::vector<std::string> walls;
    std::vector<std::string> notWalls;
    std::vector<int> shift;
    SourceOptions options;
    bool force = false;
    bool dryRun = false;
    bool json = false;
};

/// A file's ways to read a picture or table replace the remembered ones together. The rest stay unless it gives them.
SourceOptions withRemembered(const SourceOptions& given, const SourceOptions& remembered) {
    const bool saysHowToRead =
        given.reading != SourceOptions::Reading::Auto || given.heightScale || given.shape || given.size;
    SourceOptions options = saysHowToRead ? given : remembered;
    options.level = given.level.empty() ? remembered.level : given.level;
    options.walls = given.walls.empty() ? remembered.walls : given.walls;
    options.up = given.up ? given.up : remembered.up;
    options.offset = given.offset.isNull() ? remembered.offset : given.offset;
    for (const SceneSetting& setting : sceneSettings)
        options.*setting.member = given.*setting.member ? given.*setting.member : remembered.*setting.member;
    return options;
}

/// The flags come before the mapping file, and that before what the level remembers.
Mapping mappingFrom(const ImportFlags& flags, Mapping mapping = {}) {
    if (!flags.mapping.empty()) {
        const SourceOptions remembered = mapping.options;
        mapping = parseMapping(readText(pathFromUtf8(flags.mapping)), flags.mapping);
        mapping.options = withRemembered(mapping.options, remembered);
    }
    SourceOptions& options = mapping.options;
    if (!flags.options.level.empty()) options.level = flags.options.level;
    if (flags.options.heightScale) options.heightScale = flags.options.heightScale;
    for (const SceneSetting& setting : sceneSettings)
        if (flags.options.*setting.member) options.*setting.member = flags.options.*setting.member;
    if (!flags.up.empty()) options.up = flags.up == "z" ? UpAxis::Z : UpAxis::Y;
    if (!flags.reading.empty())
        options.reading =
            flags.reading == "heights" ? SourceOptions::Reading::Heights : SourceOptions::Reading::Terrain;
    if (!flags.shape.empty())
        options.shape = static_cast<Shape>(std::ranges::find(shapeNames, flags.shape) - shapeNames.begin());
    if (!flags.size.empty()) options.size = {flags.size[0], flags.size[1]};
    for (const std::string& name : flags.walls)
        chooseWall(options, name, true);
    for (const std::string& name : flags.notWalls) {
        if (std::ranges::count(flags.walls, lowerCase(name), lowerCase) > 0)
            throw UsageError(excerpt(name) + " is given to both --wall and --not-wall");
        chooseWall(options, name, false);
    }
    return mapping;
}

/// What an import has to say.
struct Findings {
    std::vector<std::string> notes;
    std::string alarm = {};
    std::vector<WallClue> clues = {};
    Review review = {}; ///< of a re-import
};

void printFindings(const Findings& findings, const std::string& prefix = {}) {
    if (!findings.alarm.empty())
        std::cerr << "WARNING: " << prefix << findings.alarm << " (see --wall, --not-wall and --write-mapping)\n";
    for (const std::string& note : findings.notes)
        if (note != findings.alarm) std::cerr << "note: " << prefix << printable(note) << '\n';
}

void writeFindings(JsonWriter& out, Findings findings) {
    writeReview(out, findings.review);
    std::ranges::move(findings.review.notes, std::back_inserter(findings.notes));
    if (!findings.alarm.empty()) out.member("warning", findings.alarm);
    out.list("notes", findings.notes, [&](const std::string& note) { out.value(note); });
    out.key("walls").beginArray();
    for (const WallClue& clue : findings.clues)
        out.beginObject()
            .member("what", clue.what)
            .member("name", clue.name)
            .member("wall", clue.isWall)
            .member("chosen", clue.isChosen)
            .end();
    out.end();
}

ExitStatus saveImported(const Level& level, const Findings& findings, const std::string& output,
                        const ImportFlags& flags) {
    if (!flags.dryRun) saveLevel(level, pathFromUtf8(output));
    printFindings(findings);
    const Grid& grid = level.grid;
    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().member("output", output).member("written", !flags.dryRun);
        writeFindings(out, findings);
        out.end();
    } else {
        printReview(findings.review);
        std::cout << (flags.dryRun ? "would write " : "wrote ") << output << ": " << nameIn(shapeNames, grid.shape)
                  << ", " << grid.width << " x " << grid.height << ", " << counted(level.layers.size(), "layer") << ", "
                  << counted(level.routes.size(), "route") << conflictsSuffix(findings.review.conflicts.size()) << '\n';
    }
    return statusOf(findings.review);
}

ExitStatus reimport(Level level, const std::string& file, const std::string& output, const ImportFlags& flags) {
    refuseToOverwrite(file, output);
    const Mapping remembered = rememberedMapping(level);
    Mapping mapping = mappingFrom(flags, remembered);
    if (mapping != remembered) letWallChoicesWin(mapping, pathFromUtf8(file));
    const LoadedSource source = loadSource(pathFromUtf8(file), mapping.options);
    Findings findings{{}, {}, source.clues};
    const auto shift = flags.shift.empty() ? std::nullopt : std::optional(Cell{flags.shift[0], flags.shift[1]});
    try {
        Level before = level;
        MergeReport merged = reimportLevel(level, source, mapping, findings.notes, {}, shift);
        findings.review = reviewOf(std::move(before), level, std::move(merged));
    } catch (const WhereDidItGrow& question) {
        std::cerr << "cairn: " << question.what() << "; the level is unchanged. Give --shift LEFT,TOP, the cells "
                  << "that were added there: 0,0 if it changed only at its right and bottom\n";
        return No;
    }
    findings.alarm = wallAlarm(source, level);
    return saveImported(level, findings, output, flags);
}

/// What an import would replace. Nothing if it may, and an empty level for a file that is none.
std::optional<Level> levelInTheWay(const ImportFlags& flags) {
    const auto file = pathFromUtf8(flags.output);
    std::error_code error;
    if (flags.force || !is_regular_file(file, error) || file_size(file, error) == 0 ||
        equivalent(file, pathFromUtf8(flags.level), error))
        return std::nullopt;
    try {
        return loadLevel(file);
    } catch (const FileError&) {
        return Level();
    }
}

[[noreturn]] void refuseToReplace(const ImportFlags& flags) {
    throw UsageError(flags.output + ": it is there already, and did not come from " + flags.source +
                     "; choose another name, or replace it with --force");
}

ExitStatus runWorldImport(const ImportFlags& flags) {
    if (!flags.level.empty() || !flags.writeMapping.empty() || !flags.options.level.empty())
        throw UsageError(
            "import: --onto, --level and --write-mapping are for one map or level, not for a folder of them");
    if (flags.output.ends_with(".cairn"))
        throw UsageError(flags.source + ": a world imports into a folder, such as -o levels/");
    const auto levels = importWorld(pathFromUtf8(flags.source), pathFromUtf8(flags.output), mappingFrom(flags), {},
                                    {.dryRun = flags.dryRun});
    for (const WorldLevel& level : levels) {
        printFindings({level.notes, level.alarm}, printable(level.name) + ": ");
        if (!level.error.empty())
            std::cerr << "cairn: " << printable(level.name) << " was left out: " << printable(level.error) << '\n';
        if (!level.error.empty() || flags.json) continue;
        printReview(level.review);
        std::cout << (flags.dryRun          ? "would write "
                      : level.wasReimported ? "updated "
                                            : "wrote ")
                  << pathText(level.file) << conflictsSuffix(level.review.conflicts.size()) << '\n';
    }
    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().member("output", flags.output).key("levels").beginArray();
        for (const WorldLevel& level : levels) {
            out.beginObject().member("name", level.name);
            if (level.error.empty())
                out.member("output", genericPathText(level.file)).member("reimported", level.wasReimported);
            else
                out.member("error", level.error);
            writeFindings(out, {level.notes, level.alarm, level.clues, level.review});
            out.end();
        }
        out.end().end();
    }
    ExitStatus status = Yes;
    for (const WorldLevel& level : levels)
        status = std::max(status, level.error.empty() ? statusOf(level.review) : BadInput);
    return status;
}

bool importsIntoFolder(const ImportFlags& flags) {
    const auto source = pathFromUtf8(flags.source), output = pathFromUtf8(flags.output);
    std::error_code error;
    return isTiledWorld(source) || (!output.empty() && (!output.has_filename() || is_directory(output, error)) &&
                                    kindOf(source, readBytes(source)) == FileKind::Ldtk);
}

ExitStatus runImport(const ImportFlags& flags) {
    const HelperThreads helpers;
    if (flags.output.empty() && flags.writeMapping.empty()) throw UsageError("import: --output is required");
    if (importsIntoFolder(flags)) return runWorldImport(flags);
    const auto file = pathFromUtf8(flags.source);
    Mapping mapping = mappingFrom(flags);
    letWallChoicesWin(mapping, file);
    if (!flags.writeMapping.empty()) {
        refuseToOverwrite(flags.source, flags.writeMapping);
        const LoadedSource source = loadSource(file, mapping.options);
        Mapping full = spelledOut(mapping, source);
        spellOutWalls(full.options, source);
        writeFile(pathFromUtf8(flags.writeMapping), mappingText(full));
        if (flags.output.empty()) return Yes;
    }
    std::string bytes = readBytes(file);
    if (flags.level.empty() && !takesMapping(kindOf(file, bytes))) {
        const OpenedLevel opened = openLevelFrom(std::move(bytes), file);
        if (opened.imported) refuseToOverwrite(flags.source, flags.output);
        if (const auto there = opened.imported ? levelInTheWay(flags) : std::nullopt; there && *there != opened.level)
            refuseToReplace(flags);
        return saveImported(opened.level, {opened.notes}, flags.output, flags);
    }
    refuseToOverwrite(flags.source, flags.output);
    auto there = levelInTheWay(flags);
    if (there && flags.level.empty() && cameFrom(*there, file, mapping.options.level))
        return reimport(std::move(*there), flags.source, flags.output, flags);
    Level level;
    if (!flags.level.empty()) {
        level = loadLevel(pathFromUtf8(flags.level));
        mapping.options.shape = level.grid.shape;
        mapping.options.size = {level.grid.width, level.grid.height};
    }
    const LoadedSource source = readSource({file, bytes, mapping.options});
    if (there) refuseToReplace(flags); // only now, so that what is wrong with the source is said first
    Findings findings{{}, {}, source.clues};
    if (flags.level.empty())
        level = importLevel(source, mapping, findings.notes);
    else
        importOnto(level, source, mapping, findings.notes);
    findings.alarm = wallAlarm(source, level);
    return saveImported(level, findings, flags.output, flags);
}

ExitStatus runReimport(const ImportFlags& flags) {
    const HelperThreads helpers;
    Level level = loadLevel(pathFromUtf8(flags.level));
    if (!level.source)
        throw UsageError(flags.level +
                         ": it was not imported from a Tiled map, an LDtk project, an image, CSV or a 3D scene");
    if (level.source->file.empty())
        throw UsageError(flags.level + ": it was made from a game's scene, so update it from there");
    const std::string file = flags.source.empty() ? level.source->file : flags.source;
    return reimport(std::move(level), file, flags.output.empty() ? flags.level : flags.output, flags);
}

void addReimportFlags(CLI::App& command, ImportFlags& flags) {
    command.add_option("--shift", flags.shift, "The cells added at the source's left and top since the last import")
        ->type_name("LEFT,TOP")
        ->delimiter(',')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(-maxGridSide, maxGridSide));
    command.add_flag("--dry-run", flags.dryRun, "Write nothing; say what would change");
    command.add_flag("--json", flags.json, "Print JSON");
}

void addWallFlags(CLI::App& command, ImportFlags& flags) {
    command
        .add_option("--wall", flags.walls, "A layer, class, property, value or tag that means a wall; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_option("--not-wall", flags.notWalls, "One that does not, though it sounds so; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
}

} // namespace

Action importCommand(CLI::App& command) {
    const auto flags = std::make_shared<ImportFlags>();
    command
        .add_option("SOURCE", flags->source,
                    "A Tiled map or world, an LDtk project, an image, CSV, a 3D scene, a Moving AI .map, or a level")
        ->required();
    command.add_option("-o,--output", flags->output, "The level to write or re-import, or a folder for a whole world")
        ->type_name("LEVEL");
    command.add_option("--level", flags->options.level, "Which level of an LDtk project")->type_name("NAME");
    command.add_option("--mapping", flags->mapping, "What each tile, value or colour means")->type_name("FILE");
    addWallFlags(command, *flags);
    command.add_option("--write-mapping", flags->writeMapping, "Write all that was found as a mapping to edit")
        ->type_name("FILE");
    command.add_option("--as", flags->reading, "How to read an image or CSV")
        ->check(CLI::IsMember({"terrain", "heights"}));
    command
        .add_option("--height-scale", flags->options.heightScale, "The height of white over black; for CSV, a factor")
        ->check(CLI::Range(-30000.0, 30000.0));
    command.add_option("--shape", flags->shape, "The grid for an image, CSV or a 3D scene")
        ->check(CLI::IsMember(std::vector<std::string>(shapeNames.begin(), shapeNames.end())));
    command.add_option("--size", flags->size, "Sample an image or CSV to this many cells")
        ->type_name("W,H")
        ->delimiter(',')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(1, maxGridSide));
    for (const SceneSetting& setting : sceneSettings) {
        const auto refuseNan = [](const std::string& text) {
            return lowerCase(text).find("nan") == std::string::npos ? "" : "it is not a number";
        };
        command.add_option(setting.flag, flags->options.*setting.member, setting.tip)
            ->type_name("N")
            ->check(CLI::Range(setting.lowest, setting.highest))
            ->check(refuseNan);
    }
    command.add_option("--up", flags->up, "The axis of a 3D scene that points to the sky")
        ->transform(CLI::IsMember({"y", "z"}, CLI::ignore_case));
    command.add_option("--onto", flags->level, "Lay the source over this level")->type_name("LEVEL");
    command.add_flag("--force", flags->force, "Replace the level, and lose the work done on it");
    addReimportFlags(command, *flags);
    return [flags] { return runImport(*flags); };
}

Action reimportCommand(CLI::App& command) {
    const auto flags = std::make_shared<ImportFlags>();
    command.add_option("LEVEL", flags->level, "A level that was imported")->required();
    command.add_option("-o,--output", flags->output, "The level to write; by default the same")->type_name("LEVEL");
    command.add_option("--source", flags->source, "Where the source is now, if it has moved")->type_name("FILE");
    command.add_option("--mapping", flags->mapping, "A mapping in place of the remembered one")->type_name("FILE");
    addWallFlags(command, *flags);
    addReimportFlags(command, *flags);
    return [flags] { return runReimport(*flags); };
}

} // namespace cairn::cli
