#include "engine/authoring/crowd/SharedFields.h"

namespace cairn {
namespace {

PathResult pathDownField(const FlowField& field, const Place& from) {
    const OpenGraph view(*field.graph(), field.query().closed);
    const NodeId start = view.nodeAt(from);
    PathResult result;
    if (start == noNode || field.costAt(start) == noCost) return result;
    std::vector<NodeId> nodes;
    for (NodeId node = start; node != noNode; node = field.next(node))
        nodes.push_back(node);
    result.status = PathStatus::Ok;
    result.path = Path::through(view, nodes);
    result.smooth = smoothPath(view, result.path);
    return result;
}

} // namespace

Ticket SharedFields::submit(Request request) {
    const Ticket ticket{++lastTicket_, request.owner};
    waiting_.push_back({ticket, std::move(request), Clock::now()});
    return ticket;
}

void SharedFields::start(std::size_t fields) {
    if (batch_.valid()) return;
    if (!waiting_.empty())
        batch_ = std::async(std::launch::async, &SharedFields::answer, this, std::exchange(waiting_, {}), fields);
    else if (fields == 0)
        fields_.clear();
}

std::vector<Reply> SharedFields::drain() {
    if (!batch_.valid() || batch_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
    counts_ = running_;
    return batch_.get();
}

void SharedFields::wait() const {
    if (batch_.valid()) batch_.wait();
}

const FlowField& SharedFields::fieldFor(const NavGraphPtr& graph, const PathQuery& query) {
    const FieldQuery wanted{{query.to}, query.closed};
    const Progress progress = [this](double /*done*/) {
        if (stopping_) throw Cancelled();
    };
    const auto found = std::ranges::find_if(fields_, [&](const FlowField& field) {
        return field.query().goals == wanted.goals && field.graph()->agent() == graph->agent();
    });
    if (found == fields_.end()) {
        ++running_.built;
        return fields_.emplace_front(flowField(graph, wanted, nullptr, progress));
    }
    if (found->graph() != graph || found->query() != wanted) {
        ++running_.repaired;
        *found = flowField(graph, wanted, &*found, progress);
    }
    fields_.splice(fields_.begin(), fields_, found);
    return fields_.front();
}

std::vector<Reply> SharedFields::answer(const std::vector<Asked>& batch, std::size_t fields) {
    std::vector<Reply> replies;
    for (const auto& [ticket, request, at] : batch) {
        if (stopping_) break;
        const auto& query = std::get<PathQuery>(request.query);
        Reply reply{ticket, Outcome::Done, request.graph->revision()};
        reply.path = std::make_shared<const PathResult>(pathDownField(fieldFor(request.graph, query), query.from));
        reply.latency = Clock::now() - at;
        replies.push_back(std::move(reply));
        ++running_.paths;
        // One more, for a goal that an edit has just moved.
        while (fields_.size() > fields + 1)
            fields_.pop_back();
    }
    return replies;
}

} // namespace cairn
