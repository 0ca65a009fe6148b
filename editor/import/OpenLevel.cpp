#include "editor/import/OpenLevel.h"

#include "editor/import/MovingAi.h"
#include "engine/io/FileError.h"
#include "engine/io/ReadFile.h"
#include "engine/io/Text.h"
#include "engine/levelfile/LevelFile.h"

namespace cairn {

OpenedLevel openLevel(const std::filesystem::path& file, const Progress& progress) {
    const std::string name = pathText(file);
    try {
        const std::string text = readText(file);
        const bool isJson = trimmed(text).starts_with('{');
        if (!isJson && (lowerCase(pathText(file.extension())) == ".map" || trimmed(text).starts_with("type ")))
            return {parseMovingAiMap(text, name, progress), true};
        return {parseLevel(text, name, progress), false};
    } catch (const std::bad_alloc&) {
        throw FileError(name, "", "there is not enough memory to open it");
    }
}

} // namespace cairn
