#pragma once

#include "engine/runtime/support/Progress.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

/// One of the different texts in a table.
struct CsvWord {
    std::string text;
    std::optional<double> number = {};
};

struct CsvRow {
    std::size_t line = 0;
    std::size_t nextLine = 0;               ///< after its last, since a field may hold line breaks
    std::vector<std::uint32_t> fields = {}; ///< indices into `CsvTable::words`; 0 is a blank
};

/// The grid in a CSV file, without its titles and labels. Every row is `width` long.
struct CsvTable {
    std::vector<CsvWord> words{CsvWord{}};
    std::vector<CsvRow> rows;
    std::size_t width = 0;
    std::vector<std::string> notes;
};

/// With a decimal point or a decimal comma.
std::optional<double> csvNumber(std::string_view field);
/// Like `splitLines`, but a quoted field keeps its line breaks. It starts after any of the separators. A quote that is
/// not closed at the end of a field takes no more than its own line.
std::vector<std::string_view> splitCsvRecords(std::string_view text, std::string_view separators = ",;\t|");
/// How many lines of its file one of those takes.
std::size_t linesInCsvRecord(std::string_view record);
/// Judged from the end of the file, since a title may hold any punctuation. A space stands for any run of them.
char csvSeparator(const std::vector<std::string_view>& lines);
/// Gives each field, trimmed and without its quotes, and with a space for a line break. False if a quote is left open.
bool splitCsvLine(std::string_view line, char separator, const std::function<void(std::string_view)>& take);

/// Throws `FileError`.
CsvTable parseCsvTable(std::string_view text, const std::string& fileName, const Progress& progress);

} // namespace cairn
