#include "editor/headless/git/Git.h"

#include "engine/runtime/support/Text.h"

#include <QProcess>

#include <cairn/Types.h>

#include <filesystem>

namespace cairn {

std::string runGit(const std::string& folder, const QStringList& arguments) {
    QProcess git;
    git.start("git", QStringList{"-C", QString::fromStdString(folder)} + arguments);
    if (!git.waitForFinished()) throw std::runtime_error("git cannot be run: " + git.errorString().toStdString());
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        throw FileError(folder, "", git.readAllStandardError().trimmed().toStdString());
    std::string printed = git.readAllStandardOutput().toStdString();
    if (printed.ends_with('\n')) printed.pop_back();
    return printed;
}

bool isRebasing() {
    try {
        const std::filesystem::path state = pathFromUtf8(runGit(".", {"rev-parse", "--git-dir"}));
        return exists(state / "rebase-merge") || exists(state / "rebase-apply" / "rebasing");
    } catch (const std::runtime_error&) {
        return false;
    }
}

} // namespace cairn
