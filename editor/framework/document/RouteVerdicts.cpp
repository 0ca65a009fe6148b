#include "editor/framework/document/RouteVerdicts.h"

#include <QThread>

namespace cairn {

RouteVerdicts::RouteVerdicts()
    : requests_({.threads = static_cast<unsigned>(std::clamp(QThread::idealThreadCount() - 1, 1, 4)),
                 .onReplies = [this] { gui_.post([this] { collect(); }); }}) {}

void RouteVerdicts::update(const BakedLevel& baked) {
    std::map<std::string, Entry> old = std::exchange(entries_, {});
    for (const Route& route : baked.level->routes) {
        entries_.insert(old.extract(route.name));
        Entry& entry = entries_[route.name];
        const NavGraphPtr& graph = baked.graphOf(route.agent);
        if (entry.revision == graph->revision() && entry.line == route.line && entry.failure.isEmpty()) continue;
        if (entry.owner == 0) entry.owner = ++lastOwner_;
        entry.revision = graph->revision();
        entry.line = route.line;
        entry.failure.clear();
        entry.ticket = requests_.submit({entry.owner, graph, RouteQuery{route.line, 0, entry.result}});
        if (!entry.ticket) giveUp(route.name, entry, tr("Too many routes are waiting."));
    }
    for (const auto& [name, gone] : old)
        if (gone.ticket) requests_.cancel(*gone.ticket);
}

bool RouteVerdicts::settled() const {
    return std::ranges::none_of(entries_, [](const auto& entry) { return entry.second.ticket.has_value(); });
}

bool RouteVerdicts::isPending(const std::string& route) const {
    const auto found = entries_.find(route);
    return found == entries_.end() || found->second.ticket;
}

std::shared_ptr<const RouteResult> RouteVerdicts::latest(const std::string& route) const {
    const auto found = entries_.find(route);
    return found == entries_.end() ? nullptr : found->second.result;
}

QString RouteVerdicts::failure(const std::string& route) const {
    const auto found = entries_.find(route);
    return found == entries_.end() ? QString() : found->second.failure;
}

void RouteVerdicts::giveUp(const std::string& route, Entry& entry, const QString& cause) {
    entry.result.reset();
    entry.failure = tr("The route “%1” could not be checked. %2").arg(QString::fromStdString(route), cause);
    emit failed(entry.failure);
}

void RouteVerdicts::collect() {
    std::map<std::uint64_t, std::shared_ptr<const RouteResult>> results;
    for (Reply& reply : requests_.drain())
        results[reply.ticket.id] = std::move(reply.route);
    for (auto& [name, entry] : entries_) {
        const auto found = entry.ticket ? results.find(entry.ticket->id) : results.end();
        if (found == results.end()) continue;
        entry.result = found->second;
        entry.ticket.reset();
        if (!entry.result) giveUp(name, entry, tr("There is not enough memory."));
    }
    emit changed();
}

} // namespace cairn
