#include "engine/authoring/levelfile/RowText.h"

#include "engine/authoring/level/ColumnBands.h"
#include "engine/runtime/support/Text.h"

#include <charconv>

namespace cairn {
namespace {

bool skip(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::int16_t takeHeight(std::string_view& text) {
    int height = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), height);
    if (error == std::errc::invalid_argument) throw RowError("expected a height, as in 3, 3g, 0w|2..3b or _");
    if (error != std::errc{} || height < -maxHeight || height > maxHeight)
        throw RowError("heights must lie within -30000 and 30000");
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return static_cast<std::int16_t>(height);
}

Span takeSpan(std::string_view& text, LayerMask known) {
    Span span{bedrock, takeHeight(text)};
    if (skip(text, "..")) span.bottom = std::exchange(span.top, takeHeight(text));
    if (span.bottom >= span.top) throw RowError("a span's bottom must be below its top");
    for (; !text.empty() && text.front() != '|' && text.front() != '+' && text.front() != '>'; text.remove_prefix(1)) {
        const LayerMask layer = layerMask(text.front());
        if (layer == 0) throw RowError("unexpected " + excerpt(text));
        if ((layer & known) == 0) throw RowError("no layer has the key " + excerpt(text.substr(0, 1)));
        span.layers |= layer;
    }
    for (; !text.empty() && text.front() != '|'; text.remove_prefix(3)) {
        if (text.size() < 3 || (text[0] != '+' && text[0] != '>') || text[1] < '0' || text[1] >= '0' + maxSides)
            throw RowError("unexpected " + excerpt(text));
        if ((layerMask(text[2]) & known) == 0) throw RowError("no layer has the key " + excerpt(text.substr(2, 1)));
        span.barriers = span.barriers.with({text[1] - '0', text[2], text[0] == '>'});
    }
    return span;
}

int takeRepeat(std::string_view& token, int room) {
    const auto star = token.find('*');
    const auto count = star == std::string_view::npos ? 1 : parseInt(token.substr(0, star)).value_or(0);
    if (count < 1 || count > maxGridSide) throw RowError("the count before * must be from 1 to the row's width");
    if (count > room) throw RowError("the row is longer than the grid is wide");
    token.remove_prefix(star + 1);
    return count;
}

void appendWhole(std::string& text, int value) {
    std::array<char, 12> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    for (const char* digit = digits.data(); digit != end; ++digit)
        text += *digit; // for so few, this is much faster than `append`
}

void appendSpans(std::string& text, ColumnView column, bool withBarriers) {
    if (column.empty()) text += '_';
    for (const Span& span : column) {
        if (&span != column.data()) text += '|';
        if (span.bottom != bedrock) {
            appendWhole(text, span.bottom);
            text += "..";
        }
        appendWhole(text, span.top);
        forEachLayerBit(span.layers, [&](int bit) { text += layerKey(bit); });
        if (!withBarriers) continue;
        span.barriers.forEach([&](Barrier barrier) {
            text += {barrier.oneWay ? '>' : '+', static_cast<char>('0' + barrier.side), barrier.key};
        });
    }
}

bool hasSameGround(ColumnView one, ColumnView other) {
    if (one.size() != other.size()) return false;
    for (std::size_t floor = 0; floor < one.size(); ++floor)
        if (!one[floor].sameGround(other[floor])) return false;
    return true;
}

} // namespace

void parseColumn(std::string_view text, LayerMask known, Column& column) {
    column.clear();
    if (text == "_") return;
    do {
        if (column.size() == maxFloors) throw RowError("a column may have at most 16 spans");
        const Span span = takeSpan(text, known);
        if (!column.empty() && span.bottom == bedrock) throw RowError("only the lowest span may omit its bottom");
        if (!column.empty() && span.bottom <= column.back().top)
            throw RowError("spans overlap or touch; they go lowest first, with air between them");
        column.push_back(span);
    } while (skip(text, "|"));
}

void parseRow(std::string_view text, int width, LayerMask known, ColumnMapBuilder& builder) {
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    Column column;
    int x = 0;
    for (auto at = text.begin(); (at = std::find_if_not(at, text.end(), isBlank)) != text.end();) {
        const std::string_view token(at, std::find_if(at, text.end(), isBlank));
        at += std::ssize(token);
        try {
            std::string_view rest = token;
            const int count = takeRepeat(rest, width - x);
            parseColumn(rest, known, column);
            if (!std::ranges::all_of(column, &Barriers::empty, &Span::barriers))
                throw RowError("barriers go in the list \"barriers\"");
            builder.append(column, count);
            x += count;
        } catch (const RowError& error) {
            throw RowError(excerpt(token) + " at x = " + std::to_string(x) + ": " + error.what());
        }
    }
    if (x < width)
        throw RowError("the row has " + counted(x, "column") + ", but the grid is " + std::to_string(width) + " wide");
}

void appendColumnText(std::string& text, ColumnView column) {
    appendSpans(text, column, true);
}

std::string rowText(const ColumnMap& columns, int y) {
    const ChunkLayout layout = columns.layout();
    const ColumnMap::ChunkPtr* chunks = columns.chunks().data() + layout.chunkOf({0, y});
    const auto columnAt = [&](int x) { return chunks[x >> chunkShift]->at(indexInChunk({x, y})); };
    std::string text;
    for (int x = 0; x < layout.width;) {
        const ColumnView column = columnAt(x);
        int count = 1;
        while (x + count < layout.width && hasSameGround(column, columnAt(x + count)))
            ++count;
        if (x > 0) text += ' ';
        if (count > 1) {
            appendWhole(text, count);
            text += '*';
        }
        appendSpans(text, column, false);
        x += count;
    }
    return text;
}

std::vector<std::string> rowTexts(const ColumnMap& columns, const Progress& progress) {
    std::vector<std::string> rows(columns.layout().height);
    inParallel(columns.layout().down(), progress, [&](const WorkPart& part) {
        const CellRect band = bandOf(columns.layout(), part.index);
        for (int y = band.top; y < band.bottom; ++y)
            rows[y] = rowText(columns, y);
    });
    return rows;
}

} // namespace cairn
