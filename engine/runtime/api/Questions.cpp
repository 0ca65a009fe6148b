#include "engine/runtime/api/Questions.h"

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
            if (search && !search->advance(surfacesInSlice)) return nullptr;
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
    if (question.turns) return rangeByTurns(navigator, query, *question.turns, question.left);
    if (question.left) throw std::invalid_argument("left needs turns");
    return inSlices(
        [=](AStar& scratch) { return beginRange(Translator(navigator).graph(), query, scratch) ? &scratch : nullptr; },
        [=](const AStar* search, Answer& answer) {
            detail::RangeData data{navigator, query};
            if (search) {
                data.surfaces = Translator(navigator).answer(rangeFoundBy(*search));
                data.paths = search->tree();
            }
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
    return inSlices([=](AStar& /*scratch*/) { return std::make_shared<SightSweep>(translator.view(), eyes); },
                    [=](const std::shared_ptr<SightSweep>& search, Answer& answer) {
                        answer.seen = translator.waypoints(search->takeResult());
                    });
}

} // namespace

Request requestFor(const Navigator& navigator, const Question& question) {
    const auto* path = std::get_if<PathQuestion>(&question);
    return {.graph = detail::Access::graphOf(navigator),
            .query = std::visit([&](const auto& asked) { return workOn(navigator, asked); }, question),
            .tables = detail::Access::tablesOf(navigator),
            .attachment =
                std::make_shared<const AskedOf>(AskedOf{navigator, path ? path->options.detail : PathDetail::Points}),
            .takesLateAnswers = true};
}

Answer answerIn(const Reply& reply) {
    Answer answer;
    if (reply.outcome == Outcome::Done) {
        const auto& asked = *static_cast<const AskedOf*>(reply.attachment.get());
        if (reply.result) answer = std::move(*static_cast<Answer*>(reply.result.get()));
        if (reply.path) answer.path = Translator(asked.navigator).answer(*reply.path, asked.detail);
        if (reply.route) answer.line = Translator(asked.navigator).answer(*reply.route);
    }
    answer.ticket = reply.ticket;
    answer.outcome = reply.outcome;
    answer.workTime = reply.workTime;
    return answer;
}

Answer answerTo(const Navigator& navigator, const Question& question, const std::function<void()>& meanwhile) {
    const Request request = requestFor(navigator, question);
    Reply reply;
    reply.attachment = request.attachment;
    detail::Access::dataOf(navigator).withIdleSearch([&](AStar& scratch) {
        for (RequestJob job(request, scratch); !job.advance(reply);)
            if (meanwhile) meanwhile();
    });
    return answerIn(reply);
}

} // namespace cairn
