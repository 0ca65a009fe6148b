#pragma once

#include "engine/authoring/export/Export.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "tests/support/Levels.h"

namespace cairn::test {

inline NavSet exportOf(const Level& level) {
    const BakedLevel baked = bakeAll(shared(level));
    return navSetOf(baked, checkLevel(baked));
}

inline std::string bytesOf(const NavSet& set) {
    std::string bytes;
    writeNavBinary(set, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

inline NavSet readBack(const std::string& bytes) {
    return readNavBinary(bytes, {}, "level.cairnnav");
}

} // namespace cairn::test
