#pragma once

#include "engine/runtime/requests/Request.h"

#include <list>
#include <map>
#include <mutex>
#include <unordered_map>

namespace cairn {

/// Answers to path queries, whoever asked. The least recently used make room for new ones, and what came from
/// an agent's older graphs goes a few entries at a time. Any thread may call it.
class ResultCache {
public:
    /// With a limit of 0 it keeps nothing and takes no lock.
    explicit ResultCache(std::size_t byteLimit) : byteLimit_(byteLimit) {}

    std::shared_ptr<const PathResult> find(const Request& request);
    void store(const Request& request, const std::shared_ptr<const PathResult>& result);
    std::size_t bytes() const;

private:
    struct Key {
        std::uint64_t revision = 0;
        PathQuery query;
        std::uint64_t conditions = 0; ///< their version; `query` lets go of them, so that old snapshots are freed
        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };
    struct Entry {
        Key key;
        const std::uint64_t* newestRevision; ///< of its agent
        std::shared_ptr<const PathResult> result;
        std::size_t bytes;
    };
    using Entries = std::list<Entry>;

    std::optional<Key> keyOf(const Request& request) const;
    void dropOldest();

    const std::size_t byteLimit_;
    mutable std::mutex mutex_;
    Entries entries_; ///< the most recently used first
    // NOLINTNEXTLINE(modernize-use-transparent-functors): it unwraps the references.
    std::unordered_map<std::reference_wrapper<const Key>, Entries::iterator, KeyHash, std::equal_to<Key>> index_;
    std::map<std::string, std::uint64_t> newestRevisions_; ///< by agent
    std::size_t bytes_ = 0;
};

} // namespace cairn
