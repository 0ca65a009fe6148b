#include "engine/runtime/requests/ResultCache.h"

#include <boost/container_hash/hash.hpp>

namespace cairn {
namespace {

std::size_t bytesOfResult(const PathResult& result) {
    const auto held = [](const auto&... items) { return ((items.capacity() * sizeof(items[0])) + ...); };
    return sizeof(result) + held(result.path.cells, result.path.moves, result.smooth.points, result.smooth.moves,
                                 result.smooth.positions, result.reason, result.searched, result.costs);
}

} // namespace

std::size_t ResultCache::KeyHash::operator()(const Key& key) const {
    std::size_t hash = key.revision;
    const auto add = [&hash](const Place& place) {
        boost::hash_combine(hash, (std::int64_t{place.z.value_or(0)} * 4096 + place.y) * 4096 + place.x);
    };
    add(key.query.from);
    add(key.query.to);
    std::ranges::for_each(key.query.otherGoals, add);
    const ExactEnds& exact = key.query.exact;
    for (const std::optional<Point>& point : {exact.start, exact.goals.empty() ? std::nullopt : exact.goals.front()})
        if (point) boost::hash_combine(hash, std::pair(point->x, point->y));
    boost::hash_combine(hash, key.query.maxCost);
    boost::hash_combine(hash, key.query.closed);
    boost::hash_combine(hash, key.conditions);
    return hash;
}

std::optional<ResultCache::Key> ResultCache::keyOf(const Request& request) const {
    const auto* query = std::get_if<PathQuery>(&request.query);
    if (!query || byteLimit_ == 0) return std::nullopt;
    const std::uint64_t revision = request.graph->revision();
    Key key{revision, *query};
    if (const ConditionsPtr conditions = std::move(key.query.conditions); conditions && !conditions->empty())
        key.conditions = conditions->version();
    return key;
}

std::shared_ptr<const PathResult> ResultCache::find(const Request& request) {
    const std::optional<Key> key = keyOf(request);
    if (!key) return nullptr;
    const std::scoped_lock lock(mutex_);
    const auto found = index_.find(*key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->result;
}

void ResultCache::store(const Request& request, const std::shared_ptr<const PathResult>& result) {
    std::optional<Key> key = keyOf(request);
    if (!key) return;
    constexpr std::size_t nodeOverhead = 12 * sizeof(void*);
    const std::size_t size = bytesOfResult(*result) + sizeof(Entry) + nodeOverhead +
                             key->query.otherGoals.size() * sizeof(Place) +
                             key->query.exact.goals.size() * sizeof(std::optional<Point>);
    if (size > byteLimit_) return;
    Entries fresh;
    fresh.push_back({std::move(*key), nullptr, result, size});
    Entry& entry = fresh.front();
    const std::scoped_lock lock(mutex_);
    std::uint64_t& newest = newestRevisions_[request.graph->agent()];
    newest = std::max(newest, entry.key.revision);
    entry.newestRevision = &newest;
    if (!index_.emplace(entry.key, fresh.begin()).second) return;
    entries_.splice(entries_.begin(), fresh);
    bytes_ += size;
    while (bytes_ > byteLimit_)
        dropOldest();
    // Dropping all of them at once would take milliseconds.
    constexpr int mostDropped = 4;
    for (int dropped = 0; dropped < mostDropped && !entries_.empty(); ++dropped) {
        if (entries_.back().key.revision == *entries_.back().newestRevision) break;
        dropOldest();
    }
}

std::size_t ResultCache::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

void ResultCache::dropOldest() {
    bytes_ -= entries_.back().bytes;
    index_.erase(entries_.back().key);
    entries_.pop_back();
}

} // namespace cairn
