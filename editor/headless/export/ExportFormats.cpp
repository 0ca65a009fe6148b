#include "editor/headless/export/ExportFormats.h"

namespace cairn {

ExportWriter writeCostPng;
bool costPngMatches(const BakedLevel& baked, const std::filesystem::path& file);

ExportFormats exportFormats() {
    static const std::vector<ExportFormat> all = [] {
        std::vector<ExportFormat> formats(engineExportFormats().begin(), engineExportFormats().end());
        formats.push_back({".png", ExportKind::Costs, "Costs as a picture",
                           "16-bit grey: 100 times each cell's cost, or 0 where the agent cannot stand.", writeCostPng,
                           costPngMatches});
        std::ranges::stable_sort(formats, {}, &ExportFormat::kind);
        return formats;
    }();
    return all;
}

} // namespace cairn
