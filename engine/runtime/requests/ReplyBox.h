#pragma once

#include "engine/runtime/requests/Request.h"

#include <unordered_map>
#include <unordered_set>

namespace cairn {

/// Replies that wait to be drained. Until then an answer can still be superseded or cancelled. Not thread-safe.
class ReplyBox {
public:
    bool empty() const { return replies_.empty(); }

    /// From now on, only this ticket of its owner can give a result.
    void expect(Ticket ticket) { wanted_[ticket.owner] = ticket.id; }
    /// False unless the ticket was expected.
    bool forget(Ticket ticket);
    /// For a forgotten ticket whose reply is here already.
    void markCancelled(Ticket ticket) { cancelled_.insert(ticket.id); }

    void add(Reply reply) { replies_.push_back(std::move(reply)); }
    std::vector<Reply> drain();

private:
    std::unordered_map<OwnerId, std::uint64_t> wanted_;
    std::unordered_set<std::uint64_t> cancelled_;
    std::vector<Reply> replies_;
};

} // namespace cairn
