#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/Revision.h"
#include "engine/authoring/tuning/Comparison.h"

#include <QtGlobal>

#include <CLI/CLI.hpp>

#include <iostream>

namespace cairn::cli {
namespace {

struct DiffFlags {
    std::vector<std::string> files;
    bool json = false;
};

std::vector<LevelChange> changesOfFiles(const std::optional<Level>& older, const std::optional<Level>& newer) {
    if (older && newer) return diffLevels(*older, *newer);
    if (older) return {LevelChange{"removed", "removed the level"}};
    if (newer) return {LevelChange{"added", "added the level"}};
    return {};
}

/// Git stops at a driver that fails, so whatever is wrong with one level is told as its change.
std::vector<LevelChange> changesForGit(const std::vector<std::string>& words) {
    if (words.size() == 1) return {LevelChange{"unmerged", "unmerged; cairn check lists its conflicts"}};
    try {
        const auto older = readRevision(words[1], "the old version");
        return changesOfFiles(older, readRevision(words[4], "the new version"));
    } catch (const FileError& error) {
        return {LevelChange{"unreadable", std::string(error.what()) + "; git diff --no-ext-diff compares the text"}};
    }
}

ExitStatus runDiff(const DiffFlags& flags) {
    const std::vector<std::string>& files = flags.files;
    // Git gives the path, then a file, a hash and a mode for each side, and two more words for a rename. For an
    // unmerged path it gives the path alone.
    const bool fromGit = files.size() == 7 || files.size() == 9 ||
                         (files.size() == 1 && qEnvironmentVariableIsSet("GIT_DIFF_PATH_COUNTER"));
    if (!fromGit && files.size() != 2) throw UsageError("diff: expected two levels, OLD and NEW");
    const auto changes =
        fromGit ? changesForGit(files) : changesOfFiles(readRevision(files[0]), readRevision(files[1]));
    if (flags.json) {
        JsonWriter out = jsonOutput();
        out.beginObject().list("changes", changes, [&](const LevelChange& change) {
            out.beginObject().member("kind", change.kind).member("message", change.message);
            if (change.cells > 0) {
                out.member("cells", change.cells).member("x", change.area.left).member("y", change.area.top);
                out.member("width", change.area.width()).member("height", change.area.height());
            }
            out.end();
        });
        out.end();
        return Yes;
    }
    if (fromGit) std::cout << printable(files[0]) << ":\n";
    for (const LevelChange& change : changes)
        std::cout << (fromGit ? "  " : "") << printable(change.message) << '\n';
    if (changes.empty()) std::cout << "no changes\n";
    return Yes;
}

} // namespace

Action diffCommand(CLI::App& command) {
    const auto flags = std::make_shared<DiffFlags>();
    command.add_option("LEVELS", flags->files, "OLD and NEW, or what git gives a diff driver")->required();
    command.add_flag("--json", flags->json, "Print JSON");
    return [flags] { return runDiff(*flags); };
}

} // namespace cairn::cli
