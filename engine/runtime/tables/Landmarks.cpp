#include "engine/runtime/tables/Landmarks.h"

#include "engine/runtime/graph/OpenList.h"
#include "engine/runtime/support/Damage.h"
#include "engine/runtime/tables/GraphChanges.h"
#include "engine/runtime/tables/Symmetry.h"

namespace cairn {

class Landmarks::Builder {
public:
    Builder(Landmarks& table, const NavGraph& graph, const Regions& regions)
        : table_(table), graph_(graph), regions_(regions), slots_(table.dealOutSlots(graph)) {
        graph.forEachNode([&](NodeId node) {
            for (const Edge& edge : graph.edges(node))
                if (!isOnFoot(edge.kind())) movesInto_.push_back({edge.target(), node, edge.cost()});
        });
        std::sort(movesInto_.begin(), movesInto_.end());
        table.symmetric_ = isSymmetric(graph);
    }

    bool fill(std::size_t most, std::size_t budget, const Progress& progress) {
        const std::size_t lanesEach = table_.symmetric_ ? 1 : 2;
        const std::size_t fixed = table_.bytes() + kernelPadding * sizeof(std::int32_t);
        if (slots_ == 0 || budget < fixed) return false;
        const std::size_t count = std::min(most, (budget - fixed) / (slots_ * lanesEach * sizeof(std::int32_t)));
        if (count < 2) return false;
        table_.lanes_ = count * lanesEach;
        table_.values_ = LargeArray<std::int32_t>(slots_ * table_.lanes_ + kernelPadding);
        nearest_.assign(slots_, farthest);
        timesChosen_.assign(regions_.all().size(), 0);
        hasMoveInto_.resize(slots_);
        for (const NavLink& move : movesInto_)
            hasMoveInto_[table_.slotOf(move.from)] = true;

        const double share = 1.0 / static_cast<double>(table_.lanes_);
        std::vector<NodeId> landmarks;
        for (std::size_t lane = 0; lane < table_.lanes_; ++lane) {
            const bool outwards = lane % lanesEach == 0;
            if (outwards) landmarks = chooseLandmarks();
            flood(landmarks, outwards,
                  stage(progress, share * static_cast<double>(lane), share * static_cast<double>(lane + 1)));
            for (std::size_t slot = 0; slot < slots_; ++slot) {
                table_.values_[slot * table_.lanes_ + lane] = outwards ? -costs_[slot] : costs_[slot];
                if (outwards) nearest_[slot] = std::min(nearest_[slot], costs_[slot]);
            }
        }
        return true;
    }

private:
    /// One for each island, as no path joins two. Its regions take turns by size, so that one-way drops leave no large
    /// part without landmarks; within the region it is the node farthest from those chosen before.
    std::vector<NodeId> chooseLandmarks() {
        const auto& regions = regions_.all();
        const auto claim = [&](RegionId id) { return regions[id].size / (timesChosen_[id] + 1.0); };
        std::vector<RegionId> regionOf(regions_.islandCount(), noRegion);
        for (RegionId id = 0; id < regions.size(); ++id)
            if (RegionId& best = regionOf[regions[id].island]; best == noRegion || claim(id) > claim(best)) best = id;
        for (const RegionId id : regionOf)
            ++timesChosen_[id];

        std::vector<NodeId> chosen(regionOf.size(), noNode);
        graph_.forEachNode([&](NodeId node) {
            const RegionId id = regions_.of(node);
            NodeId& best = chosen[regions[id].island];
            if (regionOf[regions[id].island] == id &&
                (best == noNode || nearest_[table_.slotOf(node)] > nearest_[table_.slotOf(best)]))
                best = node;
        });
        return chosen;
    }

    Cost costBack(NodeId from, const Edge& walk) const {
        if (graph_.grid().costs == Costs::Mean) return walk.cost();
        const Cost length = graph_.lengthOf(from, walk);
        return walk.cost() - graph_.groundCost(Costs::Enter, from, walk.target(), length) +
               graph_.groundCost(Costs::Enter, walk.target(), from, length);
    }

    void flood(const std::vector<NodeId>& sources, bool outwards, const Progress& progress) {
        costs_.assign(slots_, farthest);
        std::vector<bool> settled(slots_);
        open_.clear();
        const auto reach = [&](NodeId node, Cost cost) {
            if (std::int32_t& known = costs_[table_.slotOf(node)]; cost < known) {
                known = static_cast<std::int32_t>(cost);
                open_.push(cost, node);
            }
        };
        for (const NodeId source : sources)
            reach(source, 0);
        for (std::size_t done = 0; !open_.empty();) {
            const NodeId node = open_.pop();
            const std::size_t slot = table_.slotOf(node);
            if (settled[slot]) continue;
            settled[slot] = true;
            if (++done % 16384 == 0) report(progress, done, graph_.nodeCount());
            // A walk or step has a way back, so only the other moves need turning round.
            for (const Edge& edge : graph_.edges(node))
                if (outwards || isOnFoot(edge.kind()))
                    reach(edge.target(), costs_[slot] + (outwards ? edge.cost() : costBack(node, edge)));
            if (outwards || !hasMoveInto_[slot]) continue;
            for (const NavLink& move : std::ranges::equal_range(movesInto_, node, {}, &NavLink::from))
                reach(move.to, costs_[slot] + move.cost);
        }
    }

    Landmarks& table_;
    const NavGraph& graph_;
    const Regions& regions_;
    std::size_t slots_;
    std::vector<NavLink> movesInto_; ///< jumps, drops and links, turned round
    std::vector<bool> hasMoveInto_;
    std::vector<std::int32_t> costs_;
    std::vector<std::int32_t> nearest_;
    std::vector<std::uint32_t> timesChosen_;
    OpenList open_;
};

std::shared_ptr<const Landmarks> Landmarks::build(const NavGraph& graph, const Regions& regions, std::size_t most,
                                                  std::size_t budget, const Progress& progress) {
    auto table = std::make_shared<Landmarks>();
    return Builder(*table, graph, regions).fill(most, budget, progress) ? table : nullptr;
}

std::shared_ptr<const Landmarks> Landmarks::restore(const NavGraph& graph, const Stored& stored,
                                                    const std::shared_ptr<const void>& storage) {
    auto table = std::make_shared<Landmarks>();
    const std::uint64_t slots = table->dealOutSlots(graph);
    verify(stored.lanes > 0 && stored.values.size() == slots * stored.lanes + kernelPadding,
           "the landmarks do not match the nodes");
    verify(
        std::ranges::all_of(stored.values, [](std::int32_t value) { return value >= -farthest && value <= farthest; }),
        "a landmark's cost is out of range");
    table->symmetric_ = stored.symmetric;
    table->lanes_ = stored.lanes;
    table->values_ = LargeArray<std::int32_t>::viewing(stored.values, storage);
    return table;
}

bool Landmarks::survives(const GraphChanges& changes) const {
    return std::ranges::all_of(changes.newNodes, [&](NodeId node) { return pageOf(node) < firstSlot_.size(); }) &&
           std::ranges::all_of(changes.moves, [&](const GraphChanges::Move& move) {
               return move.cost == noCost || lowerBound(of(move.from), of(move.to)) <= move.cost;
           });
}

std::size_t Landmarks::dealOutSlots(const NavGraph& graph) {
    std::size_t slots = 0;
    std::uint32_t lastPage = noNode;
    graph.forEachNode([&](NodeId node) {
        if (std::exchange(lastPage, pageOf(node)) == pageOf(node)) return;
        firstSlot_.resize(std::max<std::size_t>(firstSlot_.size(), lastPage + 1));
        firstSlot_[lastPage] = static_cast<std::uint32_t>(slots);
        slots += chunkCells;
    });
    return slots;
}

} // namespace cairn
