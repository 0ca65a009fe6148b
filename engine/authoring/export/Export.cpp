#include "engine/authoring/export/Export.h"

#include "engine/runtime/navfile/NavJson.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/AtomicFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

struct Exporter {
    std::string_view ending;
    void (*write)(const NavSet&, const JsonWriter::Sink&, const Progress&);
    bool holdsTables;
};

constexpr std::array exporters{Exporter{".cairnnav", writeNavBinary, true}, Exporter{".json", writeNavJson, false}};

const Exporter& exporterFor(const std::filesystem::path& file) {
    const std::string ending = lowerCase(pathText(file.extension()));
    std::string known;
    for (const Exporter& exporter : exporters) {
        if (exporter.ending == ending) return exporter;
        known += (known.empty() ? "" : ", ") + std::string(exporter.ending);
    }
    throw FileError(pathText(file), "", "cannot export to the ending " + excerpt(ending) + "; use " + known);
}

} // namespace

void checkExportEnding(const std::filesystem::path& file) {
    exporterFor(file);
}

void exportLevel(const BakedLevel& baked, const LevelReport& report, const std::filesystem::path& file,
                 const Progress& progress) {
    const Exporter& exporter = exporterFor(file);
    NavSet set = navSetOf(baked, report);
    if (set.graphs.empty()) throw FileError(pathText(file), "", "the level's export options leave out every agent");
    const double prepared = exporter.holdsTables && baked.level->exportOptions.searchTables ? 0.9 : 0;
    AtomicFile target(file);
    if (prepared > 0) set.addSearchTables(defaultTableBudget, stage(progress, 0, prepared));
    try {
        exporter.write(
            set, [&](std::string_view piece) { target.write(piece); }, stage(progress, prepared, 1));
    } catch (const std::length_error& error) {
        throw FileError(pathText(file), "", error.what());
    }
    target.commit();
}

} // namespace cairn
