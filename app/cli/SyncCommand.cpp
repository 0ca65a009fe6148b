#include "app/cli/Command.h"
#include "app/cli/LevelBatch.h"
#include "app/cli/Output.h"
#include "editor/headless/report/ReportText.h"
#include "engine/authoring/project/ProjectFile.h"
#include "engine/authoring/project/Sync.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct SyncFlags {
    std::string project;
    bool dryRun = false;
    bool json = false;
};

void printSync(const std::string& file, const SyncOutcome& outcome, const SyncFlags& flags) {
    const bool changes = outcome.error.empty() && !outcome.changes.empty();
    if (!outcome.error.empty()) std::cerr << "cairn: " << plainText(outcome.error) << '\n';
    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().member("file", file).member("written", changes && !flags.dryRun);
        out.list("changes", outcome.changes, [&](const Difference& change) { out.value(change.message()); });
        if (!outcome.error.empty()) out.member("error", outcome.error);
        out.end();
    } else if (changes) {
        std::cout << (flags.dryRun ? "would update " : "updated ") << plainText(file) << '\n';
        for (const Difference& change : outcome.changes)
            std::cout << "  " << plainText(change.message()) << '\n';
    }
    std::cout.flush();
}

ExitStatus runSync(const SyncFlags& flags) {
    if (!isProjectFile(pathFromUtf8(flags.project)))
        throw UsageError(flags.project + ": expected a project, whose name ends in .cairnproj");
    const std::vector<LevelSource> sources = levelsOfProject(flags.project);
    std::size_t changed = 0, failed = 0;
    for (const LevelSource& source : sources) {
        const SyncOutcome outcome = syncFile(pathFromUtf8(source.file), *source.projects.front(), flags.dryRun);
        printSync(source.file, outcome, flags);
        if (!outcome.error.empty())
            ++failed;
        else if (!outcome.changes.empty())
            ++changed;
    }
    if (!flags.json)
        std::cout << counted(sources.size(), "level") << ": " << changed
                  << (flags.dryRun ? " to update, " : " updated, ") << sources.size() - changed - failed << " unchanged"
                  << (failed > 0 ? ", " + std::to_string(failed) + " failed" : "") << '\n';
    return failed > 0 ? BadInput : Yes;
}

} // namespace

Action syncCommand(CLI::App& command) {
    const auto flags = std::make_shared<SyncFlags>();
    command.footer("A level keeps what is only its own, and one that has not drifted is not written.");
    command.add_option("PROJECT", flags->project, "A .cairnproj file")->required();
    command.add_flag("--dry-run", flags->dryRun, "Write nothing; say what would change");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runSync(*flags); };
}

} // namespace cairn::cli
