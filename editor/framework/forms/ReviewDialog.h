#pragma once

// Showing what bringing changes in will do, before it is done.

#include "editor/framework/document/Workspace.h"
#include "engine/authoring/merge/Diff.h"

namespace cairn {

struct LevelReview {
    QString level; ///< its name, where there are several
    Review review;
};

/// Lists the changes and the conflicts. `action` is the title and the button that accepts them.
bool confirmReviews(QWidget* parent, const QString& action, const QString& summary,
                    const std::vector<LevelReview>& reviews);

using IncomingEdit = std::function<MergeReport(Level&, const Progress&)>;
enum class AskFirst : std::uint8_t { IfAnythingChanges, IfAnythingClashes };

/// Works an edit of the current level out off the GUI thread, shows it, and makes it one undo step if it is accepted.
bool editAfterReview(QWidget* parent, Workspace& workspace, const QString& action, const IncomingEdit& edit,
                     AskFirst ask = AskFirst::IfAnythingChanges);

/// Lets the designer tick some of the lines. Gives their new states, or nothing if it is cancelled.
std::optional<std::vector<bool>> askToTick(QWidget* parent, const QString& action, const QString& summary,
                                           const std::vector<std::pair<QString, bool>>& lines);

} // namespace cairn
