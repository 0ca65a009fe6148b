#include "editor/features/probe/Probe.h"

namespace cairn {
namespace {

/// The owner of a row's request is the row's index.
constexpr OwnerId probePictureOwner = heuristicNames.size();

} // namespace

std::vector<Heuristic> heuristicsFor(const Grid& grid) {
    using enum Heuristic;
    if (grid.isHex()) return {Auto, Hex, Euclidean, None};
    return {Auto, Manhattan, Diagonal, Euclidean, None};
}

// One worker and no cache, so that the rows' times can be compared.
Probe::Probe(QObject* parent)
    : QObject(parent), requests_({.onReplies = [this] { gui_.post([this] { collect(); }); }, .cacheBytes = 0}) {}

void Probe::ask(const Question& question) {
    if (question == question_) return;
    for (const Ticket ticket : std::exchange(tickets_, {}))
        requests_.cancel(ticket);
    question_ = question;
    rows_.clear();
    const auto submit = [&](OwnerId owner, Heuristic heuristic) {
        const bool drawn = owner == probePictureOwner;
        const PathQuery query{.from = question.from,
                              .to = question.to,
                              .heuristic = heuristic,
                              .closed = question.closed,
                              .partial = question.partial,
                              .smooth = drawn,
                              .recordSearched = drawn,
                              .conditions = question.conditions,
                              .otherGoals = question.otherGoals,
                              .within = question.within};
        if (const auto ticket = requests_.submit({owner, question.graph, query, 0, question.tables}))
            tickets_.push_back(*ticket);
    };
    submit(probePictureOwner, question.shown);
    for (const Heuristic heuristic : heuristicsFor(question.graph->grid())) {
        submit(rows_.size(), heuristic);
        rows_.push_back({heuristic});
    }
    emit changed();
}

void Probe::clear() {
    for (const Ticket ticket : std::exchange(tickets_, {}))
        requests_.cancel(ticket);
    drawing_.cancel();
    question_ = {};
    rows_.clear();
    picture_.reset();
    emit changed();
}

void Probe::giveUp(const QString& cause) {
    const Question asked = question_;
    clear();
    question_ = asked; // so that it is not asked again
    emit failed(tr("The path could not be searched for. %1").arg(cause));
}

Cost Probe::excessOf(const Row& row) const {
    const auto& cheapest = rows_.front().result;
    return row.result && cheapest ? row.result->path.cost - cheapest->path.cost : 0;
}

void Probe::collect() {
    for (const Reply& reply : requests_.drain()) {
        if (reply.outcome == Outcome::Failed) {
            giveUp(tr("There is not enough memory."));
            return;
        }
        if (!reply.path) continue;
        if (reply.ticket.owner == probePictureOwner) {
            draw(reply.path);
        } else {
            rows_[reply.ticket.owner].result = reply.path;
            rows_[reply.ticket.owner].time = reply.workTime;
        }
    }
    emit changed();
}

void Probe::draw(const std::shared_ptr<const PathResult>& result) {
    drawing_.start([this, result, question = question_](const Progress& progress) -> BackgroundWork::Delivery {
        const auto picture =
            std::make_shared<const Picture>(Picture{question, result, {*question.graph, result->searched, progress}});
        return [this, picture] {
            picture_ = picture;
            emit changed();
        };
    });
}

} // namespace cairn
