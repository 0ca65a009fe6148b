#include "engine/authoring/files/AtomicFile.h"
#include "engine/authoring/levelfile/FieldWriter.h"
#include "engine/authoring/levelfile/LevelFile.h"

namespace cairn {
namespace {

/// So that a level and its source can move to another machine together.
Level withRelativeReferences(Level level, const std::filesystem::path& file) {
    forEachText(level, Role::FileName, [&](std::string& reference) {
        if (pathFromUtf8(reference).is_absolute())
            reference = genericPathText(
                pathFromUtf8(reference).lexically_proximate(absolute(file).lexically_normal().parent_path()));
    });
    return level;
}

void writeLevel(const Level& level, const JsonWriter::Sink& sink, const Progress& progress) {
    JsonWriter out(sink);
    out.beginObject(JsonWriter::Layout::Lines).member("format", "cairn-level").member("version", levelFileVersion);
    FieldWriter(out, FieldWriter::Scope::Everything, progress).members(level);
    out.end();
}

} // namespace

std::string levelText(const Level& level) {
    std::string text;
    writeLevel(level, [&](std::string_view piece) { text += piece; }, {});
    return text;
}

void saveLevel(const Level& level, const std::filesystem::path& file, const Progress& progress) {
    if (level.columns.barrierCount() > maxBarriers)
        throw FileError(pathText(file), "", "a level may have at most " + std::to_string(maxBarriers) + " barriers");
    AtomicFile target(file);
    writeLevel(
        withRelativeReferences(level, file), [&](std::string_view piece) { target.write(piece); }, progress);
    target.commit();
}

} // namespace cairn
