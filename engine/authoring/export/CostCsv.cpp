#include "engine/authoring/export/CostMap.h"
#include "engine/authoring/export/ExportFormat.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

void writeCostCsv(const BakedLevel& baked, const LevelReport& /*report*/, const JsonWriter::Sink& sink,
                  const Progress& progress) {
    const CostMap costs(baked);
    const Grid& grid = costs.grid();
    std::string row;
    for (int y = 0; y < grid.height; ++y) {
        report(progress, y, grid.height);
        row.clear();
        for (int x = 0; x < grid.width; ++x)
            row.append(numberText(penaltyValue(costs.at({x, y})))).push_back(x + 1 < grid.width ? ',' : '\n');
        sink(row);
    }
}

} // namespace cairn
