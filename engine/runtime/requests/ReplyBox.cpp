#include "engine/runtime/requests/ReplyBox.h"

namespace cairn {

bool ReplyBox::expect(Ticket ticket, bool takesLateAnswers) {
    Wanted& wanted = wanted_.try_emplace(ticket.owner, Wanted{ticket.id, ticket.id, frame_}).first->second;
    if (std::exchange(wanted.frame, frame_) != frame_ && wanted.framesAskedAgain <= patience) ++wanted.framesAskedAgain;
    const bool keepsOlder = takesLateAnswers && wanted.framesAskedAgain > patience;
    wanted.newest = ticket.id;
    if (!keepsOlder) wanted.oldest = ticket.id;
    return keepsOlder;
}

bool ReplyBox::forget(Ticket ticket) {
    const auto found = wanted_.find(ticket.owner);
    if (found == wanted_.end()) return false;
    Wanted& wanted = found->second;
    if (ticket.id == wanted.newest) {
        wanted_.erase(found);
        return true;
    }
    if (ticket.id < wanted.newest) wanted.oldest = std::max(wanted.oldest, ticket.id + 1);
    return false;
}

std::vector<Reply> ReplyBox::drain() {
    ++frame_;
    // Of an owner's answers, only the newest is handed over.
    for (const Reply& reply : replies_)
        if (const auto found = wanted_.find(reply.ticket.owner);
            found != wanted_.end() && reply.outcome == Outcome::Done)
            found->second.oldest = std::max(found->second.oldest, reply.ticket.id);
    for (Reply& reply : replies_) {
        const auto found = wanted_.find(reply.ticket.owner);
        const bool wanted = found != wanted_.end() && reply.ticket.id >= found->second.oldest;
        if (cancelled_.erase(reply.ticket.id) > 0)
            reply.outcome = Outcome::Cancelled;
        else if (!wanted && reply.outcome == Outcome::Done)
            reply.outcome = Outcome::Superseded;
        // A request that was replaced in the queue says nothing about an older one that is still running.
        if (wanted && reply.outcome != Outcome::Superseded) forget(reply.ticket);
        if (reply.outcome == Outcome::Done) continue;
        reply.path.reset();
        reply.route.reset();
        reply.result.reset();
    }
    return std::exchange(replies_, {});
}

} // namespace cairn
