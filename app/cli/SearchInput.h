#pragma once

#include "app/cli/FrameFlags.h"
#include "engine/runtime/tables/SearchTables.h"

namespace cairn::cli {

/// One agent of a level, a map or a `.cairnnav`, for the commands that search.
class SearchInput {
public:
    /// An empty name is the first agent's. Throws `FileError`, or `UsageError` for an unknown name.
    SearchInput(const std::string& file, const std::string& agent, const std::vector<std::string>& closedLayers = {});

    /// Bakes, unless the file held the graph.
    NavGraphPtr graph() const;
    /// Null unless the file held them.
    const SearchTablesPtr& storedTables() const { return tables_; }
    LayerMask closed() const { return closed_; }
    /// How it lies in the game. Throws `UsageError` if the flags do not suit it.
    WorldMapping world(const FrameFlags& flags) const;

private:
    std::string file_;
    LevelPtr level_;
    std::optional<WorldMapping> storedWorld_;
    std::size_t agent_ = 0;
    NavGraphPtr graph_;
    SearchTablesPtr tables_;
    LayerMask closed_ = 0;
};

} // namespace cairn::cli
