#include "engine/runtime/requests/ResultCache.h"

#include <boost/container_hash/hash.hpp>

namespace cairn {
namespace {

std::size_t bytesOfResult(const PathResult& result) {
    const auto held = [](const auto&... items) { return ((items.capacity() * sizeof(items[0])) + ...); };
    return sizeof(result) + held(result.path.cells, result.path.moves, result.smooth.points, result.smooth.moves,
                                 result.reason, result.searched, result.costs);
}

} // namespace

std::size_t ResultCache::KeyHash::operator()(const Key& key) const {
    std::size_t hash = key.revision;
    for (const Place& place : {key.query.from, key.query.to})
        boost::hash_combine(hash, (std::int64_t{place.z.value_or(0)} * 4096 + place.y) * 4096 + place.x);
    boost::hash_combine(hash, key.query.closed);
    boost::hash_combine(hash, key.conditions);
    return hash;
}

std::optional<ResultCache::Key> ResultCache::keyOf(const Request& request) const {
    const auto* query = std::get_if<PathQuery>(&request.query);
    if (!query || byteLimit_ == 0) return std::nullopt;
    const std::uint64_t revision = request.graph->revision();
    Key key{revision, *query, request.tables && request.tables->revision == revision};
    if (const ConditionsPtr conditions = std::move(key.query.conditions); conditions && !conditions->empty())
        key.conditions = conditions->version();
    return key;
}

std::shared_ptr<const PathResult> ResultCache::find(const Request& request) {
    const std::optional<Key> key = keyOf(request);
    if (!key) return nullptr;
    const std::scoped_lock lock(mutex_);
    if (std::uint64_t& newest = newestRevisions_[request.graph->agent()]; key->revision > newest) {
        newest = key->revision;
        for (auto entry = entries_.begin(); entry != entries_.end();)
            entry = entry->newestRevision == &newest ? erase(entry) : std::next(entry);
    }
    const auto found = index_.find(*key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->result;
}

void ResultCache::store(const Request& request, const std::shared_ptr<const PathResult>& result) {
    const std::optional<Key> key = keyOf(request);
    if (!key) return;
    constexpr std::size_t nodeOverhead = 12 * sizeof(void*);
    const std::size_t size = bytesOfResult(*result) + sizeof(Entry) + sizeof(Key) + nodeOverhead +
                             2 * key->query.otherGoals.size() * sizeof(Place);
    if (size > byteLimit_) return;
    const std::scoped_lock lock(mutex_);
    Entries fresh{{*key, &newestRevisions_[request.graph->agent()], result, size}};
    if (!index_.emplace(*key, fresh.begin()).second) return;
    entries_.splice(entries_.begin(), fresh);
    bytes_ += size;
    while (bytes_ > byteLimit_)
        erase(std::prev(entries_.end()));
}

std::size_t ResultCache::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

ResultCache::Entries::iterator ResultCache::erase(Entries::iterator entry) {
    bytes_ -= entry->bytes;
    index_.erase(entry->key);
    return entries_.erase(entry);
}

} // namespace cairn
