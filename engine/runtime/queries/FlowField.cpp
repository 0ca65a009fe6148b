#include "engine/runtime/queries/FlowField.h"

#include "engine/runtime/support/Text.h"

#include <iterator>
#include <stdexcept>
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

template <class Item>
Item takeLast(std::vector<Item>& items) {
    const Item item = items.back();
    items.pop_back();
    return item;
}

} // namespace

Cost FlowField::costBy(const OpenGraph& view, NodeId from, const Edge& edge) const {
    const NodeId to = edge.target();
    const Cost rest = costAt(to);
    if (rest == noCost || !view.allows(from, edge) || (view.halts(to) && !isGoal(to))) return noCost;
    return std::min(rest + edge.cost() + view.extraAt(to), noCost);
}

FlowField::Step FlowField::bestStep(const OpenGraph& view, NodeId from) const {
    Step best;
    for (const Edge& edge : graph_->edges(from))
        if (const Cost cost = costBy(view, from, edge); cost < best.cost) best = {&edge, cost};
    return best;
}

FlowField::Step FlowField::stepFrom(NodeId node) const {
    if (node == noNode) return {};
    const Entry& entry = at(node);
    if (entry.cost != noCost) {
        const OpenGraph view(*graph_, query_.closed, query_.conditions.get());
        return {entry.next == noNode ? nullptr : view.edgeBetween(node, entry.next), entry.cost};
    }
    const OpenGraph own(*graph_, query_.closed, query_.conditions.get(), node);
    if (!graph_->stands(node) || !own.isOpen(node)) return {};
    const auto isHere = [&](const Place& goal) { return graph_->nodeAt(goal) == node; };
    return std::ranges::any_of(query_.goals, isHere) ? Step{nullptr, 0} : bestStep(own, node);
}

FieldSearch::FieldSearch(NavGraphPtr graph, FieldQuery query, const FlowField* earlier)
    : view_(*graph, query.closed, query.conditions.get()), movesInto_(*graph),
      sameBothWays_(view_.isPlain() && graph->grid().costs == Costs::Mean) {
    for (const Place& goal : query.goals)
        if (const NodeId node = view_.nodeAt(goal); node != noNode) field_.goals_.push_back(node);
    std::ranges::sort(field_.goals_);
    field_.goals_.erase(std::ranges::unique(field_.goals_).begin(), field_.goals_.end());
    seeds_ = field_.goals_;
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
            if (!isOnFoot(edge.kind()) && !field_.at(edge.target()).enteredOtherwise)
                edit(edge.target()).enteredOtherwise = true;
}

/// Calls `visit(from, edge)` for the moves from surfaces that cost more than `above`.
template <class Visit>
void FieldSearch::forEachMoveInto(NodeId node, Cost above, Visit visit) const {
    const auto wanted = [&](NodeId from) { return field_.costAt(from) > above; };
    if (field_.at(node).enteredOtherwise) {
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

/// Keeps a surface's cost if some move still bears it out. If not, those that led here are in doubt too.
void FieldSearch::recheck(NodeId node) {
    const FlowField::Entry entry = field_.at(node);
    if (entry.cost == noCost) return;
    const NavGraph& graph = view_.graph();
    if (isUsable(node)) {
        if (field_.isGoal(node)) return;
        for (const Edge& edge : graph.edges(node)) {
            // Only a cheaper surface is sure not to lead back here.
            if (edge.target() != entry.next && field_.costAt(edge.target()) >= entry.cost) continue;
            if (field_.costBy(view_, node, edge) > entry.cost) continue;
            if (edge.target() != entry.next) edit(node).next = edge.target();
            return;
        }
        seeds_.push_back(node);
    }
    edit(node) = {noCost, noNode, false, entry.enteredOtherwise};
    // Where the surface is gone, so are the moves into it, and their chunks have changed.
    if (floorOf(node) >= graph.floorCount(cellOf(node))) return;
    forEachMoveInto(node, entry.cost - 1, [&](NodeId from, const Edge& /*edge*/) {
        if (field_.next(from) == node) doubted_.push_back(from);
    });
}

void FieldSearch::reseed(NodeId node) {
    if (field_.isGoal(node)) {
        if (field_.costAt(node) != 0 || field_.next(node) != noNode) lower(node, 0, noNode);
    } else if (view_.isOpen(node)) {
        const FlowField::Step step = field_.bestStep(view_, node);
        if (step.edge && step.cost < field_.costAt(node)) lower(node, step.cost, step.edge->target());
    }
}

void FieldSearch::lower(NodeId node, Cost cost, NodeId next) {
    FlowField::Entry& entry = edit(node);
    entry.cost = cost;
    entry.next = next;
    entry.queued = true;
    open_.push(cost, node);
}

void FieldSearch::expand(NodeId node) {
    FlowField::Entry& entry = edit(node);
    if (!std::exchange(entry.queued, false) || (view_.halts(node) && entry.next != noNode)) return;
    const Cost rest = entry.cost + view_.extraAt(node);
    const bool plain = view_.isPlain();
    forEachMoveInto(node, rest, [&](NodeId from, const Edge& edge) {
        const Cost cost = rest + edge.cost();
        if (cost < field_.costAt(from) && (plain || (view_.isOpen(from) && view_.allows(from, edge))))
            lower(from, cost, node);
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
