#pragma once

// The plain values of the request manager.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace cairn {

/// Whoever asks, such as one unit in a game. Any number will do.
using OwnerId = std::uint64_t;

struct Ticket {
    std::uint64_t id = 0; ///< counts up from 1
    OwnerId owner = 0;
    bool operator==(const Ticket&) const = default;
};

enum class Outcome : std::uint8_t {
    Done,
    Superseded, ///< its owner asked again
    Cancelled,
    ShutDown,
    Failed ///< out of memory
};

struct RequestOptions {
    unsigned threads = 1; ///< with 0, work is done only inside `workFor` and `waitUntilIdle`
    /// Called when replies begin to wait: on a worker, or inside any call to the manager, its destructor included. No
    /// lock is held and calls never overlap, so it may drain, ask and cancel. It must not destroy the manager. If it
    /// throws, the exception is dropped and the next reply calls it again.
    std::function<void()> onReplies = {};
    std::size_t queueLimit = 1 << 20;  ///< requests that may wait at once
    std::size_t cacheBytes = 16 << 20; ///< for paths that any owner may ask for again; 0 switches the cache off
};

} // namespace cairn
