#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "editor/headless/git/Git.h"
#include "engine/authoring/files/AtomicFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>
#include <cairn/Types.h>

#include <iostream>

namespace cairn::cli {
namespace {

void addGitAttributes(const std::filesystem::path& file) {
    const std::string rule = "*.cairn merge=cairn diff=cairn";
    std::string text = exists(file) ? readBytes(file) : "";
    for (const std::string_view line : splitLines(text))
        if (trimmed(line) == rule) return;
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    writeFile(file, text + rule + '\n');
}

ExitStatus runGitSetup(const std::string& folder) {
    int count = 1;
    std::string name = startedAs(); // newer Qt finds the program by it
    std::array<char*, 2> arguments{name.data(), nullptr};
    const QCoreApplication application(count, arguments.data());
    if (QCoreApplication::applicationFilePath().isEmpty())
        throw UsageError("cannot tell git where this program is; run it again by its full path");
    // Git hands a driver to the shell, and first expands the percent signs of a merge driver.
    const QString program = "'" + QCoreApplication::applicationFilePath().replace("'", "'\\''") + "'";
    const std::string root = runGit(folder, {"rev-parse", "--show-toplevel"});
    const auto set = [&](const QString& key, const QString& value) {
        runGit(root, {"config", "--local", "--replace-all", key, value});
    };
    set("merge.cairn.name", "Cairn levels, cell by cell");
    set("merge.cairn.driver", QString(program).replace("%", "%%") + " merge %O %A %B -o %A --name=%P");
    set("diff.cairn.command", program + " diff --");
    addGitAttributes(pathFromUtf8(root) / ".gitattributes");
    std::cout << "git now merges and compares levels with Cairn in " << printable(root)
              << "\nCommit .gitattributes, and run this once in every clone.\n";
    return Yes;
}

} // namespace

Action gitSetupCommand(CLI::App& command) {
    const auto folder = std::make_shared<std::string>(".");
    command.add_option("FOLDER", *folder, "Any folder of the repository; the current one by default");
    return [folder] { return runGitSetup(*folder); };
}

} // namespace cairn::cli
