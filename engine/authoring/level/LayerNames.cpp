#include "engine/authoring/level/LayerNames.h"

#include "engine/runtime/support/Text.h"

#include <algorithm>
#include <cctype>

namespace cairn {
namespace {

bool isNamedAfter(const Layer& layer, std::string_view words) {
    return std::ranges::any_of(wordsOfLayerName(layer.name),
                               [&](const std::string& word) { return listsWord(words, word); });
}

} // namespace

std::vector<std::string> wordsOfLayerName(std::string name) {
    for (char& letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        letter = std::isalpha(byte) != 0 ? static_cast<char>(std::tolower(byte)) : ' ';
    }
    const std::vector<std::string_view> words = splitWords(name);
    return {words.begin(), words.end()};
}

bool listsWord(std::string_view list, const std::string& word) {
    const auto has = [&](const std::string& form) { return list.find(' ' + form + ' ') != std::string_view::npos; };
    return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

bool isDoorLayer(const Layer& layer) {
    return !layer.blocked && isNamedAfter(layer, " door gate ");
}

bool isWaterLayer(const Layer& layer) {
    return isNamedAfter(layer, " water river lake sea ocean pond stream shallow ");
}

bool isRoadLayer(const Layer& layer) {
    return !layer.blocked && isNamedAfter(layer, " road path trail track street ");
}

bool isBridgeLayer(const Layer& layer) {
    return !layer.blocked && isNamedAfter(layer, " bridge plank deck ");
}

} // namespace cairn
