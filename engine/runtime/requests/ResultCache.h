#pragma once

#include "engine/runtime/requests/Request.h"

#include <list>
#include <map>
#include <mutex>
#include <unordered_map>

namespace cairn {

/// Answers to path queries, whoever asked. The least recently used make room for new ones, and the first request on a
/// newer graph of an agent drops all that came from its older ones. Any thread may call it.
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
        bool withTables = false;      ///< tables may choose another path of the same cost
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
    Entries::iterator erase(Entries::iterator entry);

    const std::size_t byteLimit_;
    mutable std::mutex mutex_;
    Entries entries_; ///< the most recently used first
    std::unordered_map<Key, Entries::iterator, KeyHash> index_;
    std::map<std::string, std::uint64_t> newestRevisions_; ///< by agent
    std::size_t bytes_ = 0;
};

} // namespace cairn
