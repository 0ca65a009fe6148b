#include "engine/authoring/export/NavSetOf.h"
#include "engine/runtime/navfile/NavJson.h"
#include "engine/runtime/navfile/binary/NavBinary.h"

namespace cairn {

void writeNavigationJson(const BakedLevel& baked, const LevelReport& report, const JsonWriter::Sink& sink,
                         const Progress& progress) {
    writeNavJson(navSetOf(baked, report), sink, progress);
}

void writeNavigationBinary(const BakedLevel& baked, const LevelReport& report, const JsonWriter::Sink& sink,
                           const Progress& progress) {
    writeNavBinary(navSetOf(baked, report), sink, progress);
}

} // namespace cairn
