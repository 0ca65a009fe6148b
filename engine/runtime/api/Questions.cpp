#include "engine/runtime/api/Questions.h"

#include "engine/runtime/api/Listing.h"
#include "engine/runtime/api/QueryTranslator.h"
#include "engine/runtime/api/TurnQuestions.h"
#include "engine/runtime/queries/FlowField.h"
#include "engine/runtime/queries/SightSweep.h"
#include "engine/runtime/requests/RequestJob.h"

namespace cairn {
namespace {

constexpr std::size_t surfacesInSlice = 512;

/// Travels with a request, for putting its reply into a game's terms.
struct AskedOf {
    Navigator navigator;
    PathDetail detail = PathDetail::Points;
};

/// `begin(scratch)` gives a pointer to a search with an `advance`, and `finish(search, answer)` takes its result.
template <class Begin, class Finish>
SlicedQuery inSlices(Begin begin, Finish finish) {
    return {[begin = std::move(begin), finish = std::move(finish)](AStar& scratch) -> SlicedQuery::Slices {
        return [search = begin(scratch), &finish]() -> std::shared_ptr<void> {
            if (!search->advance(surfacesInSlice)) return nullptr;
            auto answer = std::make_shared<Answer>();
            finish(search, *answer);
            return answer;
        };
    }};
}

Request::Query workOn(const Navigator& navigator, const PathQuestion& question) {
    PathQuery query = Translator(navigator).query(question.from, question.goals, question.options);
    if (question.options.perTurn || question.options.left) return pathByTurns(navigator, query, question.options);
    return query;
}

Request::Query workOn(const Navigator& navigator, const LineQuestion& question) {
    return Translator(navigator).query(question.line, question.options);
}

Request::Query workOn(const Navigator& navigator, const RangeQuestion& question) {
    RangeQuery query = Translator(navigator).query(question.from, question.maxCost, question.situation);
    query.heading = Translator(navigator).heading(question.heading);
    if (question.turns) return rangeByTurns(navigator, query, question);
    if (question.left) throw std::invalid_argument("left needs turns");
    const auto inRange = [translator = Translator(navigator)](const Reached& reached) {
        return translator.answer(reached);
    };
    using Search = Listing<RangeSearch, decltype(inRange)>;
    return inSlices(
        [=](AStar& scratch) {
            return std::make_shared<Search>(inRange, Translator(navigator).graph(), query, scratch);
        },
        [=](const std::shared_ptr<Search>& search, Answer& answer) {
            detail::RangeData data{navigator, query, question, search->takeResult()};
            answer.range = detail::Access::rangeOf(std::make_shared<const detail::RangeData>(std::move(data)));
        });
}

Request::Query workOn(const Navigator& navigator, const FieldQuestion& question) {
    const Translator translator(navigator);
    FieldQuery query{
        {}, translator.mask(question.situation.closed), translator.conditions(question.situation.conditions)};
    requireFreeTurning(translator.graph());
    for (const Location& goal : question.goals)
        query.goals.push_back(translator.place(goal));
    return inSlices(
        [navigator, query, earlier = question.earlier](AStar& /*scratch*/) {
            return std::make_shared<FieldSearch>(detail::Access::graphOf(navigator), query,
                                                 earlier ? &detail::Access::flowFieldOf(*earlier) : nullptr);
        },
        [navigator](const std::shared_ptr<FieldSearch>& search, Answer& answer) {
            answer.field =
                detail::Access::goalFieldOf(navigator, std::make_shared<const FlowField>(search->takeResult()));
        });
}

Request::Query workOn(const Navigator& navigator, const ViewQuestion& question) {
    const QueryTranslator translator(navigator, question.situation);
    std::vector<SightSweep::Eye> eyes;
    for (const Watcher& watcher : question.watchers) {
        if (!std::isfinite(watcher.facing) || std::isnan(watcher.angle) || watcher.angle < 0)
            throw std::invalid_argument("a watcher needs a finite facing, and an angle of 0 or more");
        eyes.push_back({translator.surface(watcher.at), checkedRange(watcher.range), watcher.facing, watcher.angle});
    }
    const auto waypoint = [translator](NodeId node) { return translator.waypoint(node); };
    using Search = Listing<SightSweep, decltype(waypoint)>;
    return inSlices([=](AStar& /*scratch*/) { return std::make_shared<Search>(waypoint, translator.view(), eyes); },
                    [](const std::shared_ptr<Search>& search, Answer& answer) { answer.seen = search->takeResult(); });
}

/// With no attachment.
Request bareRequestFor(const Navigator& navigator, const Question& question) {
    return {.graph = detail::Access::graphOf(navigator),
            .query = std::visit([&](const auto& asked) { return workOn(navigator, asked); }, question),
            .takesLateAnswers = true};
}

AskedOf askedOf(const Navigator& navigator, const Question& question) {
    const auto* path = std::get_if<PathQuestion>(&question);
    return {navigator, path ? path->options.detail : PathDetail::Points};
}

void fillIn(Answer& answer, const AskedOf& asked, const PathResult& result) {
    answer.path = Translator(asked.navigator).answer(result, asked.detail);
}

void fillIn(Answer& answer, const AskedOf& asked, const RouteResult& result) {
    answer.line = Translator(asked.navigator).answer(result);
}

void fillIn(Answer& answer, const AskedOf& /*asked*/, const std::shared_ptr<void>& result) {
    answer = std::move(*static_cast<Answer*>(result.get()));
}

} // namespace

Request requestFor(const Navigator& navigator, const Question& question) {
    Request request = bareRequestFor(navigator, question);
    request.attachment = std::make_shared<const AskedOf>(askedOf(navigator, question));
    return request;
}

Answer answerIn(const Reply& reply) {
    Answer answer;
    if (reply.outcome == Outcome::Done) {
        const auto& asked = *static_cast<const AskedOf*>(reply.attachment.get());
        if (reply.result) fillIn(answer, asked, reply.result);
        if (reply.path) fillIn(answer, asked, *reply.path);
        if (reply.route) fillIn(answer, asked, *reply.route);
    }
    answer.ticket = reply.ticket;
    answer.outcome = reply.outcome;
    answer.workTime = reply.workTime;
    return answer;
}

Answer answerTo(const Navigator& navigator, const Question& question, const std::function<void()>& meanwhile) {
    const Request request = bareRequestFor(navigator, question);
    const IdleSearches::Loan scratch(detail::Access::dataOf(navigator).idleSearches);
    RequestJob job(request, *scratch);
    while (!job.advance())
        if (meanwhile) meanwhile();
    Answer answer;
    job.handOver([&](const auto& result) { fillIn(answer, askedOf(navigator, question), result); });
    return answer;
}

} // namespace cairn
