#include "editor/import/QueryFile.h"

#include "engine/io/FileError.h"
#include "engine/io/ReadFile.h"
#include "engine/io/Text.h"

namespace cairn {
namespace {

std::optional<int> parseCoordinate(std::string_view text) {
    constexpr int farthest = 1'000'000'000;
    const auto value = parseInt(text);
    return value && *value >= -farthest && *value <= farthest ? value : std::nullopt;
}

std::optional<PlacePair> parseScenarioLine(std::string_view line) {
    // The map's name may hold spaces, so the fields are counted from the end, where the length comes last.
    const auto words = splitWords(line);
    if (words.size() < 5) return std::nullopt;
    const auto field = [&](std::size_t index) { return parseCoordinate(words[words.size() - 5 + index]); };
    const auto fromX = field(0), fromY = field(1), toX = field(2), toY = field(3);
    if (!fromX || !fromY || !toX || !toY) return std::nullopt;
    return PlacePair{{*fromX, *fromY}, {*toX, *toY}};
}

std::optional<PlacePair> parsePairLine(std::string_view line) {
    std::string tight;
    for (const std::string_view word : splitWords(line))
        tight.append(tight.empty() || tight.back() == ',' || word.front() == ',' ? "" : " ").append(word);
    const auto words = splitWords(tight);
    if (words.size() != 2) return std::nullopt;
    const auto from = parsePlace(words[0]), to = parsePlace(words[1]);
    if (!from || !to) return std::nullopt;
    return PlacePair{*from, *to};
}

} // namespace

std::optional<Place> parsePlace(std::string_view text) {
    const auto parts = splitWords(text, ",");
    if (parts.size() < 2 || parts.size() > 3 || std::ranges::count(text, ',') + 1 != std::ssize(parts))
        return std::nullopt;
    const auto x = parseCoordinate(parts[0]), y = parseCoordinate(parts[1]);
    const auto z = parts.size() == 3 ? parseCoordinate(parts[2]) : std::nullopt;
    if (!x || !y || (parts.size() == 3 && !z)) return std::nullopt;
    return Place{*x, *y, z};
}

std::vector<PlacePair> parseQueries(std::string_view text, const std::string& fileName) {
    std::vector<PlacePair> queries;
    bool scenario = false;
    std::size_t number = 0;
    for (std::string_view line : splitLines(text)) {
        ++number;
        line = trimmed(line);
        if (line.empty() || line.front() == '#') continue;
        if (queries.empty() && lowerCase(line).starts_with("version")) {
            scenario = true;
            continue;
        }
        const auto query = scenario ? parseScenarioLine(line) : parsePairLine(line);
        if (!query) {
            const std::string wanted = scenario ? "start x, y, goal x, y and a length at the end" : "X,Y[,Z] X,Y[,Z]";
            throw FileError(fileName, "line " + std::to_string(number),
                            "expected " + wanted + ", but found " + excerpt(line));
        }
        queries.push_back(*query);
    }
    return queries;
}

std::vector<PlacePair> loadQueries(const std::filesystem::path& file) {
    return parseQueries(decodeText(readBytes(file)), pathText(file));
}

} // namespace cairn
