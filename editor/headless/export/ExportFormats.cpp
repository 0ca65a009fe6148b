#include "editor/headless/export/ExportFormats.h"

#include "editor/headless/export/Writers.h"
#include "engine/authoring/export/CostMap.h"
#include "engine/authoring/export/Export.h"
#include "engine/runtime/support/AtomicFile.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

constexpr std::array formats{
    ExportFormat{".json", ExportKind::Navigation, "Navigation as JSON",
                 "For the C#, JavaScript and GDScript loaders, or one of your own."},
    ExportFormat{".cairnnav", ExportKind::Navigation, "Navigation as binary",
                 "For the C++ runtime, which uses it with no parsing."},
    ExportFormat{".csv", ExportKind::Costs, "Costs as CSV",
                 "What each cell costs to cross, or 0 where the agent cannot stand.", writeCostCsv},
    ExportFormat{".png", ExportKind::Costs, "Costs as a picture",
                 "16-bit grey: 100 times each cell's cost, or 0 where the agent cannot stand.", writeCostPng,
                 costPngMatches},
    ExportFormat{".obj", ExportKind::Mesh, "Blockout mesh",
                 "The stacks as solids, to line the game's scene up with its navigation.", writeBlockoutObj},
};

} // namespace

std::span<const ExportFormat> exportFormats() {
    return formats;
}

const ExportFormat* findExportFormat(const std::filesystem::path& file) {
    const std::string ending = lowerCase(pathText(file.extension()));
    for (const ExportFormat& format : formats)
        if (format.ending == ending) return &format;
    return nullptr;
}

const ExportFormat& exportFormatOf(const std::filesystem::path& file) {
    if (const ExportFormat* format = findExportFormat(file)) return *format;
    std::string known;
    for (const ExportFormat& format : formats)
        known += (known.empty() ? "" : ", ") + std::string(format.ending);
    throw FileError(pathText(file), "",
                    "cannot export to the ending " + excerpt(pathText(file.extension())) + "; use " + known);
}

std::string whyNotExportable(const Level& level, const ExportFormat& format) {
    if (format.kind != ExportKind::Mesh && std::ranges::none_of(level.agents, &Agent::exported))
        return "the level's export options leave out every agent";
    if (const auto cell = format.kind == ExportKind::Costs ? firstStackedCell(level) : std::nullopt)
        return "only a flat level has one cost for each cell, but " + cellText(*cell) + " has " +
               counted(level.columns.at(*cell).size(), "surface") + "; export a navigation file instead";
    return {};
}

void exportFile(const BakedLevel& baked, const LevelReport& report, const std::filesystem::path& file,
                const Progress& progress) {
    const ExportFormat& format = exportFormatOf(file);
    if (const std::string why = whyNotExportable(*baked.level, format); !why.empty())
        throw FileError(pathText(file), "", why);
    if (!format.write) {
        exportLevel(baked, report, file, progress);
        return;
    }
    AtomicFile target(file);
    try {
        format.write(
            baked, [&](std::string_view piece) { target.write(piece); }, progress);
    } catch (const std::range_error& error) {
        throw FileError(pathText(file), "", error.what());
    }
    target.commit();
}

} // namespace cairn
