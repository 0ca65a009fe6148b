#include "engine/authoring/levelfile/BarrierList.h"

#include "engine/authoring/levelfile/RowText.h"
#include "engine/runtime/support/Text.h"

#include <charconv>
#include <unordered_map>

namespace cairn {
namespace {

struct PlacedBarrier {
    Place place;
    Barrier barrier;
};

class BarrierParser {
public:
    BarrierParser(std::string_view text, const Grid& grid, LayerMask known)
        : at_(text.data()), end_(text.data() + text.size()), grid_(grid), known_(known) {}

    PlacedBarrier parse() {
        skipBlanks();
        const std::string_view key(at_, std::find(at_, end_, ' '));
        at_ += key.size();
        if (at_ == end_) malformed();
        if (key.size() != 1 || (layerMask(key[0]) & known_) == 0)
            throw RowError("no layer has the key " + excerpt(key));
        const Place place = readPlace();
        const bool oneWay = skip('>');
        if (!oneWay && !skip('|')) malformed();
        const Place beyond = readPlace();
        if (at_ != end_ || beyond.z) malformed();
        const int side = grid_.sideTowards(place.cell(), beyond.cell());
        if (side < 0)
            throw RowError(cellText(place.cell()) + " and " + cellText(beyond.cell()) + " do not share a side");
        return {place, {side, key[0], oneWay}};
    }

private:
    [[noreturn]] static void malformed() {
        throw RowError(
            "expected a layer's key, a place and the cell beside it, as in \"w 3,4|4,4\" or \"w 3,4,0>4,4\"");
    }

    void skipBlanks() {
        while (at_ != end_ && *at_ == ' ')
            ++at_;
    }

    bool skip(char wanted) {
        if (at_ == end_ || *at_ != wanted) return false;
        ++at_;
        return true;
    }

    int readNumber() {
        skipBlanks();
        int number = 0;
        const auto [next, error] = std::from_chars(at_, end_, number);
        if (error != std::errc{} || number < -farthestPlace || number > farthestPlace) malformed();
        at_ = next;
        skipBlanks();
        return number;
    }

    Place readPlace() {
        Place place{readNumber()};
        if (!skip(',')) malformed();
        place.y = readNumber();
        if (skip(',')) place.z = readNumber();
        return place;
    }

    const char* at_;
    const char* end_;
    const Grid& grid_;
    LayerMask known_;
};

/// Remembers what adding a barrier to a set gives, since the same few come up again and again.
class BarrierAdder {
public:
    Barriers add(Barriers before, Barrier barrier) {
        const std::uint64_t key = std::uint64_t{std::bit_cast<std::uint32_t>(before)} << 16 | barrier.key << 4 |
                                  barrier.side << 1 | (barrier.oneWay ? 1 : 0);
        auto& [known, after] = recent_[key * 0x9E3779B97F4A7C15 >> 56];
        if (std::exchange(known, key) != key) after = before.with(barrier);
        return after;
    }

private:
    std::array<std::pair<std::uint64_t, Barriers>, 256> recent_{};
};

std::size_t skipSpace(std::string_view file, std::size_t at) {
    while (at < file.size() && (file[at] == ' ' || file[at] == '\n' || file[at] == '\r' || file[at] == '\t'))
        ++at;
    return at;
}

/// The quote that closes the one at `open`, or the file's end.
std::size_t endOfText(std::string_view file, std::size_t open) {
    for (std::size_t at = open; (at = file.find('"', at + 1)) != std::string_view::npos;)
        if (const std::size_t slashes = at - 1 - file.find_last_not_of('\\', at - 1); slashes % 2 == 0) return at;
    return file.size();
}

/// Just after the bracket that opens the outermost object's `barriers`, or `npos`.
std::size_t startOfBarriers(std::string_view file) {
    constexpr std::string_view key = "\"barriers\"";
    if (file.find(key) == std::string_view::npos) return std::string_view::npos;
    int depth = 0;
    for (std::size_t at = 0; at < file.size(); ++at) {
        depth += file[at] == '{' || file[at] == '[' ? 1 : file[at] == '}' || file[at] == ']' ? -1 : 0;
        if (file[at] != '"') continue;
        if (depth == 1 && file.substr(at).starts_with(key)) {
            const std::size_t colon = skipSpace(file, at + key.size()), open = skipSpace(file, colon + 1);
            if (open < file.size() && file[colon] == ':' && file[open] == '[') return open + 1;
        }
        at = endOfText(file, at);
    }
    return std::string_view::npos;
}

void appendPlace(std::string& text, const Place& place) {
    text.append(std::to_string(place.x)).append(1, ',').append(std::to_string(place.y));
    if (place.z) text.append(1, ',').append(std::to_string(*place.z));
}

} // namespace

void readBarriers(std::span<const std::string_view> texts, Level& level, const std::string& fileName) {
    if (texts.size() > maxBarriers)
        throw FileError(fileName, "barriers", "a level may have at most " + std::to_string(maxBarriers));
    const ChunkLayout layout = level.grid.chunks();
    const LayerMask known = level.allLayers();
    std::vector<ColumnMap::ChunkPtr> chunks = level.columns.chunks();
    std::vector<std::shared_ptr<ColumnChunk>> changed(chunks.size());
    BarrierAdder adder;
    for (const std::string_view& text : texts) {
        try {
            const auto [place, barrier] = BarrierParser(text, level.grid, known).parse();
            const ColumnView column = level.columns.at(place.cell());
            if (column.empty()) {
                level.strayBarriers.push_back({std::string(text), place});
                continue;
            }
            const int index = layout.chunkOf(place.cell());
            if (!changed[index]) chunks[index] = changed[index] = std::make_shared<ColumnChunk>(*chunks[index]);
            ColumnChunk& chunk = *changed[index];
            Span& span = chunk.spans[chunk.start[indexInChunk(place.cell())] + floorAt(column, place.z)];
            span.barriers = adder.add(span.barriers, barrier);
            chunk.layersUsed |= layerMask(barrier.key);
            chunk.hasBarriers = true;
        } catch (const RowError& error) {
            throw FileError(fileName, "barriers[" + std::to_string(&text - texts.data()) + "]",
                            excerpt(text) + ": " + error.what());
        }
    }
    level.columns = ColumnMap(layout, std::move(chunks));
}

void writeBarriers(JsonWriter& out, const Level& level, const Progress& progress) {
    const Grid& grid = level.grid;
    out.beginArray(JsonWriter::Layout::Lines);
    std::string line;
    const auto append = [&](Cell cell, ColumnView column, const Span& span) {
        span.barriers.forEach([&](Barrier barrier) {
            if (barrier.side >= grid.sideCount()) return;
            const Cell beyond = grid.neighbour(cell, barrier.side);
            line.append(line.empty() ? "\"" : ", \"").append(1, barrier.key).append(1, ' ');
            appendPlace(line, {cell.x, cell.y, column.size() > 1 ? std::optional<int>(span.top) : std::nullopt});
            appendPlace(line += barrier.oneWay ? '>' : '|', {beyond.x, beyond.y});
            line += '"';
        });
    };
    for (int y = 0; y < grid.height; ++y) {
        report(progress, y, grid.height);
        for (int left = 0; left < grid.width; left += chunkSide) {
            const ColumnChunk& chunk = *level.columns.chunks()[grid.chunks().chunkOf({left, y})];
            for (int x = left; chunk.hasBarriers && x < left + chunkSide; ++x)
                for (const ColumnView column = chunk.at(indexInChunk({x, y})); const Span& span : column)
                    if (!span.barriers.empty()) append({x, y}, column, span);
        }
        if (!line.empty()) out.raw(line);
        line.clear();
    }
    out.end();
}

std::optional<LiftedBarriers> liftBarriers(std::string_view file) {
    const std::size_t start = startOfBarriers(file);
    if (start == std::string_view::npos) return std::nullopt;
    constexpr std::size_t shortestItem = 12;
    LiftedBarriers lifted;
    lifted.texts.reserve((file.size() - start) / shortestItem);
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    for (std::size_t at = skipSpace(file, start); at < file.size() && file[at] == '"';) {
        const std::size_t first = ++at;
        while (at < file.size() && isPlain(file[at]))
            ++at;
        if (at == file.size() || file[at] != '"') break;
        lifted.texts.emplace_back(file.data() + first, at - first);
        at = skipSpace(file, at + 1);
        if (at < file.size() && file[at] == ']') {
            lifted.rest.append(file.substr(0, start)).append(file.substr(at));
            return lifted;
        }
        if (at == file.size() || file[at] != ',') break;
        at = skipSpace(file, at + 1);
    }
    return std::nullopt;
}

} // namespace cairn
