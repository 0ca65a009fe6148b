#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/grids/CsvTable.h"
#include "editor/headless/import/grids/Raster.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

constexpr std::size_t maxCsvTerrains = 4096;
constexpr std::size_t maxPlainLayers = 52;

/// Tiled keeps flips in the top four bits of a tile's number.
bool isFlippedTile(double number) {
    return std::abs(number) >= 0x10000000 && number >= -0x1p31 && number < 0x1p32 && number == std::floor(number);
}

/// What spreadsheets and scripts write where a number is missing.
bool isMissingNumber(const std::string& text) {
    static const auto marks =
        splitWords("#n/a #div/0! #value! #ref! #name? #num! #null! nan -nan inf -inf na n/a null");
    return std::ranges::count(marks, lowerCase(text)) > 0;
}

/// What the fields of a table are like.
struct CsvCensus {
    struct Sighting {
        std::string place;
        std::string text;
    };
    std::optional<Sighting> word, point, comma, joined, missing; ///< the first of each kind
    std::size_t words = 0, numbers = 0, different = 0, differentNumbers = 0;
    bool measured = false; ///< some number cannot be a tile's
    bool minusOne = false;
    bool maybeThousands = true; ///< every comma has three digits after it

    explicit CsvCensus(const CsvTable& table) {
        std::vector<bool> seen(table.words.size());
        for (const CsvRow& row : table.rows)
            for (std::size_t x = 0; x < table.width; ++x) {
                if (row.fields[x] == 0) continue;
                const CsvWord& field = table.words[row.fields[x]];
                ++(field.number ? numbers : words);
                if (!seen[row.fields[x]]) meet(field, row.line, x + 1);
                seen[row.fields[x]] = true;
            }
    }

    void meet(const CsvWord& field, std::size_t line, std::size_t column) {
        const auto sight = [&](std::optional<Sighting>& first) {
            if (!first)
                first = Sighting{"line " + std::to_string(line) + ", column " + std::to_string(column),
                                 excerpt(field.text)};
        };
        ++different;
        const std::string& text = field.text;
        if (!field.number) {
            sight(word);
            if (isMissingNumber(text)) sight(missing);
            if (text.find_first_not_of("0123456789+-.,; \t") == std::string::npos &&
                text.find_first_of("0123456789") != std::string::npos)
                sight(joined);
            return;
        }
        ++differentNumbers;
        const double number = *field.number;
        minusOne = minusOne || number == -1;
        measured = measured || number != std::floor(number) || (number < -1 && !isFlippedTile(number));
        if (text.find('.') != std::string::npos) sight(point);
        if (const auto at = text.find(','); at != std::string::npos) {
            sight(comma);
            maybeThousands = maybeThousands && text.size() - at == 4;
        }
    }
};

/// Whether to read heights. Throws where the file could mean two things.
bool holdsHeights(const SourceRequest& request, const CsvCensus& census) {
    const auto fail = [&](const CsvCensus::Sighting& at, const std::string& cause) {
        return FileError(pathText(request.file), at.place, at.text + cause);
    };
    using enum SourceOptions::Reading;
    if (request.options.reading == Terrain) return false;
    if (census.joined)
        throw fail(*census.joined, " is not one number; use one kind of separator, and no thousands separators");
    if (census.comma && census.point)
        throw fail(*census.comma, " has a comma, but " + census.point->text +
                                      " has a point, so either could separate thousands; use one decimal mark");
    const bool heights = request.options.reading == Heights || request.options.heightScale || census.measured;
    if (census.word && heights) throw fail(*census.word, " is not a height");
    const std::string stray = " stands among numbers; correct it, or choose to read the file as terrain";
    const bool varied = !census.minusOne && census.differentNumbers > maxPlainLayers;
    if (census.missing && census.words <= census.numbers) throw fail(*census.missing, stray);
    if (census.word && census.words * (varied ? 1 : 20) < census.numbers) throw fail(*census.word, stray);
    return heights || (!census.word && varied);
}

/// One spelling for each value, so that "7", "7.0" and a flipped tile 7 are the same.
std::string terrainId(const CsvWord& word) {
    if (!word.number) return QString::fromStdString(printable(word.text)).toStdString();
    if (isFlippedTile(*word.number)) return std::to_string(static_cast<std::int64_t>(*word.number) & 0x0FFFFFFF);
    return numberText(*word.number + 0.0);
}

/// A rule for "water" would leave "Water" open. Single letters are often meant to differ.
void noteTwinSpellings(Source& source) {
    std::map<QString, std::string> first;
    for (const SourceValue& value : source.values) {
        const QString word = QString::fromStdString(value.id).normalized(QString::NormalizationForm_KC).toCaseFolded();
        if (const auto [entry, isNew] = first.try_emplace(word, value.id); !isNew && word.size() > 1)
            source.notes.push_back("Read " + excerpt(entry->second) + " and " + excerpt(value.id) +
                                   " as different values. If they are one, spell them alike.");
    }
}

void readCsvTerrain(Source& source, const SourceRequest& request, const CsvTable& table, const CsvCensus& census) {
    if (census.different > maxCsvTerrains)
        throw FileError(pathText(request.file), "",
                        counted(census.different, "different value") + " are too many for terrain; are they heights?");
    std::map<std::string, std::uint32_t> byId{{"", 0}, {"-1", 0}};
    std::vector<std::optional<std::uint32_t>> byWord(table.words.size());
    auto& plane = source.planes.emplace_back();
    WallNames walls(request.options, source);
    const QSize size(static_cast<int>(table.width), static_cast<int>(table.rows.size()));
    sampleRaster(source.grid, size, stage(request.progress, 0.8, 1), [&](Cell at) {
        const std::uint32_t word = table.rows[at.y].fields[at.x];
        if (!byWord[word]) {
            const std::string id = terrainId(table.words[word]);
            const auto [entry, isNew] = byId.try_emplace(id);
            // Where -1 is empty, 0 is a tile like any other.
            const bool plain = id == "." || (id == "0" && !census.minusOne);
            if (isNew) {
                const bool blocked = walls.ofName("value", id).value_or(false);
                entry->second =
                    addTerrainValue(source, {id}, {.name = plain && !blocked ? "" : id, .blocked = blocked}, false);
            }
            byWord[word] = entry->second;
        }
        plane.push_back(*byWord[word]);
    });
    settleBlockedLayers(source);
    noteTwinSpellings(source);
    if (request.options.reading != SourceOptions::Reading::Auto) return;
    if (census.word && census.words <= census.numbers)
        source.notes.push_back("At " + census.word->place + ", " + census.word->text +
                               " stands among numbers. It and they were read as terrain; if it is a typo, correct it.");
    if (!census.word)
        source.notes.push_back(std::string("Read the numbers as terrain, with ") +
                               (census.minusOne ? "-1 as empty" : "0 as plain ground") +
                               ". If they are heights, choose to read heights.");
}

} // namespace

Source readCsv(const SourceRequest& request) {
    const CsvTable table =
        parseCsvTable(decodeText(std::string(request.bytes)), pathText(request.file), stage(request.progress, 0, 0.8));
    const QSize size(static_cast<int>(table.width), static_cast<int>(table.rows.size()));
    Source source;
    source.grid = gridForRaster(request, size);
    source.notes = table.notes;
    const CsvCensus census(table);
    if (holdsHeights(request, census)) {
        const double scale = request.options.heightScale.value_or(1);
        sampleRaster(source.grid, size, stage(request.progress, 0.8, 1), [&](Cell at) {
            const auto number = table.words[table.rows[at.y].fields[at.x]].number;
            appendHeight(source, request, number ? std::optional(*number * scale) : std::nullopt);
        });
        source.notes.push_back("Read the numbers as heights, times " + numberText(scale) +
                               " and rounded: " + heightRangeText(source) + ".");
    } else {
        readCsvTerrain(source, request, table, census);
    }
    if (census.comma && census.maybeThousands)
        source.notes.push_back("Read the comma in " + census.comma->text +
                               " as a decimal comma. If it separates thousands, save the file without it.");
    if (const auto blanks = table.width * table.rows.size() - census.words - census.numbers; blanks > 0)
        source.notes.push_back("Left empty: " + counted(blanks, "blank field") + ".");
    return source;
}

} // namespace cairn
