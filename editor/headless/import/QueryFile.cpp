#include "editor/headless/import/QueryFile.h"

#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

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

/// Without a spreadsheet's quotes and trailing separators, and with commas for its semicolons.
std::string tidied(std::string_view line) {
    std::string text(line);
    std::erase(text, '"');
    std::ranges::replace(text, ';', ',');
    text.erase(text.find_last_not_of(", \t") + 1);
    return text;
}

std::optional<PlacePair> parsePairLine(std::string_view line) {
    std::string tight;
    for (const std::string_view word : splitWords(line))
        tight.append(tight.empty() || tight.back() == ',' || word.front() == ',' ? "" : " ").append(word);
    // Four or six numbers with one kind of separator between them are two places of equal length.
    const auto commas = std::ranges::count(tight, ','), spaces = std::ranges::count(tight, ' ');
    if ((commas == 0 || spaces == 0) && (commas + spaces == 3 || commas + spaces == 5)) {
        std::ptrdiff_t seen = 0;
        for (char& c : tight)
            if (c == ',' || c == ' ') c = seen++ == (commas + spaces) / 2 ? ' ' : ',';
    }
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
    const auto complaint = [&](std::size_t at, std::string_view found) {
        const std::string wanted = scenario ? "start x, y, goal x, y and a length at the end" : "X,Y[,Z] X,Y[,Z]";
        return "line " + std::to_string(at) + ": expected " + wanted + ", but found " + excerpt(found);
    };
    std::string title; // lines with no digits may stand above the queries, but not in place of them
    std::size_t number = 0;
    for (std::string_view line : splitLines(text)) {
        ++number;
        line = trimmed(line);
        const std::string tidy = tidied(line);
        if (tidy.empty() || (line.front() == '#' && line.find(',') >= line.find(' '))) continue;
        if (queries.empty() && lowerCase(line).starts_with("version")) {
            scenario = true;
            continue;
        }
        if (queries.empty() && line.find_first_of("0123456789") == std::string_view::npos) {
            if (title.empty()) title = complaint(number, line);
            continue;
        }
        const auto query = scenario ? parseScenarioLine(line) : parsePairLine(tidy);
        if (!query) throw FileError(fileName, "", complaint(number, line));
        queries.push_back(*query);
    }
    if (queries.empty() && !title.empty()) throw FileError(fileName, "", title);
    return queries;
}

std::vector<PlacePair> loadQueries(const std::filesystem::path& file) {
    return parseQueries(decodeText(readBytes(file)), pathText(file));
}

} // namespace cairn
