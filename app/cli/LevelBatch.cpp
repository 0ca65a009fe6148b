#include "app/cli/LevelBatch.h"

#include "engine/authoring/project/ProjectFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <algorithm>
#include <iterator>
#include <map>

namespace cairn::cli {
namespace {

void addFolder(const std::filesystem::path& folder, std::vector<LevelSource>& found) {
    std::error_code error;
    std::vector<std::filesystem::path> entries;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        entries.push_back(entry->path());
    if (error) found.push_back({pathText(folder), pathText(folder) + ": cannot be listed: " + error.message()});
    std::ranges::sort(entries);
    for (const std::filesystem::path& entry : entries) {
        if (is_directory(symlink_status(entry, error))) // links to folders could go round for ever
            addFolder(entry, found);
        else if (lowerCase(pathText(entry.extension())) == ".cairn")
            found.push_back({pathText(entry)});
    }
}

void addProjectLevels(const std::string& file, std::vector<LevelSource>& found) {
    try {
        std::ranges::move(levelsOfProject(file), std::back_inserter(found));
    } catch (const FileError& error) {
        found.push_back({file, error.what()});
    }
}

} // namespace

std::vector<LevelSource> levelsOfProject(const std::string& file) {
    const std::filesystem::path path = pathFromUtf8(file);
    const auto project = std::make_shared<const Project>(loadProject(path));
    if (project->levels.empty()) throw FileError(file, "", "this project lists no level");
    const std::filesystem::path from = path.is_absolute() ? std::filesystem::path() : std::filesystem::current_path();
    std::vector<LevelSource> sources;
    sources.reserve(project->levels.size());
    for (const std::string& level : project->levels)
        sources.push_back({pathText(pathFromUtf8(level).lexically_proximate(from)), "", {project}});
    return sources;
}

std::vector<LevelSource> findLevels(const std::vector<std::string>& arguments) {
    std::vector<LevelSource> found;
    std::error_code ignored;
    for (const std::string& argument : arguments) {
        const std::size_t before = found.size();
        if (is_directory(pathFromUtf8(argument), ignored))
            addFolder(pathFromUtf8(argument), found);
        else if (isProjectFile(pathFromUtf8(argument)))
            addProjectLevels(argument, found);
        else
            found.push_back({argument});
        if (found.size() == before) found.push_back({argument, argument + ": this folder holds no .cairn file"});
    }
    std::map<std::filesystem::path, std::size_t> seen;
    std::vector<LevelSource> distinct;
    for (LevelSource& source : found) {
        const std::filesystem::path real = canonical(pathFromUtf8(source.file), ignored);
        const auto [first, isFirst] = seen.emplace(real, distinct.size());
        if (real.empty() || isFirst) {
            distinct.push_back(std::move(source));
            continue;
        }
        std::vector<ProjectPtr>& projects = distinct[first->second].projects;
        for (const ProjectPtr& project : source.projects)
            if (std::ranges::none_of(projects, [&](const ProjectPtr& known) { return *known == *project; }))
                projects.push_back(project);
    }
    return distinct;
}

Budget::Share::Share(Budget& budget, std::size_t amount) : budget_(budget), amount_(std::min(amount, budget.total_)) {
    std::unique_lock lock(budget_.mutex_);
    budget_.freed_.wait(lock, [this] { return budget_.taken_ + amount_ <= budget_.total_; });
    budget_.taken_ += amount_;
}

Budget::Share::~Share() {
    const std::scoped_lock lock(budget_.mutex_);
    budget_.taken_ -= amount_;
    budget_.freed_.notify_all();
}

} // namespace cairn::cli
