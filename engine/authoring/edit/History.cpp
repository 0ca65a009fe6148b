#include "engine/authoring/edit/History.h"

namespace cairn {
namespace {

std::size_t bytesAdded(const Level& level, const Level& before) {
    const auto &chunks = level.columns.chunks(), &old = before.columns.chunks();
    std::size_t bytes = sizeof(Level) + chunks.size() * sizeof(ColumnMap::ChunkPtr);
    for (std::size_t i = 0; i < chunks.size(); ++i)
        if (chunks.size() != old.size() || chunks[i] != old[i]) bytes += chunks[i]->bytes();
    if (level.source) bytes += level.source->base.size() + level.source->mapping.size();
    forEachObjectList([&](const auto& items) { bytes += items.size() * sizeof(items.front()); }, level);
    forEachPlace(level.routes, [&](const Place& place) { bytes += sizeof(place); });
    for (const Prefab& prefab : level.prefabs)
        bytes += prefab.piece.size();
    for (const SyncRecord& record : level.synced)
        bytes += record.base.size();
    forEachValue<Properties>(level, [&](const Properties& properties, const FieldInfo& /*info*/) {
        for (const auto& entry : properties) {
            const auto* text = std::get_if<std::string>(&entry.second);
            bytes += 2 * sizeof(entry) + (text ? text->size() : 0);
        }
    });
    forEachValue<CellRun>(level, [&](const CellRun& run, const FieldInfo& /*info*/) { bytes += sizeof(run); });
    return bytes + level.layers.size() * sizeof(Layer);
}

} // namespace

History::History(LevelPtr first, std::size_t byteLimit) : steps_{{std::move(first), {}}}, byteLimit_(byteLimit) {}

std::size_t History::bytes() const {
    std::size_t total = 0;
    for (std::size_t i = 1; i < steps_.size(); ++i)
        total += steps_[i].bytes;
    return total;
}

void History::push(LevelPtr level, std::string label) {
    const std::size_t added = bytesAdded(*level, *current());
    steps_.resize(position_ + 1);
    steps_.push_back({std::move(level), std::move(label), added});
    for (std::size_t total = bytes(); total > byteLimit_ && steps_.size() > 2; steps_.pop_front())
        total -= steps_[1].bytes;
    position_ = steps_.size() - 1;
}

} // namespace cairn
