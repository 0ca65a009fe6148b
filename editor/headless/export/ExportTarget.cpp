#include "editor/headless/export/ExportTarget.h"

#include "editor/headless/export/ExportFormats.h"
#include "engine/authoring/export/NavStamp.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

bool isInputOf(const Level& level, const std::filesystem::path& levelFile, const std::filesystem::path& file) {
    const auto is = [&](const std::filesystem::path& input) {
        std::error_code ignored;
        return equivalent(input, file, ignored);
    };
    return is(levelFile) || (level.source && is(pathFromUtf8(level.source->file))) ||
           (level.backdrop && is(pathFromUtf8(level.backdrop->file)));
}

bool isTaken(const std::filesystem::path& file) {
    std::error_code ignored;
    return exists(symlink_status(file, ignored));
}

std::filesystem::path savedExportTarget(const Level& level, const std::filesystem::path& levelFile) {
    const std::string& name = level.exportOptions.file;
    const auto refusal = [&](const std::string& cause) {
        return FileError(printable(name), "", "the level's export options name this file, but " + cause);
    };
    // The system would end the name at a NUL, and so write a file other than the one that is checked here.
    if (name != printable(name)) throw refusal("its name holds a control character");
    std::filesystem::path file = pathFromUtf8(name);
    if (isInputOf(level, levelFile, file)) throw refusal("it is the level itself, or what the level is made from");
    if (const ExportFormat* format = findExportFormat(file); !format || format->kind != ExportKind::Navigation)
        throw refusal("it ends in neither .json nor .cairnnav");
    if (isTaken(file) && !startsAsNavFile(file)) throw refusal("it is not an earlier export, so it is left alone");
    return file;
}

} // namespace cairn
