#include "editor/features/probe/Probe.h"

#include "engine/authoring/timing/Timeline.h"

namespace cairn {

std::vector<Heuristic> heuristicsFor(const Grid& grid) {
    using enum Heuristic;
    if (grid.isHex()) return {Auto, Hex, Euclidean, None};
    return {Auto, Manhattan, Diagonal, Euclidean, None};
}

// One worker and no cache, so that the rows' times can be compared.
Probe::Probe(QObject* parent)
    : QObject(parent), requests_({.onReplies = [this] { gui_.post([this] { collect(); }); }, .cacheBytes = 0}) {}

void Probe::ask(const Settings& settings) {
    if (settings == settings_) return;
    for (const Ticket ticket : std::exchange(tickets_, {}))
        requests_.cancel(ticket);
    settings_ = settings;
    rows_.clear();
    const auto [closed, conditions] = settings.asker.situation();
    PathQuestion question{settings.from,
                          {settings.goals.begin(), settings.goals.end()},
                          {.closed = closed,
                           .partial = settings.partial,
                           .conditions = conditions,
                           .within = settings.within,
                           .detail = PathDetail::Searched,
                           .heuristic = settings.shown}};
    draw(question);
    question.options.smooth = false;
    question.options.detail = PathDetail::CostOnly;
    const Navigator navigator = settings.asker.navigator();
    for (const Heuristic heuristic : heuristicsFor(settings.asker.graph->grid())) {
        question.options.heuristic = heuristic;
        // The owner is the row's index.
        if (const auto ticket = requests_.ask(rows_.size(), navigator, question)) tickets_.push_back(*ticket);
        rows_.push_back({heuristic});
    }
    emit changed();
}

void Probe::clear() {
    for (const Ticket ticket : std::exchange(tickets_, {}))
        requests_.cancel(ticket);
    drawing_.cancel();
    settings_ = {};
    rows_.clear();
    picture_.reset();
    emit changed();
}

void Probe::giveUp(const QString& cause) {
    const Settings asked = settings_;
    clear();
    settings_ = asked; // so that it is not asked again
    emit failed(tr("The path could not be searched for. %1").arg(cause));
}

double Probe::excessOf(const Row& row) const {
    const auto& cheapest = rows_.front().path;
    return row.path && cheapest ? row.path->cost - cheapest->cost : 0;
}

void Probe::collect() {
    for (const Answer& answer : requests_.drain()) {
        if (answer.outcome == Outcome::Failed) {
            giveUp(tr("There is not enough memory."));
            return;
        }
        if (!answer.path) continue;
        rows_[answer.ticket.owner].path = answer.path;
        rows_[answer.ticket.owner].time = answer.workTime;
    }
    emit changed();
}

void Probe::draw(const PathQuestion& question) {
    drawing_.start([this, question, settings = settings_](const Progress& progress) -> BackgroundWork::Delivery {
        FoundPath path = settings.asker.answer(question, progress).path.value();
        const auto picture = std::make_shared<Picture>();
        picture->settings = settings;
        picture->searched = SearchedCells(std::exchange(path.searched, {}), progress);
        picture->cells = spotsAlong(path.cells);
        picture->smooth.points = spotsAlong(path.points);
        for (std::size_t i = 1; i < path.points.size(); ++i)
            picture->smooth.moves.push_back(path.points[i].arrival);
        picture->timing = QString::fromStdString(timingText(Timeline(*settings.asker.graph, picture->smooth)));
        picture->path = std::move(path);
        return [this, picture] {
            picture_ = picture;
            emit changed();
        };
    });
}

} // namespace cairn
