#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/files/AtomicFile.h"

namespace cairn {

/// How one file fared.
struct FileVerdict {
    std::string file;
    std::string error = {}; ///< why it could not be checked, if so
    bool passed = false;
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

/// "3 levels: 1 passed, 1 failed, 1 unreadable"
std::string verdictsText(const std::vector<FileVerdict>& verdicts);

/// A level's part of the page, with its pictures. It needs a `QGuiApplication`; any thread may call it.
std::string levelHtml(const BakedLevel& baked, const LevelReport& report);

/// One page that needs no other file. Levels are written as they come, so that their pictures do not pile up in memory.
class HtmlReport {
public:
    explicit HtmlReport(const std::filesystem::path& target);

    void add(const FileVerdict& verdict, const std::string& body);
    /// `verdicts` are those that were added, in order.
    void commit(const std::vector<FileVerdict>& verdicts);

private:
    AtomicFile file_;
    std::size_t added_ = 0;
};

} // namespace cairn
