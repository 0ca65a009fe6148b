#include "tests/support/Levels.h"

#include "engine/authoring/levelfile/RowText.h"
#include "engine/runtime/support/Text.h"

namespace cairn::test {

Level flatLevel(int width, int height, Shape shape) {
    Level level(Grid{shape, width, height}, {groundSpan(0)});
    level.layers = {{'g', "grass", 5},
                    {'m', "mud", 30},
                    {'w', "water", 0, true},
                    {'r', "road", -5},
                    {'b', "bridge", 0, false, false},
                    {'d', "door"}};
    giveIds(level);
    return level;
}

Level levelFromRows(const std::vector<std::string>& rows, Shape shape) {
    int width = 0;
    for (const std::string_view token : splitWords(rows.front()))
        width += token.find('*') == std::string_view::npos ? 1 : std::stoi(std::string(token));
    Level level = flatLevel(width, static_cast<int>(rows.size()), shape);
    LayerMask known = 0;
    for (const Layer& layer : level.layers)
        known |= layerMask(layer.key);
    ColumnMapBuilder builder(width, level.grid.height);
    for (const std::string& row : rows)
        parseRow(row, width, known, builder);
    level.columns = builder.finish();
    return level;
}

} // namespace cairn::test
