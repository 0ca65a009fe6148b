#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/ReviewOutput.h"
#include "app/cli/Revision.h"
#include "editor/headless/git/Git.h"
#include "engine/authoring/merge/Merge.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct MergeFlags {
    std::string base;
    std::string ours;
    std::string theirs;
    std::string output;
    std::string name;
    bool json = false;
};

ExitStatus runMerge(const MergeFlags& flags) {
    const auto readSide = [](const std::string& file) { return parseLevel(readText(pathFromUtf8(file)), file); };
    const bool rebasing = !flags.name.empty() && isRebasing(); // git gives the name
    const MergeResult result =
        mergeLevels(readRevision(flags.base), readSide(flags.ours), readSide(flags.theirs), rebasing);
    saveLevel(result.level, pathFromUtf8(flags.output));
    Review review{result};
    for (Conflict& conflict : review.conflicts)
        if (conflict.place) conflict.place = placeOf(result.level.spotOf(*conflict.place));
    if (flags.json) {
        JsonWriter out = jsonOutput();
        writeReview(out.beginObject().member("output", flags.output), review);
        out.list("notes", result.notes, [&](const std::string& note) { out.value(note); }).end();
    } else {
        const std::string name = printable(flags.name.empty() ? flags.output : flags.name);
        printReview(review, name + ": ");
        std::cout << "merged " << name << conflictsSuffix(result.conflicts.size()) << '\n';
    }
    return statusOf(result);
}

} // namespace

Action mergeCommand(CLI::App& command) {
    const auto flags = std::make_shared<MergeFlags>();
    command.add_option("BASE", flags->base, "The level that both started from; an empty file if none")->required();
    command.add_option("OURS", flags->ours, "Our version, which wins a conflict")->required();
    command.add_option("THEIRS", flags->theirs, "Their version")->required();
    command.add_option("-o,--output", flags->output, "The level to write")->required()->type_name("LEVEL");
    command.add_option("--name", flags->name, "What to call the level in messages");
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runMerge(*flags); };
}

} // namespace cairn::cli
