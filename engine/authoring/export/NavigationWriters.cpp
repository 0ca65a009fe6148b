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
    NavSet set = navSetOf(baked, report);
    const bool withTables = baked.level->exportOptions.searchTables;
    const double prepared = withTables ? 0.9 : 0;
    if (withTables) set.addSearchTables(defaultTableBudget, stage(progress, 0, prepared));
    writeNavBinary(set, sink, stage(progress, prepared, 1));
}

} // namespace cairn
