#include "editor/headless/import/queries/QueryFile.h"

#include "editor/headless/import/grids/CsvTable.h"
#include "editor/headless/import/queries/QueryColumns.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <cmath>

namespace cairn {
namespace {

/// "1.000" is one or a thousand, and either is on a map.
bool mayBeThousands(std::string_view text) {
    return text.size() == 5 && text[0] >= '1' && text[0] <= '4' && (text.ends_with(".000") || text.ends_with(",000"));
}

/// A whole number, also as a spreadsheet writes it: "8.0" or "8,00".
std::optional<int> parseCoordinate(std::string_view text) {
    constexpr double farthest = 1e9;
    const auto value = csvNumber(text);
    if (!value || std::abs(*value) > farthest || *value != std::floor(*value) || mayBeThousands(text))
        return std::nullopt;
    return static_cast<int>(*value);
}

std::optional<PlacePair> parseScenarioLine(std::string_view line) {
    // The map's name may hold spaces, so the fields are counted from the end, where the length comes last.
    const auto words = splitWords(line);
    if (words.size() < 5 || !csvNumber(words.back())) return std::nullopt;
    // Without its length, a line has the map's name where the width belongs, and every field is off by one.
    if (words.size() > 7 && !csvNumber(words[words.size() - 7])) return std::nullopt;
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
    std::ranges::replace(text, '|', ',');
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

bool isCsvNumber(const std::string& field) {
    return csvNumber(field).has_value();
}

std::optional<PlacePair> parseUnnamedLine(std::string_view line) {
    // In four or six fields of their own, the numbers may have decimal commas.
    const auto fields = queryFields(line, csvSeparator({line})).value_or(std::vector<std::string>());
    if ((fields.size() != 4 && fields.size() != 6) || !std::ranges::all_of(fields, isCsvNumber))
        return parsePairLine(tidied(line));
    std::string joined;
    for (std::string field : fields) {
        std::ranges::replace(field, ',', '.');
        joined += (joined.empty() ? "" : ",") + field;
    }
    return parsePairLine(joined);
}

class QueryParser {
public:
    explicit QueryParser(std::string fileName) : fileName_(std::move(fileName)) {}

    std::vector<PlacePair> parse(std::string_view text) {
        std::vector<PlacePair> queries;
        std::size_t next = 1;
        for (const std::string_view line : splitCsvRecords(text)) {
            number_ = std::exchange(next, next + linesInCsvRecord(line));
            if (tidied(line).empty() || (queries.empty() && readsAsHeading(line)) || isComment(line)) continue;
            if (doubt_ && !columns_.ends) throw FileError(*doubt_);
            queries.push_back(queryIn(line));
        }
        if (queries.empty() && title_ && !columns_.ends) throw FileError(doubt_ ? *doubt_ : *title_);
        return queries;
    }

private:
    static bool isComment(std::string_view line) {
        line = trimmed(line);
        return line.starts_with('#') && line.find_first_of(",;\t") >= line.find(' ');
    }

    FileError complaint(const std::string& cause) const {
        return {fileName_, "line " + std::to_string(number_), cause};
    }
    FileError unexpected(std::string_view line) const {
        const std::string wanted = scenario_ ? "start x, y, goal x, y and a length at the end"
                                             : "X,Y[,Z] X,Y[,Z] in whole numbers, or a row under column names";
        return complaint("expected " + wanted + ", but found " + excerpt(trimmed(line)));
    }

    /// Takes a line above the queries: a title, the names of the columns, or a `.scen`'s version.
    bool readsAsHeading(std::string_view line) {
        if (scenario_) return false;
        const bool comment = isComment(line), hasDigits = line.find_first_of("0123456789") != std::string_view::npos;
        if (hasDigits && !comment && ((columns_.ends && !inComment_) || parseUnnamedLine(line))) return false;
        QueryColumns named = queryColumnsOf(comment ? trimmed(line).substr(1) : line);
        if (!named.ends) {
            if (comment) return true;
            if (columns_.ends && (hasDigits || !inComment_)) return false;
            scenario_ = lowerCase(trimmed(line)).starts_with("version");
            if (scenario_) return true;
            if (!title_) title_ = unexpected(line);
            // With digits it may be a mistyped query, unless column names follow.
            if (hasDigits && !doubt_) doubt_ = unexpected(line);
        }
        if (columns_.ends && (comment || !named.ends)) return true;
        columns_ = std::move(named);
        inComment_ = comment;
        namesLine_ = number_;
        return true;
    }

    PlacePair queryIn(std::string_view line) const {
        if (scenario_) {
            if (const auto query = parseScenarioLine(line)) return *query;
            throw unexpected(line);
        }
        const auto fields = queryFields(line, columns_.separator);
        const bool fits = fields && fields->size() == columns_.names.size();
        const auto unnamed = fits && columns_.ends ? std::nullopt : parseUnnamedLine(line);
        if (!columns_.ends) {
            // Four numbers can mean only one thing, but six may be an id, two places and a cost.
            if (fits && fields->size() >= 4 && std::ranges::all_of(*fields, isCsvNumber) &&
                (columns_.namesAnAxis || (fields->size() > 4 && columns_.separator != ' ')))
                throw FileError(fileName_, "line " + std::to_string(namesLine_),
                                "these names do not tell the start from the goal; call the columns from_x, from_y, "
                                "to_x and to_y, and from_z and to_z if there are heights");
            if (unnamed) return *unnamed;
            throw unexpected(line);
        }
        const auto& [from, to] = *columns_.ends;
        const bool asNamed = unnamed && (from.whole || from.axes[2].has_value() == unnamed->from.z.has_value());
        if (unnamed && (inComment_ || (asNamed && columns_.isInUsualOrder()))) return *unnamed;
        if (!fields) throw complaint("a quote is opened but not closed, or there are too many values");
        if (fields->size() > columns_.names.size())
            throw complaint("this row has " + counted(fields->size(), "value") + ", but line " +
                            std::to_string(namesLine_) + " names " + counted(columns_.names.size(), "column"));
        if (const std::string label = fields->empty() ? "" : lowerCase(fields->front());
            label == "total" || label == "totals" || label == "sum" || label == "grand total")
            throw complaint("this row holds totals, and is no query; delete it");
        return {placeIn(*fields, from), placeIn(*fields, to)};
    }

    Place placeIn(const std::vector<std::string>& fields, const PlaceColumns& place) const {
        const auto text = [&](std::size_t column) { return column < fields.size() ? fields[column] : ""; };
        const auto wrong = [&](std::size_t column, const std::string& wanted) {
            return complaint("expected " + wanted + " under " + excerpt(columns_.names[column]) + ", but found " +
                             excerpt(text(column)));
        };
        if (place.whole) {
            std::string tight = text(*place.whole);
            std::erase_if(tight, [](char c) { return std::string_view("()[]").find(c) != std::string_view::npos; });
            if (const auto found = parsePlace(tight)) return *found;
            throw wrong(*place.whole, "X,Y[,Z]");
        }
        std::array<std::optional<int>, 3> parts;
        for (std::size_t axis = 0; axis < parts.size(); ++axis) {
            const auto column = place.axes[axis];
            if (!column || (axis == 2 && text(*column).empty())) continue;
            parts[axis] = parseCoordinate(text(*column));
            if (!parts[axis])
                throw wrong(*column, mayBeThousands(text(*column)) ? "a number that cannot be read as thousands"
                                                                   : "a whole number");
        }
        return {parts[0].value_or(0), parts[1].value_or(0), parts[2]};
    }

    std::string fileName_;
    std::size_t number_ = 0;
    bool scenario_ = false;
    QueryColumns columns_; ///< from the line that names them, or else from the last title
    std::size_t namesLine_ = 0;
    bool inComment_ = false; ///< such names hold only for rows that fit them
    std::optional<FileError> title_, doubt_;
};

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
    return QueryParser(fileName).parse(text);
}

std::vector<PlacePair> loadQueries(const std::filesystem::path& file) {
    std::vector<PlacePair> queries = parseQueries(decodeText(readBytes(file)), pathText(file));
    if (queries.empty()) throw FileError(pathText(file), "", "the file holds no queries; a line reads X,Y[,Z] X,Y[,Z]");
    return queries;
}

} // namespace cairn
