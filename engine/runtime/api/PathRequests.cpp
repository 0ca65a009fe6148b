#include "engine/runtime/api/QueryTranslator.h"
#include "engine/runtime/api/RangeData.h"
#include "engine/runtime/queries/Sight.h"
#include "engine/runtime/requests/RequestManager.h"

#include <cairn/PathRequests.h>

namespace cairn {
namespace {

constexpr std::size_t surfacesInSlice = 512;

// The result of each is an `Answer` with no ticket.

SlicedQuery slicedField(const Navigator& navigator, const FieldQuery& query,
                        const std::shared_ptr<const FlowField>& earlier) {
    return {[=](const NavGraphPtr& graph, LayerMask /*closed*/) -> SlicedQuery::Slices {
                const auto search = std::make_shared<FieldSearch>(graph, query, earlier.get());
                return [search, navigator]() -> std::shared_ptr<const void> {
                    if (!search->advance(surfacesInSlice)) return nullptr;
                    auto answer = std::make_shared<Answer>();
                    answer->field = QueryTranslator::wrap(navigator, search->takeResult());
                    return answer;
                };
            },
            query.closed};
}

SlicedQuery slicedView(const QueryTranslator& translator, NodeId from, double range) {
    return {[=](const NavGraphPtr& /*graph*/, LayerMask /*closed*/) -> SlicedQuery::Slices {
                const auto search = std::make_shared<ViewSearch>(translator.view(), from, range);
                return [search, translator]() -> std::shared_ptr<const void> {
                    if (!search->advance(4 * surfacesInSlice)) return nullptr;
                    auto answer = std::make_shared<Answer>();
                    answer->seen = translator.waypoints(search->takeResult());
                    return answer;
                };
            },
            translator.view().closed()};
}

} // namespace

struct PathRequests::State {
    explicit State(RequestOptions options) : manager(std::move(options)) {}

    std::optional<Ticket> submit(OwnerId owner, const Navigator& navigator, Request::Query query, int priority) {
        return manager.submit({owner, detail::Access::graphOf(navigator), std::move(query), priority,
                               detail::Access::tablesOf(navigator), std::make_shared<const Navigator>(navigator),
                               true});
    }

    RequestManager manager;
};

PathRequests::PathRequests(RequestOptions options) : state_(std::make_unique<State>(std::move(options))) {}

PathRequests::~PathRequests() {
    state_->manager.shutDown(); // while `onReplies` can still call this object
}

std::optional<Ticket> PathRequests::findPath(OwnerId owner, const Navigator& navigator, const Location& from,
                                             const Location& to, const PathOptions& options, int priority) {
    return findNearest(owner, navigator, from, {&to, 1}, options, priority);
}

std::optional<Ticket> PathRequests::findNearest(OwnerId owner, const Navigator& navigator, const Location& from,
                                                std::span<const Location> goals, const PathOptions& options,
                                                int priority) {
    return state_->submit(owner, navigator, Translator(navigator).query(from, goals, options), priority);
}

std::optional<Ticket> PathRequests::findRange(OwnerId owner, const Navigator& navigator, const Location& from,
                                              double maxCost, const Situation& situation, int priority) {
    const RangeQuery query = Translator(navigator).query(from, maxCost, situation);
    const auto begin = [=](const NavGraphPtr& graph, LayerMask /*closed*/) -> SlicedQuery::Slices {
        const auto search = std::make_shared<AStar>();
        beginRange(*graph, query, *search);
        return [=]() -> std::shared_ptr<const void> {
            if (!search->advance(surfacesInSlice)) return nullptr;
            auto answer = std::make_shared<Answer>();
            answer->range = detail::Access::rangeOf(
                std::make_shared<const detail::RangeData>(navigator, query, rangeFoundBy(*search), *search));
            return answer;
        };
    };
    return state_->submit(owner, navigator, SlicedQuery{begin, query.closed}, priority);
}

std::optional<Ticket> PathRequests::validate(OwnerId owner, const Navigator& navigator, std::span<const Location> line,
                                             const LineOptions& options, int priority) {
    return state_->submit(owner, navigator, Translator(navigator).query(line, options), priority);
}

std::optional<Ticket> PathRequests::findField(OwnerId owner, const Navigator& navigator,
                                              std::span<const Location> goals, const Situation& situation,
                                              int priority) {
    const FieldQuery query = QueryTranslator(navigator, situation).fieldQuery(goals);
    return state_->submit(owner, navigator, slicedField(navigator, query, nullptr), priority);
}

std::optional<Ticket> PathRequests::updateField(OwnerId owner, const GoalField& earlier, const Navigator& navigator,
                                                const Situation& situation, int priority) {
    const auto& before = QueryTranslator::fieldOf(earlier);
    const FieldQuery query = QueryTranslator(navigator, situation).fieldQuery(*before);
    return state_->submit(owner, navigator, slicedField(navigator, query, before), priority);
}

std::optional<Ticket> PathRequests::seenFrom(OwnerId owner, const Navigator& navigator, const Location& from,
                                             double range, const Situation& situation, int priority) {
    const QueryTranslator translator(navigator, situation);
    return state_->submit(owner, navigator, slicedView(translator, translator.surface(from), checkedRange(range)),
                          priority);
}

bool PathRequests::cancel(Ticket ticket) {
    return state_->manager.cancel(ticket);
}

std::vector<Answer> PathRequests::drain() {
    std::vector<Answer> answers;
    for (const Reply& reply : state_->manager.drain()) {
        Answer& answer = answers.emplace_back(Answer{reply.ticket, reply.outcome, {}, {}});
        if (reply.outcome != Outcome::Done) continue;
        const Translator translator(*static_cast<const Navigator*>(reply.attachment.get()));
        if (reply.path) answer.path = translator.answer(*reply.path);
        if (reply.route) answer.line = translator.answer(*reply.route);
        if (!reply.result) continue;
        const auto& sliced = *static_cast<const Answer*>(reply.result.get());
        answer.field = sliced.field;
        answer.seen = sliced.seen;
        answer.range = sliced.range;
    }
    return answers;
}

bool PathRequests::workFor(std::chrono::nanoseconds budget) {
    return state_->manager.workFor(budget);
}

void PathRequests::waitUntilIdle() {
    state_->manager.waitUntilIdle();
}

} // namespace cairn
