#pragma once

#include <QStringList>

#include <string>

namespace cairn {

/// What git printed, without the last line end. Throws if it cannot be run, or fails.
std::string runGit(const std::string& folder, const QStringList& arguments);

/// Whether the repository of the current folder is in the middle of a rebase. False if there is none.
bool isRebasing();

} // namespace cairn
