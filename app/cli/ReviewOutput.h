#pragma once

// What a merge, a re-import, a sync or an update did, or would do.

#include "app/cli/Command.h"
#include "engine/authoring/merge/Diff.h"

namespace cairn::cli {

/// The members `changes` and `conflicts`.
void writeReview(JsonWriter& out, const Review& review);
/// A line for each change, conflict and note.
void printReview(const Review& review, const std::string& prefix = "  ");
/// ", with 2 conflicts; …", or nothing.
std::string conflictsSuffix(std::size_t conflicts);

inline ExitStatus statusOf(const MergeReport& report) {
    return report.conflicts.empty() ? Yes : No;
}

} // namespace cairn::cli
