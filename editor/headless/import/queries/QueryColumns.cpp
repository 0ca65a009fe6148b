#include "editor/headless/import/queries/QueryColumns.h"

#include "editor/headless/import/grids/CsvTable.h"

#include <QRegularExpression>

namespace cairn {
namespace {

const QString startWords = "from|start|source|src|origin|begin";
const QString goalWords = "to|goal|target|end|dest|destination|dst|finish";

/// The columns that share a name but for its axis, such as "Start X" and "Start Y".
struct NamedPlace {
    QString name;
    PlaceColumns columns = {};
};

/// In lower case, with a space between its words and without a unit or words that say nothing.
QString columnWords(const std::string& name) {
    static const QRegularExpression wordBreak(
        R"(\(\w{2,}\)|\[\w{2,}\]|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})|[^\p{L}\d])");
    static const QRegularExpression joinedAfter("^(" + startWords + "|" + goalWords + "|[abdefgst])([xyz]|col|row)$");
    static const QRegularExpression joinedBefore("^([xyz])(" + startWords + "|" + goalWords + "|[abdefgst])$");
    static const QRegularExpression filler(R"(\b(cell|tile|pos|position|point|place|coord|coordinate)\b)");
    const QString words = QString::fromStdString(name).split(wordBreak, Qt::SkipEmptyParts).join(u' ');
    return words.toLower().replace(joinedAfter, "\\1 \\2").replace(joinedBefore, "\\1 \\2").remove(filler).simplified();
}

/// 0 for the start, and 1 for the goal.
std::optional<std::size_t> endCalled(const QString& name) {
    static const QRegularExpression ends("^(?:(" + startWords + "|s)|" + goalWords + "|g|t)$");
    const auto match = ends.match(name);
    if (!match.hasMatch()) return std::nullopt;
    return match.hasCaptured(1) ? 0 : 1;
}

std::vector<NamedPlace> placesNamedBy(const std::vector<std::string>& names) {
    static const QRegularExpression axisWord(R"(\b(?:(x|col|column)|(y|row)|(z))\b)");
    std::vector<NamedPlace> places;
    for (std::size_t column = 0; column < names.size(); ++column) {
        QString words = columnWords(names[column]);
        const auto match = axisWord.match(words);
        if (!match.hasMatch()) {
            if (endCalled(words)) places.push_back({words, {.whole = column}});
            continue;
        }
        const auto axis = static_cast<std::size_t>(match.lastCapturedIndex() - 1);
        words = words.remove(match.capturedStart(), match.capturedLength()).simplified();
        const auto known = std::ranges::find_if(places, [&](const NamedPlace& place) {
            return place.name == words && !place.columns.whole && !place.columns.axes[axis];
        });
        (known == places.end() ? places.emplace_back(NamedPlace{words}) : *known).columns.axes[axis] = column;
    }
    return places;
}

std::optional<std::array<PlaceColumns, 2>> endsAmong(std::vector<NamedPlace> places) {
    const auto hasAxes = [](const NamedPlace& place) { return place.columns.axes[0] && place.columns.axes[1]; };
    // Beside "from x" and "from y", a column called "from" is a label.
    const bool split = std::ranges::any_of(places, hasAxes);
    std::erase_if(places, [&](const NamedPlace& place) { return split ? !hasAxes(place) : !place.columns.whole; });
    if (places.size() > 2) std::erase_if(places, [](const NamedPlace& place) { return !endCalled(place.name); });
    if (places.size() != 2) return std::nullopt;
    const auto first = endCalled(places[0].name), second = endCalled(places[1].name);
    if (first && first == second) return std::nullopt;
    const bool countsDown = !places[1].name.isEmpty() && places[0].name.toInt() > places[1].name.toInt();
    if (first == 1U || second == 0U || (!first && !second && countsDown)) std::swap(places[0], places[1]);
    return std::array{places[0].columns, places[1].columns};
}

} // namespace

bool QueryColumns::isInUsualOrder() const {
    if (!ends) return false;
    std::size_t next = 0;
    for (const PlaceColumns& end : *ends)
        for (const auto& column : {end.whole, end.axes[0], end.axes[1], end.axes[2]})
            if (column && *column != next++) return false;
    return next == names.size();
}

QueryColumns queryColumnsOf(std::string_view line) {
    static const QRegularExpression spacedAxis("\\b(" + startWords + "|" + goalWords + ") (?=[xyz]\\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    QueryColumns columns{.separator = csvSeparator({line})};
    QString text = QString::fromUtf8(line.data(), std::ssize(line));
    if (columns.separator == ' ') text.replace(spacedAxis, "\\1_");
    columns.names = queryFields(text.toStdString(), columns.separator).value_or(columns.names);
    std::vector<NamedPlace> places = placesNamedBy(columns.names);
    columns.namesAnAxis = std::ranges::any_of(places, [](const NamedPlace& place) { return !place.columns.whole; });
    columns.ends = endsAmong(std::move(places));
    return columns;
}

std::optional<std::vector<std::string>> queryFields(std::string_view line, char separator) {
    constexpr std::size_t most = 1000;
    std::vector<std::string> fields;
    bool fits = true;
    const bool closed = splitCsvLine(line, separator, [&](std::string_view field) {
        if (fields.size() < most)
            fields.emplace_back(field);
        else if (!field.empty())
            fits = false;
    });
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();
    return closed && fits ? std::optional(std::move(fields)) : std::nullopt;
}

} // namespace cairn
