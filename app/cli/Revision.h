#pragma once

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

namespace cairn::cli {

/// One version of a level as git hands it over: under any name, in another folder, and empty if there was none.
/// So the files that it refers to stay as they are spelled.
inline std::optional<Level> readRevision(const std::string& file, const std::string& nameInErrors = {}) {
    if (file == "/dev/null") return std::nullopt;
    const std::string text = decodeText(readBytes(pathFromUtf8(file)));
    if (trimmed(text).empty()) return std::nullopt;
    return parseLevel(text, nameInErrors.empty() ? file : nameInErrors);
}

} // namespace cairn::cli
