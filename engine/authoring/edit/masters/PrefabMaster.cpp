#include "engine/authoring/edit/masters/PrefabMaster.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/Hash.h"

#include <cairn/Types.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace cairn {
namespace {

// A piece is a level file, and keeps these among that level's properties.
constexpr const char* footingKey = "ground";
constexpr const char* originQKey = "originQ";
constexpr const char* originRKey = "originR";

std::optional<int> wholeProperty(const Level& piece, const char* key, std::int64_t limit) {
    const auto found = piece.properties.find(key);
    const auto* number = found == piece.properties.end() ? nullptr : std::get_if<std::int64_t>(&found->second);
    return number ? std::optional(static_cast<int>(std::clamp(*number, -limit, limit))) : std::nullopt;
}

} // namespace

Level readMaster(const Prefab& prefab, const Grid& grid, const Progress& progress) {
    const std::string subject = "the master of the prefab \"" + prefab.name + "\"";
    Level master;
    try {
        master = parseLevel(prefab.piece, subject + " is damaged", progress);
    } catch (const FileError& error) {
        throw std::invalid_argument(error.what());
    }
    if (master.grid.isHex() != grid.isHex())
        throw std::invalid_argument(subject + (grid.isHex() ? " is made of squares, but the level is of hexes"
                                                            : " is made of hexes, but the level is of squares"));
    if (std::ranges::all_of(master.columns.chunks(), [](const auto& chunk) { return chunk->spans.empty(); }))
        throw std::invalid_argument(subject + " has no cells");
    master.copies.clear();
    master.prefabs.clear();
    return master;
}

std::string masterText(Level master) {
    // A master names what it needs. Ids would only make the masters of two levels differ.
    forEachDefinition(master, [](auto& item) { item.id.clear(); });
    return nlohmann::json::parse(levelText(master)).dump();
}

std::string masterDigest(const std::string& piece) {
    return digestOf(piece).substr(0, 16);
}

std::optional<Level> masterIfSound(const Prefab& prefab, const Grid& grid) {
    try {
        return readMaster(prefab, grid);
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::vector<std::string> mastersIn(const Level& level) {
    std::vector<std::string> pieces;
    pieces.reserve(level.prefabs.size() + level.earlierMasters.size());
    for (const Prefab& prefab : level.prefabs)
        pieces.push_back(prefab.piece);
    for (const EarlierMaster& master : level.earlierMasters)
        pieces.push_back(master.piece);
    return pieces;
}

void keepEarlierMasters(Level& level, std::initializer_list<const Level*> others) {
    std::set<std::string> wanted;
    for (const PrefabCopy& copy : level.copies)
        wanted.insert(copy.stamped);
    for (const Prefab& prefab : level.prefabs)
        wanted.erase(masterDigest(prefab.piece));
    std::map<std::string, std::string> found; // by digest, so that both sides of a merge get one order
    const auto search = [&](const Level* holder) {
        for (const std::string& piece : mastersIn(*holder))
            if (std::string digest = masterDigest(piece); wanted.contains(digest)) found.emplace(digest, piece);
    };
    search(&level);
    std::ranges::for_each(others, search);
    level.earlierMasters.clear();
    for (auto& entry : found)
        level.earlierMasters.push_back({std::move(entry.second)});
}

void changeMasters(Level& level, const std::function<void(Level&)>& change) {
    std::map<std::string, std::string> digests; // from old to new
    const auto changePiece = [&](std::string& piece) {
        Level old;
        try {
            old = parseLevel(piece, {});
        } catch (const FileError&) {
            return;
        }
        Level master = old;
        change(master);
        if (master == old) return;
        const std::string before = masterDigest(std::exchange(piece, masterText(master)));
        digests[before] = masterDigest(piece);
    };
    for (Prefab& prefab : level.prefabs)
        changePiece(prefab.piece);
    for (EarlierMaster& master : level.earlierMasters)
        changePiece(master.piece);
    for (PrefabCopy& copy : level.copies)
        if (const auto found = digests.find(copy.stamped); found != digests.end()) copy.stamped = found->second;
}

std::optional<int> footingOf(const Level& piece) {
    return wholeProperty(piece, footingKey, 2 * std::int64_t{maxHeight});
}

void setFooting(Level& piece, int height) {
    piece.properties[footingKey] = std::int64_t{height};
}

Axial originOf(const Level& master) {
    constexpr std::int64_t limit = 4 * std::int64_t{maxGridSide};
    return {wholeProperty(master, originQKey, limit).value_or(0), wholeProperty(master, originRKey, limit).value_or(0)};
}

void setOrigin(Level& master, Axial origin) {
    if (origin == originOf(master)) return;
    master.properties[originQKey] = std::int64_t{origin.q};
    master.properties[originRKey] = std::int64_t{origin.r};
}

Placement turnsOf(const PrefabCopy& copy, const Grid& grid) {
    Placement turns = copy.mirrored ? Placement().then(Turn::FlipAcross, grid) : Placement();
    for (int turn = 0; turn < copy.turns; ++turn)
        turns = turns.then(Turn::Clockwise, grid);
    return turns;
}

void setTurns(PrefabCopy& copy, const Placement& turns, const Grid& grid) {
    copy.mirrored = turns.mirrors();
    copy.turns = 0;
    while (copy.turns + 1 < grid.sideCount() && !turnsOf(copy, grid).turnsLike(turns))
        ++copy.turns;
}

Placement placementOf(const PrefabCopy& copy, const Level& master, const Grid& grid) {
    Placement placement = turnsOf(copy, grid).pinned(originOf(master), grid.axial(copy.place.cell()));
    if (copy.place.z) placement.rise = *copy.place.z - footingOf(master).value_or(0);
    return placement;
}

void setPlacement(PrefabCopy& copy, const Placement& placement, const Level& master, const Grid& grid) {
    const Cell cell = grid.cellOf(placement(originOf(master)));
    copy.place = {cell.x, cell.y, footingOf(master).value_or(0) + placement.rise};
    setTurns(copy, placement, grid);
}

CellSet cellsOfCopy(const PrefabCopy& copy, const Grid& grid) {
    CellSet cells;
    copy.cells.forEach([&](const Place& place) {
        if (grid.contains(place.cell())) cells.insert(place.cell());
    });
    return cells;
}

PlaceSet placeSetOf(const CellSet& cells) {
    std::vector<PlaceRun> runs;
    cells.forEach([&](Cell cell) {
        if (!runs.empty() && runs.back().first.y == cell.y && runs.back().first.x + runs.back().count == cell.x)
            ++runs.back().count;
        else
            runs.push_back({{cell.x, cell.y}});
    });
    return PlaceSet(std::move(runs));
}

std::string IdsInCopy::operator()(const ObjectKey& inMaster) const {
    return owns(inMaster.id) ? inMaster.id : Unused().id(inMaster.noun, copy_ + '/' + inMaster.id);
}

} // namespace cairn
