#include "engine/runtime/requests/ReplyBox.h"

namespace cairn {

bool ReplyBox::forget(Ticket ticket) {
    const auto found = wanted_.find(ticket.owner);
    if (found == wanted_.end() || found->second != ticket.id) return false;
    wanted_.erase(found);
    return true;
}

std::vector<Reply> ReplyBox::drain() {
    for (Reply& reply : replies_) {
        if (cancelled_.erase(reply.ticket.id) > 0)
            reply.outcome = Outcome::Cancelled;
        else if (!forget(reply.ticket) && reply.outcome == Outcome::Done)
            reply.outcome = Outcome::Superseded;
        if (reply.outcome == Outcome::Done) continue;
        reply.path.reset();
        reply.route.reset();
    }
    return std::exchange(replies_, {});
}

} // namespace cairn
