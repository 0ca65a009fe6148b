#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/ReviewOutput.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/Prefabs.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct UpdateFlags {
    std::string level;
    bool dryRun = false;
    bool json = false;
};

ExitStatus runUpdate(const UpdateFlags& flags) {
    const Level before = loadLevel(pathFromUtf8(flags.level));
    Level level = before;
    MergeReport report;
    try {
        report = updateCopies(level, staleCopies(level));
    } catch (const std::invalid_argument& error) {
        throw UsageError(flags.level + ": " + error.what());
    }
    const bool writes = level != before && !flags.dryRun;
    if (writes) saveLevel(level, pathFromUtf8(flags.level));
    const Review review = reviewOf(before, level, std::move(report));
    if (flags.json) {
        JsonWriter out = jsonOutput();
        writeReview(out.beginObject().member("file", flags.level).member("written", writes), review);
        out.list("notes", review.notes, [&](const std::string& note) { out.value(note); }).end();
    } else {
        printReview(review);
        std::cout << (level == before ? "nothing to update in "
                      : writes        ? "updated "
                                      : "would update ")
                  << printable(flags.level) << conflictsSuffix(review.conflicts.size()) << '\n';
    }
    return statusOf(review);
}

} // namespace

Action updateCommand(CLI::App& command) {
    const auto flags = std::make_shared<UpdateFlags>();
    command.add_option("LEVEL", flags->level, "A level with copies of prefabs")->required();
    command.add_flag("--dry-run", flags->dryRun, "Write nothing; say what would change");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runUpdate(*flags); };
}

} // namespace cairn::cli
