#include "editor/headless/import/OpenLevel.h"

#include "editor/headless/import/MovingAi.h"
#include "editor/headless/import/Reimport.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

OpenedLevel openLevel(const std::filesystem::path& file, const Progress& progress, const Mapping& mapping) {
    return openLevelFrom(readBytes(file), file, progress, mapping);
}

OpenedLevel openLevelFrom(std::string bytes, const std::filesystem::path& file, const Progress& progress,
                          const Mapping& mapping) {
    const std::string name = pathText(file);
    if (startsAsNavBinary(bytes) || isNamedAsNavBinary(file))
        throw FileError(name, "", "this is an exported navigation file; open the level that it came from");
    try {
        const FileKind kind = kindOf(file, bytes);
        OpenedLevel opened{{}, kind != FileKind::Level};
        if (takesMapping(kind)) {
            const LoadedSource source = readSource({file, bytes, mapping.options, false, stage(progress, 0, 0.6)});
            opened.level = importLevel(source, mapping, opened.notes, stage(progress, 0.6, 1));
            return opened;
        }
        const std::string text = decodeText(std::move(bytes));
        if (trimmed(text).empty()) throw FileError(name, "", "the file is empty");
        opened.level = (kind == FileKind::MovingAi ? parseMovingAiMap : parseLevel)(text, name, progress);
        resolveReferences(opened.level, file);
        return opened;
    } catch (const std::bad_alloc&) {
        throw FileError(name, "", "there is not enough memory to open it");
    }
}

} // namespace cairn
