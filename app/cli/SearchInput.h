#pragma once

#include "app/cli/FrameFlags.h"
#include "engine/runtime/navfile/NavSet.h"

#include <cairn/Questions.h>

namespace cairn::cli {

/// The flags that `path`, `range`, `field` and `sight` share.
struct QueryFlags {
    std::string level;
    std::string agent; ///< empty for the first
    std::vector<std::string> blocked;
    std::string conditions;
    bool json = false;

    void declare(CLI::App& command);
    /// Throws `UsageError`, which names the flag, unless the text is a place on the map.
    Place placeOn(const Navigation& navigation, const std::string& flag, const std::string& text) const;
    /// Throws `FileError`.
    Situation situationIn(const Navigation& navigation) const;
};

/// `--heading`, for `path` and `range`.
void declareHeading(CLI::App& command, std::optional<double>& heading);
/// Throws `UsageError`.
void checkHeading(std::optional<double> heading);

/// One agent of a level, a map or a `.cairnnav`, for the commands that search.
class SearchInput {
public:
    /// Throws `FileError`, or `UsageError` for an unknown name.
    explicit SearchInput(const QueryFlags& flags);

    /// Makes positions those of the game. Throws `UsageError` if the flags do not suit the file.
    void placeInWorld(const FrameFlags& flags);
    /// Bakes, unless the file held the graph.
    Navigation navigation() const;

private:
    std::string file_;
    LevelPtr level_;
    std::size_t agent_ = 0;
    NavGraphPtr graph_;
    WorldFrame world_;
    std::optional<PixelMap> pixels_;
};

} // namespace cairn::cli
