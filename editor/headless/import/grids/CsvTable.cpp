#include "editor/headless/import/grids/CsvTable.h"

#include "editor/headless/import/grids/Raster.h"
#include "engine/runtime/support/Text.h"

#include <QByteArray>

#include <cairn/Types.h>

#include <cmath>
#include <unordered_map>

namespace cairn {
namespace {

bool hasUnquoted(std::string_view line, char wanted) {
    bool quoted = false;
    for (const char c : line) {
        quoted = quoted != (c == '"');
        if (c == wanted && !quoted) return true;
    }
    return false;
}

/// Of the quoted field that opens at `start`, or `npos`.
std::size_t closingQuote(std::string_view text, std::size_t start, std::string_view separators) {
    std::size_t at = text.find('"', start + 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\""))
        at = text.find('"', at + 2);
    if (at == std::string_view::npos) return at;
    const std::size_t next = separators == " " ? at + 1 : text.find_first_not_of(' ', at + 1);
    const bool endsField = next >= text.size() || text[next] == '\r' || text[next] == '\n' ||
                           separators.find(text[next]) != std::string_view::npos;
    return endsField ? at : std::string_view::npos;
}

class CsvParser {
public:
    explicit CsvParser(std::string fileName) : fileName_(std::move(fileName)) {}

    CsvTable parse(std::string_view text, const Progress& progress) {
        const std::string_view first = text.substr(0, text.find_first_of("\r\n"));
        const bool declared = first.size() == 5 && lowerCase(first).starts_with("sep=");
        separator_ = declared ? first[4] : csvSeparator(splitCsvRecords(text));
        const auto records = splitCsvRecords(text, {&separator_, 1});
        for (std::size_t i = declared ? 1 : 0, line = i + 1; i < records.size(); ++i) {
            report(progress, i, records.size());
            const std::string_view record = records[i];
            const std::size_t nextLine = line + linesInCsvRecord(record);
            if (!trimmed(record).empty() || (separator_ == '\t' && hasUnquoted(record, '\t')))
                splitRow(separator_ == ' ' ? trimmed(record) : record, line, nextLine);
            line = nextLine;
        }
        auto& rows = table_.rows;
        while (!rows.empty() && usedWidth(rows.back()) == 0)
            rows.pop_back();
        if (rows.empty()) throw FileError(fileName_, "", "the file is empty");
        const auto firstFilled = std::ranges::find_if(rows, filledCount);
        const std::vector<CsvRow> blanks(rows.begin(), firstFilled);
        const std::size_t firstLine = firstFilled->line;
        rows.erase(rows.begin(), firstFilled);
        dropLabelColumn();
        dropTitles();
        dropNumbering();
        // Blank rows are empty cells like any others, unless they belong to a heading.
        const bool headed = rows.front().line != firstLine;
        if (!headed) rows.insert(rows.begin(), blanks.begin(), blanks.end());
        squareOff();
        noteRowNumbers(declared ? 2 : 1);
        return std::move(table_);
    }

private:
    [[noreturn]] void fail(std::size_t line, const std::string& cause) const {
        throw FileError(fileName_, "line " + std::to_string(line), cause);
    }

    void splitRow(std::string_view line, std::size_t number, std::size_t nextLine) {
        constexpr std::size_t limit = maxSampledSide + 16; // room for titles, labels and trailing separators
        const auto tooMany = [&](const std::string& what) {
            fail(number, "too many " + what + "; a level has 4096 at most, and a table to sample " +
                             std::to_string(maxSampledSide));
        };
        if (table_.rows.size() > limit) tooMany("rows");
        CsvRow& row = table_.rows.emplace_back(CsvRow{number, nextLine});
        if (line.find('\0') != std::string_view::npos) fail(number, "this is not a text file; save it as CSV");
        const bool closed = splitCsvLine(line, separator_, [&](std::string_view field) {
            row.fields.push_back(wordFor(field));
            if (row.fields.size() > limit) tooMany("columns");
        });
        if (!closed) fail(number, "a quote is opened but not closed");
    }

    std::uint32_t wordFor(std::string_view text) {
        const auto [entry, isNew] = known_.try_emplace(std::string(text), table_.words.size());
        if (isNew) table_.words.push_back({entry->first, csvNumber(text)});
        return entry->second;
    }

    static std::size_t usedWidth(const CsvRow& row) {
        return std::find_if(row.fields.rbegin(), row.fields.rend(), std::identity()).base() - row.fields.begin();
    }
    bool isText(std::uint32_t word) const { return word != 0 && !table_.words[word].number; }
    std::size_t textCount(const CsvRow& row) const {
        return std::ranges::count_if(row.fields, [&](auto word) { return isText(word); });
    }
    static std::size_t filledCount(const CsvRow& row) { return std::ranges::count_if(row.fields, std::identity()); }

    void dropFirstColumn() {
        for (CsvRow& row : table_.rows)
            if (!row.fields.empty()) row.fields.erase(row.fields.begin());
        table_.notes.emplace_back("Left out the first column, which labels the rows.");
    }

    /// A column of different names before nothing but numbers.
    void dropLabelColumn() {
        const auto& rows = table_.rows;
        if (rows.size() < 3) return;
        for (std::size_t y = 1; y < rows.size(); ++y) {
            const auto& fields = rows[y].fields;
            if (filledCount(rows[y]) < 2 || !isText(fields[0]) || textCount(rows[y]) != 1) return;
            if (y > 1 && fields[0] <= rows[y - 1].fields[0]) return;
        }
        dropFirstColumn();
    }

    void dropTitles() {
        auto& rows = table_.rows;
        std::size_t body = rows.size(); // where the closing run of rows without text starts
        while (body > 0 && textCount(rows[body - 1]) == 0)
            --body;
        std::vector<std::size_t> uses(table_.words.size());
        for (const CsvRow& row : rows)
            for (const auto word : row.fields)
                ++uses[word];
        const std::size_t width = usedWidth(rows.back());
        const auto isTitle = [&](const CsvRow& row) {
            const std::size_t filled = filledCount(row), texts = textCount(row);
            if (filled == 0) return true;
            // Terrain repeats its words; titles and column names do not.
            const bool fresh =
                std::ranges::all_of(row.fields, [&](auto word) { return !isText(word) || uses[word] == 1; });
            if (texts == 0 || !fresh) return false;
            // A full row of numbers with a typo is no title.
            if (row.fields.size() >= width && texts * 2 < filled) return false;
            if (body < rows.size()) return usedWidth(row) != width || texts * 2 > filled;
            return row.fields.size() < width || (width > 1 && usedWidth(row) == 1) ||
                   (texts == width && width > 2 && rows.size() > 2);
        };
        const auto first = std::find_if_not(rows.begin(), rows.end() - 1, isTitle);
        for (auto row = rows.begin(); row != first; ++row)
            if (filledCount(*row) > 0)
                table_.notes.push_back("Left out line " + std::to_string(row->line) + " as a title.");
        rows.erase(rows.begin(), first);
    }

    /// Rows and columns that are numbered round a blank corner, as data frames are saved.
    void dropNumbering() {
        auto& rows = table_.rows;
        const auto at = [&](std::size_t x, std::size_t y) {
            return x < rows[y].fields.size() ? table_.words[rows[y].fields[x]].number : std::nullopt;
        };
        const std::size_t width = usedWidth(rows[0]);
        if (width < 3 || rows.size() < 3) return;
        const double start = at(1, 0).value_or(-1);
        bool across = start >= 0 && start <= 2, down = rows[0].fields[0] == 0;
        for (std::size_t x = 1; x < width; ++x)
            across = across && at(x, 0) == start + static_cast<double>(x - 1);
        for (std::size_t y = 1; y < rows.size(); ++y)
            down = down && at(0, y) == start + static_cast<double>(y - 1);
        if (!across) return;
        const std::string line = std::to_string(rows[0].line);
        if (down) {
            table_.notes.push_back("Left out line " + line + ", which numbers the columns.");
            rows.erase(rows.begin());
            dropFirstColumn();
        } else if (width > 3 && at(0, 0) == start - 1) {
            table_.notes.push_back("Line " + line + " was read as cells. If it only numbers the columns, delete it.");
        }
    }

    /// Says so wherever a row's y is not its line's place in the file.
    void noteRowNumbers(std::size_t firstLine) {
        const auto& rows = table_.rows;
        if (rows.front().line != firstLine)
            table_.notes.push_back("The top row, y = 0, is line " + std::to_string(rows.front().line) + ".");
        const auto gap =
            std::ranges::adjacent_find(rows, [](const CsvRow& a, const CsvRow& b) { return b.line != a.nextLine; });
        std::size_t skipped = rows.back().nextLine - rows.front().line;
        for (const CsvRow& row : rows)
            skipped -= row.nextLine - row.line;
        if (gap != rows.end())
            table_.notes.push_back("Skipped " + counted(skipped, "empty line") + " between the rows, first line " +
                                   std::to_string(gap->nextLine) + ". A row of empty cells needs its separators.");
    }

    void squareOff() {
        const CsvRow& widest = *std::ranges::max_element(table_.rows, {}, usedWidth);
        table_.width = usedWidth(widest);
        for (CsvRow& row : table_.rows) {
            if (row.fields.size() < table_.width && filledCount(row) > 0)
                fail(row.line,
                     "this row has " + counted(row.fields.size(), "value") + ", but line " +
                         std::to_string(widest.line) + " has " + std::to_string(table_.width) +
                         (separator_ == ',' ? "; if some commas are decimal commas, separate the values with semicolons"
                                            : ""));
            row.fields.resize(table_.width);
        }
    }

    std::string fileName_;
    char separator_ = ',';
    std::unordered_map<std::string, std::uint32_t> known_{{"", 0}};
    CsvTable table_;
};

} // namespace

std::optional<double> csvNumber(std::string_view field) {
    // Qt's parser, since libc++ has no `from_chars` for doubles before its release 20.
    bool read = false;
    const double value = QByteArray(field.data(), std::ssize(field)).replace(',', '.').toDouble(&read);
    if (!read || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::vector<std::string_view> splitCsvRecords(std::string_view text, std::string_view separators) {
    if (text.find('"') == std::string_view::npos) return splitLines(text);
    std::vector<std::string_view> records;
    std::size_t start = 0;
    bool startsField = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const bool endsRecord = c == '\r' || c == '\n';
        if (endsRecord) {
            records.push_back(text.substr(start, at - start));
            if (text.substr(at, 2) == "\r\n") ++at;
            start = at + 1;
        } else if (c == '"' && startsField) {
            if (const std::size_t end = closingQuote(text, at, separators); end != std::string_view::npos) at = end;
        }
        startsField = endsRecord || separators.find(c) != std::string_view::npos || (startsField && c == ' ');
    }
    if (start < text.size()) records.push_back(text.substr(start));
    return records;
}

std::size_t linesInCsvRecord(std::string_view record) {
    return record.find('"') == std::string_view::npos ? 1 : splitLines(record).size();
}

char csvSeparator(const std::vector<std::string_view>& lines) {
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [](auto line) { return !trimmed(line).empty(); });
    if (last == lines.rend()) return ',';
    for (const char separator : {';', '\t', ',', '|'})
        if (hasUnquoted(trimmed(*last), separator)) return separator;
    for (const char separator : {';', '\t', ','})
        if (std::ranges::count_if(lines, [&](auto line) { return hasUnquoted(line, separator); }) * 2 >=
            std::ssize(lines))
            return separator;
    return ' ';
}

bool splitCsvLine(std::string_view line, char separator, const std::function<void(std::string_view)>& take) {
    std::string field;
    bool quoted = false;
    for (std::size_t i = 0; i <= line.size(); ++i) {
        if (i == line.size() || (line[i] == separator && !quoted)) {
            if (quoted) return false;
            if (separator != ' ' || !field.empty()) take(trimmed(field));
            field.clear();
        } else if (line[i] == '"' && quoted && line.substr(i).starts_with("\"\"")) {
            field += line[i++];
        } else if (line[i] == '"' && (quoted || trimmed(field).empty())) {
            quoted = !quoted;
        } else if (line[i] == '\r' || line[i] == '\n') {
            if (!field.ends_with(' ')) field += ' ';
        } else {
            field += line[i];
        }
    }
    return true;
}

CsvTable parseCsvTable(std::string_view text, const std::string& fileName, const Progress& progress) {
    return CsvParser(fileName).parse(text, progress);
}

} // namespace cairn
