#include "app/cli/EditsFile.h"

#include "engine/authoring/levelfile/RowText.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <charconv>
#include <sstream>

namespace cairn::cli {
namespace {

ColumnEdit parseEdit(const std::string& word, const Level& level) {
    ColumnEdit edit;
    const char *at = word.data(), *end = word.data() + word.size();
    for (const auto& [number, separator] : {std::pair(&edit.cell.x, ','), std::pair(&edit.cell.y, '=')}) {
        const auto [next, error] = std::from_chars(at, end, *number);
        if (error != std::errc() || next == end || *next != separator) throw RowError("expected X,Y=COLUMN");
        at = next + 1;
    }
    if (!level.grid.contains(edit.cell)) throw RowError(cellText(edit.cell) + " is off the map");
    Column column;
    parseColumn({at, end}, level.allLayers(), column);
    for (const Span& span : column) {
        if (!span.barriers.empty()) throw RowError("a column here cannot have barriers");
        SolidSpan& solid = edit.spans.emplace_back();
        if (span.bottom != bedrock) solid.bottom = span.bottom;
        solid.top = span.top;
        for (const Layer& layer : level.layers)
            if ((span.layers & layerMask(layer.key)) != 0) solid.layers.push_back(layer.name);
    }
    return edit;
}

} // namespace

std::vector<std::vector<ColumnEdit>> loadEdits(const std::string& file, const Level& level) {
    std::vector<std::vector<ColumnEdit>> rounds;
    std::istringstream lines(readText(pathFromUtf8(file)));
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        std::vector<ColumnEdit> round;
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            try {
                round.push_back(parseEdit(word, level));
            } catch (const RowError& error) {
                throw FileError(file, "line " + std::to_string(number), excerpt(word) + ": " + error.what());
            }
        }
        if (!round.empty()) rounds.push_back(std::move(round));
    }
    if (rounds.empty()) throw FileError(file, "", "it holds no edits");
    return rounds;
}

} // namespace cairn::cli
