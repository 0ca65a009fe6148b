#include "engine/authoring/edit/definitions/NewLayers.h"

#include "engine/authoring/edit/definitions/ListEdits.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace cairn {
namespace {

struct NamedColor {
    std::string_view words; ///< with a space on both sides of each
    unsigned color;
};

constexpr std::array<NamedColor, 20> namedColors{{{" forest wood tree jungle bush hedge ", 0x4a7c4e},
                                                  {" grass meadow lawn field green ", 0x86b565},
                                                  {" swamp marsh bog moss ", 0x6b7f56},
                                                  {" water river lake sea ocean pond blue ", 0x4f97cc},
                                                  {" shallow ford stream ", 0x8cc3dd},
                                                  {" mud dirt earth soil trench brown ", 0x8a6b4a},
                                                  {" sand beach desert dune ", 0xe0cf8f},
                                                  {" road path trail track street ", 0xdbc9a0},
                                                  {" snow white ", 0xeef2f5},
                                                  {" ice glass window ", 0xb5dde6},
                                                  {" lava fire danger hazard red ", 0xcf5b3a},
                                                  {" rock stone cliff mountain rubble gravel ", 0x8b8a86},
                                                  {" wall black ", 0x4b4f5a},
                                                  {" bridge plank deck crate fence ", 0xbf8a52},
                                                  {" door gate ", 0xc98a3c},
                                                  {" floor tile concrete pavement stair ", 0xbdb8ad},
                                                  {" roof brick carpet ", 0xa8624e},
                                                  {" metal steel iron asphalt ", 0x76838f},
                                                  {" crop wheat farm gold yellow ", 0xd1b24f},
                                                  {" poison acid slime ", 0xa3bd45}}};

constexpr std::array<unsigned, 8> calmColors{0x5f9e8f, 0xc7ad66, 0x7d92b8, 0x9aa862,
                                             0xb5836a, 0x8f88ad, 0x6aa6b5, 0x9c9484};
constexpr unsigned shadeCount = 4;

std::string shadeText(unsigned color, unsigned shade) {
    const auto channel = [&](int shift) { return (color >> shift & 0xFFU) * (100 - 16 * shade) / 100; };
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "#%06x", channel(16) << 16 | channel(8) << 8 | channel(0));
    return text.data();
}

/// Shades of the colour of the first known word, so that a "red door" is red. Empty if no word is known.
std::vector<std::string> colorsNamedBy(const std::string& name) {
    std::vector<std::string> shades;
    for (const std::string& word : wordsOfLayerName(name))
        for (const NamedColor& named : namedColors)
            for (unsigned shade = 0; shades.size() < shadeCount && listsWord(named.words, word); ++shade)
                shades.push_back(shadeText(named.color, shade));
    return shades;
}

std::vector<std::string> calmPalette() {
    std::vector<std::string> colors;
    for (unsigned shade = 0; shade < shadeCount; ++shade)
        for (const unsigned color : calmColors)
            colors.push_back(shadeText(color, shade));
    return colors;
}

void giveLeastUsedColor(Level& level, Layer& layer, const std::vector<std::string>& colors) {
    layer.color.clear();
    layer.color = *std::ranges::min_element(
        colors, {}, [&](const std::string& color) { return std::ranges::count(level.layers, color, &Layer::color); });
}

} // namespace

Layer* addPaintLayer(Level& level, const std::string& name) {
    Layer* layer = addSourceLayer(level, name);
    if (layer) layer->id = freshId();
    return layer;
}

Layer* addSourceLayer(Level& level, const std::string& name) {
    if (!addLayer(level, name)) return nullptr;
    const auto last = level.layers.end() - 1,
               place = std::ranges::find(level.layers.begin(), last, true, &Layer::blocked);
    std::rotate(place, last, level.layers.end());
    const std::vector<std::string> named = colorsNamedBy(name);
    giveLeastUsedColor(level, *place, named.empty() ? calmPalette() : named);
    return &*place;
}

bool renamePaintLayer(Level& level, std::size_t index, const std::string& name) {
    Layer& layer = level.layers[index];
    const std::vector<std::string> before = colorsNamedBy(layer.name), after = colorsNamedBy(name);
    const bool untouched = std::ranges::count(before, layer.color) + std::ranges::count(calmPalette(), layer.color) > 0;
    if (!renameLayer(level, index, name)) return false;
    if (untouched && !after.empty() && after != before) giveLeastUsedColor(level, layer, after);
    return true;
}

} // namespace cairn
