#include "engine/runtime/api/TurnQuestions.h"

#include "engine/runtime/search/TurnPathSearch.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

constexpr std::size_t turnStatesInSlice = 256, arrivalsInSlice = 2048;

TurnBudget turnBudgetOf(Cost perTurn, std::optional<double> left) {
    if (left && (std::isnan(*left) || *left < 0 || toCostLimit(*left) > perTurn))
        throw std::invalid_argument("left must be 0 to " + numberText(costValue(perTurn)) +
                                    ", which a turn may spend, but is " + numberText(*left));
    return {perTurn, left ? toCostLimit(*left) : perTurn};
}

FoundPath foundByTurns(const Navigator& navigator, const TurnPathResult& result, PathDetail wanted) {
    FoundPath path = Translator(navigator).answer(result.found, wanted, result.turns);
    path.turns = result.turns.empty() ? 0 : result.turns.back();
    path.left = costValue(result.left);
    return path;
}

} // namespace

SlicedQuery pathByTurns(const Navigator& navigator, const PathQuery& query, const PathOptions& options) {
    if (!options.perTurn) throw std::invalid_argument("left needs perTurn");
    if (std::isnan(*options.perTurn) || *options.perTurn < costValue(1))
        throw std::invalid_argument("perTurn must be 0.001 or more, but is " + numberText(*options.perTurn));
    const TurnBudget budget = turnBudgetOf(toCostLimit(*options.perTurn), options.left);
    return {[navigator, query, budget, wanted = options.detail](AStar& /*scratch*/) -> SlicedQuery::Slices {
        const auto search = std::make_shared<TurnPathSearch>(Translator(navigator).graph(), query, budget);
        return [search, navigator, wanted]() -> std::shared_ptr<void> {
            if (!search->advance(turnStatesInSlice)) return nullptr;
            auto answer = std::make_shared<Answer>();
            answer->path = foundByTurns(navigator, search->result(), wanted);
            return answer;
        };
    }};
}

SlicedQuery rangeByTurns(const Navigator& navigator, const RangeQuery& query, const RangeQuestion& question) {
    const int turns = question.turns.value_or(0);
    if (turns < 1) throw std::invalid_argument("turns must be 1 or more");
    const TurnBudget budget = turnBudgetOf(std::max<Cost>(query.maxCost, 0), question.left);
    return {[navigator, query, question, budget, turns](AStar& /*scratch*/) -> SlicedQuery::Slices {
        const OpenGraph view = viewOf(Translator(navigator).graph(), query);
        const auto search = std::make_shared<TurnSearch>(TurnSearch::Setup{
            view, query.maxCost < 0 ? noNode : view.nodeAt(query.from), budget, query.heading, turns});
        const auto range = std::make_shared<detail::RangeData>(detail::RangeData{navigator, query, question});
        range->byTurns = search;
        return [search, range, graph = &view.graph()]() -> std::shared_ptr<void> {
            if (!search->advance(turnStatesInSlice)) return nullptr;
            std::vector<InRange>& surfaces = range->surfaces;
            surfaces.reserve(search->reachedCount());
            const WorldMapping& world = detail::Access::dataOf(range->navigator).world;
            for (const std::size_t end = std::min(search->reachedCount(), surfaces.size() + arrivalsInSlice);
                 surfaces.size() < end;) {
                const TurnSearch::Arrival arrival = search->reached(surfaces.size());
                const Spot spot = graph->spot(arrival.node);
                surfaces.push_back({spot, world.toWorld(spot), costValue(arrival.cost), arrival.turn});
            }
            if (surfaces.size() < search->reachedCount()) return nullptr;
            auto answer = std::make_shared<Answer>();
            answer->range = detail::Access::rangeOf(range);
            return answer;
        };
    }};
}

FoundPath pathInRangeByTurns(const detail::RangeData& range, const Location& location, bool smooth) {
    const Translator translator(range.navigator);
    const NodeId node = translator.stance(location).node;
    TurnPath way = range.byTurns->pathTo(node);
    if (way.path.cells.empty()) return {PathStatus::Unreachable, {}, 0, cellText(cellOf(node)) + " is out of range"};
    const OpenGraph view = viewOf(translator.graph(), range.query);
    const ExactEnds ends{translator.exactPoint(range.question.from), {translator.exactPoint(location)}};
    return foundByTurns(range.navigator, resultByTurns(view, std::move(way), smooth, ends, 0), PathDetail::Points);
}

} // namespace cairn
