#include "editor/headless/import/MovingAi.h"

#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

struct MapSign {
    std::string_view letters;
    char key;
    const char* name;
    bool blocked;
    const char* color;
};

constexpr std::array<MapSign, 4> mapSigns{{{"S", 's', "swamp", false, "#8f9a62"},
                                           {"W", 'w', "water", true, "#4f97cc"},
                                           {"T", 't', "trees", true, "#35633f"},
                                           {"@O", 'x', "wall", true, "#3a3e48"}}};

class MapReader {
public:
    MapReader(std::string_view text, const std::string& fileName) : lines_(splitLines(text)), fileName_(fileName) {}

    Level read(const Progress& progress) {
        Level level(readHeader());
        ColumnMapBuilder builder(level.grid.width, level.grid.height);
        for (int y = 0; y < level.grid.height; ++y) {
            report(progress, y, level.grid.height);
            if (!nextLine())
                fail("the map ends after " + counted(y, "row") + " of " + std::to_string(level.grid.height));
            if (std::ssize(line_) != level.grid.width)
                fail("the row has " + counted(line_.size(), "cell") + ", but the width is " +
                     std::to_string(level.grid.width));
            for (std::size_t x = 0; x < line_.size(); ++x)
                builder.append(std::array{groundSpan(0, layersAt(x))});
        }
        if (nextLine()) fail("there are more rows than the height of " + std::to_string(level.grid.height));
        level.columns = builder.finish();
        for (const MapSign& sign : mapSigns)
            if ((used_ & layerMask(sign.key)) != 0)
                level.layers.push_back(
                    {.key = sign.key, .name = sign.name, .blocked = sign.blocked, .color = sign.color});
        giveIds(level);
        return level;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw FileError(fileName_, "line " + std::to_string(linesRead_), cause);
    }

    bool nextLine() {
        line_ = {};
        while (line_.empty() && linesRead_ < lines_.size())
            line_ = trimmed(lines_[linesRead_++]);
        return !line_.empty();
    }

    Grid readHeader() {
        Grid grid{Shape::Square8, 0, 0};
        while (nextLine() && lowerCase(line_) != "map") {
            const auto words = splitWords(line_);
            const std::string key = lowerCase(words.front());
            if (key == "type") continue;
            if (words.size() != 2 || (key != "width" && key != "height"))
                fail("expected type, height, width or map, as in a Moving AI map, but found " + excerpt(line_));
            const int size = parseInt(words[1]).value_or(0);
            if (size < 1 || size > maxGridSide)
                fail("the " + key + " must be from 1 to 4096, but is " + excerpt(words[1]));
            (key == "width" ? grid.width : grid.height) = size;
        }
        if (grid.width == 0 || grid.height == 0) fail("the header must give a height and a width before \"map\"");
        return grid;
    }

    LayerMask layersAt(std::size_t x) {
        if (line_[x] == '.' || line_[x] == 'G') return 0;
        for (const MapSign& sign : mapSigns) {
            if (sign.letters.find(line_[x]) == std::string_view::npos) continue;
            used_ |= layerMask(sign.key);
            return layerMask(sign.key);
        }
        fail("unknown terrain " + excerpt(line_.substr(x, 1)) + " at x = " + std::to_string(x) +
             "; expected one of .GS@OTW");
    }

    std::vector<std::string_view> lines_;
    const std::string& fileName_;
    std::string_view line_;
    std::size_t linesRead_ = 0;
    LayerMask used_ = 0;
};

} // namespace

Level parseMovingAiMap(std::string_view text, const std::string& fileName, const Progress& progress) {
    return MapReader(text, fileName).read(progress);
}

} // namespace cairn
