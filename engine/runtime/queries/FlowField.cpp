#include "engine/runtime/queries/FlowField.h"

#include "engine/runtime/grid/StepTowards.h"
#include "engine/runtime/support/Text.h"

#include <iterator>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace cairn {
namespace {

/// Whether opening or closing some of these layers can matter anywhere in a chunk.
bool dependsOnDoors(const NavChunk& chunk, LayerMask doors) {
    const auto has = [doors](LayerMask layers) { return (layers & doors) != 0; };
    return doors != 0 && std::ranges::any_of(chunk.floors, [&](const NavPage& page) {
               return std::ranges::any_of(page.layerSets, has) || std::ranges::any_of(page.closers, has);
           });
}

template <class Items>
auto takeLast(Items& items) {
    const auto item = items.back();
    items.pop_back();
    return item;
}

} // namespace

FlowField::Way FlowField::wayBy(const OpenGraph& view, NodeId from, const Edge& edge) const {
    const NodeId to = edge.target();
    const Way rest = at(to).way();
    if (rest.cost == noCost || !view.allows(from, edge) || (view.halts(to) && !isGoal(to))) return {};
    return std::min(rest.withMove(edge.cost() + view.extraAt(to)), Way());
}

FlowField::Way FlowField::bestWay(const OpenGraph& view, NodeId from) const {
    Way best;
    for (const Edge& edge : graph_->edges(from))
        best = std::min(best, wayBy(view, from, edge));
    return best;
}

const Edge* FlowField::straightestMove(const OpenGraph& view, NodeId from, const Way& way) const {
    const Grid& grid = graph_->grid();
    const auto rank = [&](const Edge& edge) {
        const Cell to = cellOf(edge.target()), goal = cellOf(way.goal);
        const Axial left = grid.axial(goal) - grid.axial(to);
        const int squaredDistance = left.q * left.q + left.r * left.r + (grid.isHex() ? left.q * left.r : 0);
        return std::tuple(to != stepTowards(grid, cellOf(from), goal), squaredDistance, edge.target(), edge.kind());
    };
    const Edge* best = nullptr;
    for (const Edge& edge : graph_->edges(from)) {
        if (costAt(edge.target()) + edge.cost() > way.cost || wayBy(view, from, edge) != way) continue;
        if (!best || rank(edge) < rank(*best)) best = &edge;
    }
    return best;
}

NodeId FlowField::next(NodeId node) const {
    const Edge* edge = costAt(node) == noCost ? nullptr : stepFrom(node).edge;
    return edge ? edge->target() : noNode;
}

FlowField::Step FlowField::stepFrom(NodeId node) const {
    if (node == noNode) return {};
    if (const Way way = at(node).way(); way.cost != noCost) {
        const OpenGraph view(*graph_, query_.closed, query_.conditions.get());
        return {way.goal == node ? nullptr : straightestMove(view, node, way), way.cost};
    }
    const OpenGraph own(*graph_, query_.closed, query_.conditions.get(), node);
    if (!graph_->stands(node) || !own.isOpen(node)) return {};
    const auto isHere = [&](const Place& goal) { return graph_->nodeAt(goal) == node; };
    if (std::ranges::any_of(query_.goals, isHere)) return {nullptr, 0};
    const Way way = bestWay(own, node);
    return way.cost == noCost ? Step() : Step{straightestMove(own, node, way), way.cost};
}

FieldSearch::FieldSearch(NavGraphPtr graph, FieldQuery query, const FlowField* earlier)
    : view_(*graph, query.closed, query.conditions.get()), movesInto_(*graph),
      sameBothWays_(view_.isPlain() && graph->grid().costs == Costs::Mean) {
    for (const Place& goal : query.goals)
        if (const NodeId node = view_.nodeAt(goal); node != noNode) field_.goals_.push_back(node);
    std::ranges::sort(field_.goals_);
    field_.goals_.erase(std::ranges::unique(field_.goals_).begin(), field_.goals_.end());
    seeds_.assign(field_.goals_.begin(), field_.goals_.end());
    field_.graph_ = std::move(graph);
    field_.query_ = std::move(query);

    const NavGraph& now = view_.graph();
    if (earlier && earlier->graph_->grid() == now.grid() && earlier->graph_->mobility() == now.mobility()) {
        noteChangesSince(*earlier);
        return;
    }
    for (int chunk = 0; chunk < now.grid().chunks().count(); ++chunk)
        newChunks_.push_back(chunk);
}

void FieldSearch::noteChangesSince(const FlowField& earlier) {
    const NavGraph& graph = view_.graph();
    field_.pages_ = earlier.pages_;
    for (int chunk = 0; chunk < graph.grid().chunks().count(); ++chunk) {
        const NavChunk &before = *earlier.graph_->parts().chunks[chunk], &now = *graph.parts().chunks[chunk];
        floors_ = std::max({floors_, static_cast<int>(before.floors.size()), static_cast<int>(now.floors.size())});
        if (before.serial != now.serial) newChunks_.push_back(chunk);
        if (before.serial != now.serial || dependsOnDoors(now, earlier.query_.closed ^ view_.closed()))
            changes_.push_back(graph.grid().chunks().cellsOf(chunk));
    }

    std::vector<NodeId> changed;
    std::ranges::set_symmetric_difference(earlier.goals_, field_.goals_, std::back_inserter(changed));
    const Conditions none;
    const auto conditionsOf = [&](const FlowField& field) -> const Conditions& {
        return field.query_.conditions ? *field.query_.conditions : none;
    };
    std::ranges::copy(conditionsOf(field_).differences(conditionsOf(earlier)), std::back_inserter(changes_));
    for (const NodeId node : changed)
        changes_.push_back(CellRect::of(cellOf(node)));

    // A link may end in a change however far away it starts.
    if (!changes_.empty())
        for (const NavLink& link : graph.parts().links) {
            doubted_.push_back(link.from);
            seeds_.push_back(link.from);
        }
}

FlowField::Entry& FieldSearch::edit(NodeId node) {
    const std::uint32_t page = pageOf(node);
    if (page >= ownPages_.size() || !ownPages_[page]) [[unlikely]] {
        ownPages_.resize(std::max<std::size_t>(ownPages_.size(), page + 1));
        field_.pages_.resize(std::max(field_.pages_.size(), ownPages_.size()));
        auto& shared = field_.pages_[page];
        const auto own = shared ? std::make_shared<FlowField::Page>(*shared) : std::make_shared<FlowField::Page>();
        ownPages_[page] = own.get();
        shared = own;
    }
    return (*ownPages_[page])[indexInPage(node)];
}

bool FieldSearch::isUsable(NodeId node) const {
    const NavGraph& graph = view_.graph();
    return floorOf(node) < graph.floorCount(cellOf(node)) && graph.stands(node) && view_.isOpen(node);
}

/// Walks and steps go both ways, so only other moves need looking for.
void FieldSearch::markEntries(int chunk) {
    for (const NavPage& page : view_.graph().parts().chunks[chunk]->floors)
        for (const Edge& edge : page.allEdges())
            if (!isOnFoot(edge.kind()) && field_.at(edge.target()).enteredOtherwise == 0)
                edit(edge.target()).enteredOtherwise = 1;
}

/// Calls `visit(from, edge)` for the moves from surfaces that cost at least `least`.
template <class Visit>
void FieldSearch::forEachMoveInto(NodeId node, Cost least, Visit visit) const {
    const auto wanted = [&](NodeId from) { return field_.costAt(from) >= least; };
    if (field_.at(node).enteredOtherwise != 0) {
        movesInto_.forEach(node, wanted, visit);
        return;
    }
    for (const Edge& out : view_.graph().edges(node)) {
        if (!isOnFoot(out.kind()) || !wanted(out.target())) continue;
        if (sameBothWays_) {
            visit(out.target(), out);
            continue;
        }
        for (const Edge& back : view_.graph().edges(out.target()))
            if (back.target() == node) visit(out.target(), back);
    }
}

void FieldSearch::doubt(CellRect cells) {
    const NavGraph& graph = view_.graph();
    cells.grown(reachOfClosing(graph.mobility())).clipped(graph.grid().bounds()).forEach([&](Cell cell) {
        for (int floor = 0; floor < floors_; ++floor) {
            const NodeId node = nodeId(cell, floor);
            if (field_.costAt(node) != noCost) doubted_.push_back(node);
            if (isUsable(node)) seeds_.push_back(node);
        }
    });
}

/// Keeps a surface's way if some move still bears it out. If not, those that may have led here are in doubt too.
void FieldSearch::recheck(NodeId node) {
    const FlowField::Way way = field_.at(node).way();
    if (way.cost == noCost) return;
    const NavGraph& graph = view_.graph();
    if (isUsable(node)) {
        if (field_.isGoal(node)) return;
        for (const Edge& edge : graph.edges(node))
            if (field_.wayBy(view_, node, edge) <= way) return;
        seeds_.push_back(node);
    }
    edit(node).set({});
    // Where the surface is gone, so are the moves into it, and their chunks have changed.
    if (floorOf(node) >= graph.floorCount(cellOf(node))) return;
    forEachMoveInto(node, way.cost, [&](NodeId from, const Edge& edge) {
        const Cost cost = field_.costAt(from);
        if (cost != noCost && cost >= way.cost + edge.cost()) doubted_.push_back(from);
    });
}

void FieldSearch::reseed(NodeId node) {
    if (field_.isGoal(node)) {
        lower(node, {0, 0, node});
        return;
    }
    if (!view_.isOpen(node)) return;
    // What is queued makes its own offer later. Taking that now would queue a whole region at once.
    for (const Edge& edge : view_.graph().edges(node))
        if (field_.at(edge.target()).queued == 0) lower(node, field_.wayBy(view_, node, edge));
}

void FieldSearch::lower(NodeId node, const FlowField::Way& way) {
    if (way >= field_.at(node).way()) return;
    FlowField::Entry& entry = edit(node);
    if (entry.queued == 0 || way.cost < entry.cost) open_.push(way.cost, node);
    entry.set(way);
    entry.queued = 1;
}

void FieldSearch::expand(NodeId node) {
    FlowField::Entry& entry = edit(node);
    if (entry.queued == 0) return;
    entry.queued = 0;
    if (view_.halts(node) && entry.goal != node) return;
    const FlowField::Way rest = entry.way();
    const Cost extra = view_.extraAt(node);
    const bool plain = view_.isPlain();
    forEachMoveInto(node, rest.cost + extra, [&](NodeId from, const Edge& edge) {
        const FlowField::Way way = rest.withMove(edge.cost() + extra);
        const FlowField::Entry& known = field_.at(from);
        if (way.cost <= known.cost && way < known.way() && (plain || (view_.isOpen(from) && view_.allows(from, edge))))
            lower(from, way);
    });
}

bool FieldSearch::advance(std::size_t surfaces) {
    constexpr std::size_t workOfMarking = chunkCells / 8;
    for (std::size_t work = 0; work < surfaces; ++work) {
        if (!newChunks_.empty()) {
            markEntries(takeLast(newChunks_));
            work += workOfMarking;
            continue;
        }
        if (!changes_.empty()) {
            work += changes_.back().area() / 4;
            doubt(takeLast(changes_));
            continue;
        }
        if (!doubted_.empty())
            recheck(takeLast(doubted_));
        else if (!seeds_.empty())
            reseed(takeLast(seeds_));
        else if (!open_.empty())
            expand(open_.pop());
        else
            return true;
        ++field_.visited_;
    }
    return false;
}

FlowField flowField(NavGraphPtr graph, FieldQuery query, const FlowField* earlier, const Progress& progress) {
    constexpr std::size_t slice = 16384;
    const std::size_t total = graph->nodeCount();
    FieldSearch search(std::move(graph), std::move(query), earlier);
    while (!search.advance(slice))
        report(progress, std::min(search.visited(), total), total);
    return search.takeResult();
}

void requireFreeTurning(const NavGraph& graph) {
    if (graph.mobility().turnCost > 0)
        throw std::invalid_argument("the agent " + excerpt(graph.agent()) +
                                    " has a turnCost, which a flow field cannot count; ask for a path instead");
}

} // namespace cairn
