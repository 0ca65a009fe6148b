#include "engine/authoring/export/LevelHash.h"

#include "engine/authoring/levelfile/FieldWriter.h"
#include "engine/runtime/support/Hash.h"

namespace cairn {

std::string levelHash(const Level& level, int rules) {
    std::string text;
    JsonWriter out([&](std::string_view piece) { text += piece; });
    FieldWriter(out.beginObject().member("rules", rules), FieldWriter::Scope::WhatExportsDependOn).members(level);
    if (const auto pixels = level.pixelsFor(level.exportOptions.world.axes))
        FieldWriter(out.key("pixels")).write(*pixels, {});
    out.end();
    return digestOf(text);
}

} // namespace cairn
