#include "engine/authoring/export/ExportFormat.h"

#include "engine/authoring/export/CostMap.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

ExportWriter writeNavigationJson, writeNavigationBinary, writeCostCsv, writeBlockoutObj;

ExportFormats engineExportFormats() {
    static constexpr std::array formats{
        ExportFormat{".json", ExportKind::Navigation, "Navigation as JSON",
                     "For Godot with GDScript, or a game with no native code: a one-file loader finds plain paths. "
                     "For smoothing and every query in Unity, Godot .NET, a browser, C or C++, choose binary.",
                     writeNavigationJson},
        ExportFormat{".cairnnav", ExportKind::Navigation, "Navigation as binary",
                     "For Unity and Godot .NET (the C# package), browsers and Node.js (the npm package), C and C++, "
                     "with smoothing and every query. For GDScript, choose JSON. The manual (F1) has a start for each.",
                     writeNavigationBinary},
        ExportFormat{".csv", ExportKind::Costs, "Costs as CSV",
                     "What each cell costs to cross, or 0 where the agent cannot stand.", writeCostCsv},
        ExportFormat{".obj", ExportKind::Mesh, "Blockout mesh",
                     "The stacks as solids, to line the game's scene up with its navigation.", writeBlockoutObj},
    };
    return formats;
}

const ExportFormat* findExportFormat(const std::filesystem::path& file, ExportFormats formats) {
    const std::string ending = isNamedAsNavBinary(file) ? ".cairnnav" : lowerCase(pathText(file.extension()));
    for (const ExportFormat& format : formats)
        if (format.ending == ending) return &format;
    return nullptr;
}

const ExportFormat& exportFormatOf(const std::filesystem::path& file, ExportFormats formats) {
    if (const ExportFormat* format = findExportFormat(file, formats)) return *format;
    std::string known;
    for (const ExportFormat& format : formats)
        known += (known.empty() ? "" : ", ") + std::string(format.ending);
    throw FileError(pathText(file), "",
                    "cannot export to the ending " + excerpt(pathText(file.extension())) + "; use " + known);
}

std::string whyNotExportable(const Level& level, ExportKind kind) {
    if (kind != ExportKind::Mesh && std::ranges::none_of(level.agents, &Agent::exported))
        return "the level's export options leave out every agent";
    if (kind != ExportKind::Costs)
        if (std::string why = whyNotTheseAxes(level, level.exportOptions.world.axes); !why.empty()) return why;
    if (const auto cell = kind == ExportKind::Costs ? firstStackedCell(level) : std::nullopt)
        return "only a flat level has one cost for each cell, but " + cellText(*cell) + " has " +
               counted(level.columns.at(*cell).size(), "surface") + "; export a navigation file instead";
    return {};
}

} // namespace cairn
