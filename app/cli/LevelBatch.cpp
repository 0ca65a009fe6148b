#include "app/cli/LevelBatch.h"

#include "engine/runtime/support/Text.h"

#include <algorithm>
#include <set>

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

} // namespace

std::vector<LevelSource> findLevels(const std::vector<std::string>& arguments) {
    std::vector<LevelSource> found;
    std::error_code ignored;
    for (const std::string& argument : arguments) {
        const std::size_t before = found.size();
        if (is_directory(pathFromUtf8(argument), ignored))
            addFolder(pathFromUtf8(argument), found);
        else
            found.push_back({argument});
        if (found.size() == before) found.push_back({argument, argument + ": this folder holds no .cairn file"});
    }
    std::set<std::filesystem::path> seen;
    std::vector<LevelSource> distinct;
    for (LevelSource& source : found) {
        const std::filesystem::path real = canonical(pathFromUtf8(source.file), ignored);
        if (real.empty() || seen.insert(real).second) distinct.push_back(std::move(source));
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
