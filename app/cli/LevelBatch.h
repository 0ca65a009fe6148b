#pragma once

#include "engine/authoring/project/Project.h"

#include <condition_variable>
#include <mutex>
#include <string>
#include <vector>

namespace cairn::cli {

struct LevelSource {
    std::string file;
    std::string error = {};                ///< set for a folder or a project that cannot be read or holds no level
    std::vector<ProjectPtr> projects = {}; ///< those that list it
};

/// In its order, and named from the working folder if the project is. Throws `FileError`, also if there are none.
std::vector<LevelSource> levelsOfProject(const std::string& file);

/// Files in the order given; for a folder, every .cairn file under it, sorted; for a project, its levels.
/// None comes twice.
std::vector<LevelSource> findLevels(const std::vector<std::string>& arguments);

/// An amount that threads take shares of. A share larger than the whole waits until it is alone.
class Budget {
public:
    explicit Budget(std::size_t total) : total_(total) {}

    class Share {
    public:
        Share(Budget& budget, std::size_t amount);
        ~Share();
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;

    private:
        Budget& budget_;
        std::size_t amount_;
    };

private:
    std::size_t total_;
    std::size_t taken_ = 0;
    std::mutex mutex_;
    std::condition_variable freed_;
};

} // namespace cairn::cli
