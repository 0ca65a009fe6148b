#pragma once

#include <cairn/Navigation.h>

#include <filesystem>

namespace courier {

/// A navigation file that is loaded again whenever the designer exports over it.
class LiveLevel {
public:
    explicit LiveLevel(std::filesystem::path file);

    const cairn::Navigation& navigation() const { return navigation_; }
    /// Call it once a frame. True if there is a new level. A file that cannot be loaded leaves the old one in play.
    bool reloadIfChanged();

private:
    std::filesystem::path file_;
    std::filesystem::file_time_type written_;
    cairn::Navigation navigation_;
};

} // namespace courier
