#pragma once

#include "engine/runtime/requests/Request.h"

#include <unordered_map>
#include <unordered_set>

namespace cairn {

/// Replies that wait to be drained. Until then an answer can still be superseded or cancelled. Not thread-safe.
class ReplyBox {
public:
    /// In this many frames in which an owner asks again before its newest ticket has ended, that ticket is dropped. A
    /// frame lasts from one `drain` to the next.
    static constexpr int patience = 2;

    bool empty() const { return replies_.empty(); }

    /// Makes this its owner's newest ticket, and says whether the older ones can still give a result.
    bool expect(Ticket ticket, bool takesLateAnswers);
    /// The ticket and its owner's older ones give no result. False unless it was the newest.
    bool forget(Ticket ticket);
    /// For a forgotten ticket whose reply is here already.
    void markCancelled(Ticket ticket) { cancelled_.insert(ticket.id); }

    void add(Reply reply) { replies_.push_back(std::move(reply)); }
    std::vector<Reply> drain();

private:
    /// The tickets of one owner that can give a result.
    struct Wanted {
        std::uint64_t oldest = 0;
        std::uint64_t newest = 0;
        std::uint64_t frame = 0; ///< in which it last asked
        int framesAskedAgain = 0;
    };

    std::unordered_map<OwnerId, Wanted> wanted_;
    std::unordered_set<std::uint64_t> cancelled_;
    std::vector<Reply> replies_;
    std::uint64_t frame_ = 0;
};

} // namespace cairn
