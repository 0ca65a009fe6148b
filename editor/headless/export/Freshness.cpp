#include "editor/headless/export/Freshness.h"

#include "editor/headless/export/ExportFormats.h"
#include "engine/authoring/export/LevelHash.h"
#include "engine/authoring/export/NavStamp.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <fstream>

namespace cairn {
namespace {

// Each of these returns why the file is stale, or nothing, and throws `FileError` if it is damaged.

std::string compareStamp(const Level& level, const std::filesystem::path& file) {
    const std::string stamp = readNavStamp(file);
    if (stamp.empty()) return "an earlier Cairn wrote it, with no hash of its level";
    if (stamp != levelHash(level)) return "it was exported from another state of the level, or with other options";
    return {};
}

/// Piece by piece, as a mesh may be larger than memory. Git may have changed the line endings, which does not count.
std::string compareText(const BakedLevel& baked, const ExportFormat& format, const std::filesystem::path& file) {
    std::ifstream stream = openToRead(file);
    if (stream.peek() == EOF) throw FileError(pathText(file), "", "the file is empty");
    std::streambuf& found = *stream.rdbuf();
    std::size_t line = 1;
    bool inLine = false;
    const auto compare = [&](std::string_view piece) {
        for (const char wanted : piece) {
            if (wanted == '\n' && found.sgetc() == '\r') found.sbumpc();
            if (found.sgetc() == EOF && inLine)
                throw FileError(pathText(file), "line " + std::to_string(line),
                                "the file ends too soon; it may be cut off");
            if (found.sbumpc() != wanted) throw Cancelled();
            inLine = wanted != '\n';
            line += inLine ? 0 : 1;
        }
    };
    try {
        format.write(baked, {}, compare, {});
        if (found.sgetc() == EOF) return {};
    } catch (const Cancelled&) {
        // The first difference is enough.
    }
    return "line " + std::to_string(line) + " differs from what the level gives now";
}

std::string compareContent(const LevelPtr& level, const ExportFormat& format, const std::filesystem::path& file) {
    const BakedLevel baked = format.kind == ExportKind::Mesh ? BakedLevel{level, {}} : bakeAll(level);
    if (!format.matches) return compareText(baked, format, file);
    try {
        return format.matches(baked, file) ? "" : "it differs from what the level gives now";
    } catch (const std::range_error& error) {
        return error.what();
    }
}

} // namespace

ExportVerdict judgeExport(const LevelPtr& level, const std::filesystem::path& file) {
    const ExportFormat& format = exportFormatOf(file);
    std::error_code error;
    const std::filesystem::file_status found = status(file, error);
    if (found.type() == std::filesystem::file_type::not_found)
        return {Freshness::Missing, pathText(file) + ": there is no such file"};
    try {
        if (exists(found) && !is_regular_file(found))
            throw FileError(pathText(file), "", "this is a folder or a device, not a file");
        const std::string why =
            format.kind == ExportKind::Navigation ? compareStamp(*level, file) : compareContent(level, format, file);
        return why.empty() ? ExportVerdict{} : ExportVerdict{Freshness::Stale, pathText(file) + ": " + why};
    } catch (const FileError& damage) {
        return {Freshness::Damaged, damage.what()};
    }
}

} // namespace cairn
