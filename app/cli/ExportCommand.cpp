#include "app/cli/CheckOutput.h"
#include "app/cli/Command.h"
#include "app/cli/FrameFlags.h"
#include "app/cli/LevelBatch.h"
#include "app/cli/Output.h"
#include "editor/headless/export/ExportFormats.h"
#include "editor/headless/export/ExportTarget.h"
#include "editor/headless/export/Freshness.h"
#include "editor/headless/export/Loaders.h"
#include "editor/headless/report/ReportText.h"
#include "engine/authoring/export/CostMap.h"
#include "engine/authoring/export/Export.h"
#include "engine/authoring/project/Drift.h"
#include "engine/authoring/project/ExportPlan.h"
#include "engine/authoring/project/ProjectFile.h"
#include "engine/runtime/support/Parallel.h"
#include "engine/runtime/support/Text.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct ExportFlags {
    std::string level;
    std::string output;
    std::vector<std::string> agents;
    FrameFlags frame;
    std::string loader;
    std::string format;
    bool check = false;
    bool force = false;
    bool json = false;
    bool inProject = false; ///< `level` is one of several
};

JsonWriter& beginExportJson(JsonWriter& out, const std::string& output, const ExportFlags& flags) {
    out.beginObject();
    if (flags.inProject) out.member("file", flags.level);
    return out.member("output", output);
}

/// The flags come before what is saved with the level.
LevelPtr withFlags(Level level, const ExportFlags& flags) {
    if (!flags.agents.empty()) {
        for (Agent& agent : level.agents)
            agent.exported = false;
        for (const std::string& name : flags.agents)
            level.agents[level.agentIndex(agentNamed(level, name, flags.level).name)].exported = true;
    }
    flags.frame.applyTo(level);
    return std::make_shared<const Level>(std::move(level));
}

std::string outputOf(const Level& level, const ExportFlags& flags) {
    if (!flags.output.empty()) {
        refuseToOverwrite(flags.level, flags.output);
        if (isInputOf(level, {}, pathFromUtf8(flags.output)))
            throw UsageError(flags.output +
                             ": this is the level's source or backdrop; choose another name for the output");
        return flags.output;
    }
    if (level.exportOptions.file.empty())
        throw UsageError(flags.level + ": the level names no file to export to, so --output is required");
    if (flags.check) return printable(level.exportOptions.file);
    return pathText(savedExportTarget(level, pathFromUtf8(flags.level)));
}

void refuseMisfits(const Level& level, const ExportFormat& format, const ExportFlags& flags) {
    if (!flags.loader.empty() && !format.hasLoaders()) throw UsageError("--loader: the loaders read only a .json");
    if (format.kind == ExportKind::Costs && flags.agents.size() > 1)
        throw UsageError("--agent: a " + std::string(format.ending) + " holds the costs of one agent");
    if (const std::string why = whyNotExportable(level, format.kind); !why.empty())
        throw UsageError(flags.level + ": " + why);
}

ExitStatus checkExport(const LevelPtr& level, const std::string& output, const ExportFlags& flags) {
    const auto [freshness, reason] = judgeExport(level, pathFromUtf8(output));
    const std::string_view status = nameIn(freshnessNames, freshness);
    if (flags.json) {
        JsonWriter out = jsonOutput();
        beginExportJson(out, output, flags).member("status", status).member("reason", reason).end();
    }
    if (freshness == Freshness::Damaged) {
        std::cerr << "cairn: " << reason << '\n';
        return BadInput;
    }
    if (!flags.json && freshness == Freshness::Current)
        std::cout << status << ": " << output << '\n';
    else if (!flags.json)
        std::cout << status << ": " << reason << "\nto fix it, run this command again without --check\n";
    return freshness == Freshness::Current ? Yes : No;
}

std::string contentsOf(const Level& level, ExportKind kind) {
    const std::string size = std::to_string(level.grid.width) + " x " + std::to_string(level.grid.height);
    if (kind == ExportKind::Costs) return size + " costs for " + excerpt(costedAgent(level).name);
    if (kind == ExportKind::Mesh)
        return size + " cells, with the axes of " + std::string(nameIn(axesNames, level.exportOptions.world.axes));
    const auto isExported = [&](const Route& route) { return level.agents[level.agentIndex(route.agent)].exported; };
    return counted(std::ranges::count_if(level.agents, &Agent::exported), "agent") + ", " +
           counted(std::ranges::count_if(level.routes, isExported), "route");
}

LoaderCopy bringLoader(const ExportFlags& flags, const std::filesystem::path& exported) {
    const Loader& loader = *std::ranges::find(loaders, flags.loader, &Loader::id);
    const LoaderCopy copy = copyLoader(loader, exported);
    const std::string name = pathText(loader.beside(exported));
    if (copy == LoaderCopy::Kept)
        std::cerr << "note: " << name << " differs from Cairn's loader, and is kept; remove it to get a fresh copy\n";
    if (copy == LoaderCopy::Copied && !flags.json) std::cout << "wrote " << name << '\n';
    return copy;
}

ExitStatus exportLevel(const LevelPtr& level, const std::string& output, const ExportFlags& flags) {
    const std::filesystem::path file = pathFromUtf8(output);
    const ExportFormat& format = exportFormatOf(file);
    refuseMisfits(*level, format, flags);
    if (flags.check) return checkExport(level, output, flags);
    std::error_code ignored; // the export says why it cannot write
    if (flags.inProject) create_directories(file.parent_path(), ignored);

    ExportJob job{level, file, exportFormats(), flags.force};
    const bool written = job.run();
    printProblems(std::cerr, *job.report, Severity::Error);
    std::optional<LoaderCopy> copy;
    if (written) {
        if (const std::string lost = leftOutOfCostMap(*level); format.kind == ExportKind::Costs && !lost.empty())
            std::cerr << "note: " << lost << '\n';
        if (!flags.json) std::cout << "wrote " << output << ": " << contentsOf(*level, format.kind) << '\n';
        if (!flags.loader.empty()) copy = bringLoader(flags, file);
    } else {
        std::cerr << "cairn: " << flags.level << ": nothing was exported; fix the errors, or use --force\n";
    }
    if (flags.json) {
        JsonWriter out = jsonOutput();
        beginExportJson(out, output, flags).member("written", written);
        if (copy) out.member("loader", nameIn(loaderCopyNames, *copy));
        out.end();
    }
    return written ? Yes : No;
}

ExitStatus exportProjectLevel(const LevelSource& source, ExportFlags flags, ExportClaims& claims) {
    const Project& project = *source.projects.front();
    const std::filesystem::path file = pathFromUtf8(source.file);
    Level level = *readLevel(source.file);
    if (!driftOf(level, project).empty())
        std::cerr << "note: " << plainText(source.file) << " differs from the project; `cairn sync` updates it\n";
    level.exportOptions.file = exportFileOf(level, file, project);
    if (flags.format.empty()) flags.format = nameIn(projectFormatNames, project.exportFormat);
    if (!flags.output.empty())
        flags.output = pathText(exportFileIn(pathFromUtf8(flags.output), file, flags.format));
    else if (level.exportOptions.file.empty())
        throw UsageError(source.file +
                         ": the level names no file to export to and the project no folder, so --output is required");
    flags.level = source.file;
    flags.inProject = true;
    const std::string output = outputOf(level, flags);
    claims.claim(pathFromUtf8(output), file);
    return exportLevel(withFlags(std::move(level), flags), output, flags);
}

ExitStatus exportProject(const ExportFlags& flags) {
    const std::filesystem::path folder = pathFromUtf8(flags.output);
    std::error_code ignored;
    if (!is_directory(folder, ignored) && (exists(folder, ignored) || findExportFormat(folder)))
        throw UsageError(flags.output + ": a project exports a file for each level, so --output names a folder");
    Level trial;
    flags.frame.applyTo(trial); // a mistake in these is told once, and not for every level
    ExportClaims claims;
    ExitStatus status = Yes;
    for (const LevelSource& source : levelsOfProject(flags.level)) {
        std::string error;
        try {
            status = std::max(status, exportProjectLevel(source, flags, claims));
        } catch (const std::bad_alloc&) {
            error = source.file + ": there is not enough memory";
        } catch (const std::exception& failure) {
            error = failure.what();
        }
        if (!error.empty()) {
            status = BadInput;
            std::cerr << "cairn: " << plainText(error) << '\n';
            if (flags.json) std::cout << unreadableJson(source.file, error);
        }
        std::cout.flush();
    }
    return status;
}

ExitStatus runExport(const ExportFlags& flags) {
    const HelperThreads helpers;
    if (isProjectFile(pathFromUtf8(flags.level))) return exportProject(flags);
    if (!flags.format.empty()) throw UsageError("--format: this is for a project; a level's goes by its --output");
    const LevelPtr level = withFlags(*readLevel(flags.level), flags);
    return exportLevel(level, outputOf(*level, flags), flags);
}

} // namespace

Action exportCommand(CLI::App& command) {
    const auto flags = std::make_shared<ExportFlags>();
    std::string endings;
    std::vector<std::string> formats{"cairnnav.bytes"};
    for (const ExportFormat& format : exportFormats()) {
        endings += (endings.empty() ? "" : ", ") + std::string(format.ending);
        formats.emplace_back(format.ending.substr(1));
    }
    std::vector<std::string> languages(loaders.size());
    std::ranges::transform(loaders, languages.begin(), &Loader::id);

    command.footer("What no flag gives comes from the export options that are saved with the level.");
    command.add_option("LEVEL", flags->level, "The level, or a project")->required();
    CLI::Option* output =
        command.add_option("-o,--output", flags->output, "The file to write: " + endings + ". For a project, a folder")
            ->type_name("FILE");
    command.add_option("--format", flags->format, "Of the files in a project's --output")
        ->check(CLI::IsMember(formats))
        ->needs(output);
    command.add_option("--agent", flags->agents, "Export only this agent; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    flags->frame.addTo(command);
    command.add_flag("--tables,--no-tables")->group(""); // they do nothing, but build scripts still pass them
    command.add_option("--loader", flags->loader, "Copy a loader beside a .json")
        ->check([](const std::string& language) -> std::string {
            return language == "javascript" ? "JavaScript has no loader; use the npm package cairn-nav" : "";
        })
        ->check(CLI::IsMember(languages));
    command.add_flag("--check", flags->check, "Write nothing; exit with 1 if the file is stale or missing");
    command.add_flag("--force", flags->force, "Export even with a broken route or a failed check");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runExport(*flags); };
}

} // namespace cairn::cli
