#include "app/cli/Command.h"
#include "app/cli/LevelBatch.h"
#include "app/cli/Output.h"
#include "app/cli/ReviewOutput.h"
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
    if (!outcome.error.empty()) std::cerr << "cairn: " << plainText(outcome.error) << '\n';
    const bool whole = outcome.error.empty();
    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().member("file", file).member("written", whole && outcome.differs && !flags.dryRun);
        writeReview(out, outcome.review);
        if (!whole) out.member("error", outcome.error);
        out.end();
    } else if (whole && (!outcome.review.empty() || !outcome.review.notes.empty())) {
        const char* verb = outcome.review.empty() ? "left " : flags.dryRun ? "would update " : "updated ";
        std::cout << verb << plainText(file) << '\n';
        printReview(outcome.review);
    }
    std::cout.flush();
}

ExitStatus runSync(const SyncFlags& flags) {
    if (!isProjectFile(pathFromUtf8(flags.project)))
        throw UsageError(flags.project + ": expected a project, whose name ends in .cairnproj");
    const std::vector<LevelSource> sources = levelsOfProject(flags.project);
    std::size_t changed = 0, failed = 0, conflicts = 0;
    for (const LevelSource& source : sources) {
        const SyncOutcome outcome = syncFile(pathFromUtf8(source.file), *source.projects.front(), flags.dryRun);
        printSync(source.file, outcome, flags);
        if (!outcome.error.empty())
            ++failed;
        else if (!outcome.review.empty())
            ++changed;
        conflicts += outcome.review.conflicts.size();
    }
    if (!flags.json)
        std::cout << counted(sources.size(), "level") << ": " << changed
                  << (flags.dryRun ? " to update, " : " updated, ") << sources.size() - changed - failed << " unchanged"
                  << (failed > 0 ? ", " + std::to_string(failed) + " failed" : "") << conflictsSuffix(conflicts)
                  << '\n';
    return failed > 0 ? BadInput : conflicts > 0 ? No : Yes;
}

} // namespace

Action syncCommand(CLI::App& command) {
    const auto flags = std::make_shared<SyncFlags>();
    command.footer("A level keeps its own changes. Where the project changed the same thing, that is a conflict.");
    command.add_option("PROJECT", flags->project, "A .cairnproj file")->required();
    command.add_flag("--dry-run", flags->dryRun, "Write nothing; say what would change");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runSync(*flags); };
}

} // namespace cairn::cli
