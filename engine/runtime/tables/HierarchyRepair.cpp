#include "engine/runtime/tables/FrontMatrix.h"
#include "engine/runtime/tables/LeafSearch.h"
#include "engine/runtime/tables/Reshaping.h"

namespace cairn {

/// Works the touched fronts out again, from the lowest up, and stops where a front's shortcuts come out as they were.
class Hierarchy::Repair {
public:
    Repair(const Hierarchy& old, Hierarchy& next, const NavGraph& graph, const Reshaping& shape)
        : old_(old), next_(next), graph_(graph), drafts_(shape.drafts()),
          symmetric_(next.built_->symmetric && !next.lostSymmetry_) {}

    void run() {
        for (const auto& [front, draft] : drafts_)
            if (draft.parent == noFront) renew(front, draft);
        for (const auto& [front, made] : own_) {
            next_.patchBytes_ += made->bytes();
            if (const Patch* before = old_.patchOf(front)) next_.patchBytes_ -= before->bytes();
        }
    }

private:
    using Draft = Reshaping::Draft;

    /// A position in some front, and its row in the matrix of shortcuts that is being gathered.
    struct Wanted {
        std::uint16_t position;
        std::uint16_t row;
    };

    /// One that only the new hierarchy holds.
    Patch& patch(std::uint32_t front) {
        if (const auto found = own_.find(front); found != own_.end()) return *found->second;
        const bool isNew = front >= old_.built_->tree.fronts.size() + old_.addedFronts_;
        const Patch* before = old_.patchOf(front);
        const auto made = std::make_shared<Patch>(before  ? *before
                                                  : isNew ? Patch{}
                                                          : Patch{old_.view(front), old_.childrenOf(front)});
        const std::size_t index = front / patchesAPage;
        next_.patches_.resize(std::max(next_.patches_.size(), index + 1));
        std::shared_ptr<PatchPage>& page = ownPages_[index];
        if (!page) {
            page = next_.patches_[index] ? std::make_shared<PatchPage>(*next_.patches_[index])
                                         : std::make_shared<PatchPage>();
            next_.patches_[index] = page;
        }
        (*page)[front % patchesAPage] = made;
        return *(own_[front] = made.get());
    }

    /// Whether the front's shortcuts may have changed.
    bool renew(std::uint32_t front, const Draft& draft) {
        bool stale = draft.dirty || draft.reshaped;
        for (const std::uint32_t child : draft.children)
            if (const auto found = drafts_.find(child); found != drafts_.end() && renew(child, found->second))
                stale = true;
        Patch& own = patch(front);
        own.view.parent = draft.parent;
        own.view.firstContent.reset();
        own.children = draft.children;
        if (!stale) return false;

        std::vector<NodeId> nodes = draft.pivots;
        nodes.insert(nodes.end(), draft.border.begin(), draft.border.end());
        if (draft.reshaped) reshape(own, draft, nodes);
        std::vector<Weight> shortcuts = draft.bare ? searchBare(nodes, own.view.pivots) : eliminate(own, nodes);
        if (!draft.reshaped && own.shortcuts && *own.shortcuts == shortcuts) return false;
        own.shortcuts = std::make_shared<const std::vector<Weight>>(std::move(shortcuts));
        return true;
    }

    void reshape(Patch& own, const Draft& draft, const std::vector<NodeId>& nodes) {
        own.nodes = std::make_shared<const std::vector<NodeId>>(draft.pivots);
        own.view.nodes = own.nodes->data();
        own.view.pivots = static_cast<std::uint16_t>(draft.pivots.size());
        own.view.size = static_cast<std::uint16_t>(nodes.size());
        positions_.clear();
        for (std::size_t position = 0; position < nodes.size(); ++position)
            positions_.at(nodes[position], static_cast<std::uint16_t>(position));
        for (const std::uint32_t child : draft.children) {
            std::vector<std::uint16_t> border;
            for (const NodeId node : borderOf(child))
                border.push_back(*positions_.find(node));
            Patch& below = patch(child);
            below.view.sortedBorder = std::ranges::is_sorted(border);
            below.border = std::make_shared<const std::vector<std::uint16_t>>(std::move(border));
            below.view.border = below.border->data();
        }
    }

    std::vector<NodeId> borderOf(std::uint32_t front) const {
        if (const auto found = drafts_.find(front); found != drafts_.end()) return found->second.border;
        const View view = old_.view(front);
        const std::vector<NodeId> nodes = old_.nodesOf(view);
        return {nodes.begin() + view.pivots, nodes.end()};
    }

    std::vector<Weight> searchBare(const std::vector<NodeId>& nodes, std::size_t pivots) {
        moves_.load(graph_, nodes, pivots);
        std::vector<Weight> shortcuts = moves_.shortcuts();
        shortcuts.resize(shortcuts.size() + kernelPadding);
        return shortcuts;
    }

    /// Gives the patch its weights, and returns its shortcuts.
    std::vector<Weight> eliminate(Patch& own, const std::vector<NodeId>& nodes) {
        const std::size_t pivots = own.view.pivots;
        matrix_.reset(nodes.size());
        for (const std::uint32_t child : own.children) {
            const Patch& below = withShortcuts(child);
            matrix_.offerAll(below.view.borderInParent(), below.shortcuts->data());
        }
        moves_.load(graph_, nodes, pivots);
        for (const FrontMoves::Move& move : moves_.all())
            matrix_.offer(move.from, move.to, move.weight);
        matrix_.eliminate(pivots, symmetric_);
        own.weights = std::make_shared<const std::vector<Weight>>(matrix_.arcs(pivots, symmetric_));
        own.view.weights = {own.weights->data(), own.weights->data() + (symmetric_ ? 0 : own.view.rowOf(pivots))};
        return matrix_.rest(pivots);
    }

    /// A build keeps no shortcuts, which would double its size. They follow from the weights along the front's border.
    const Patch& withShortcuts(std::uint32_t front) {
        if (const Patch* known = next_.patchOf(front); known && known->shortcuts) return *known;
        const View view = old_.view(front);
        std::vector<Wanted> wanted;
        for (std::uint16_t position = view.pivots; position < view.size; ++position)
            wanted.push_back({position, static_cast<std::uint16_t>(wanted.size())});
        gathered_.reset(wanted.size());
        gather(front, wanted);
        Patch& own = patch(front);
        own.shortcuts = std::make_shared<const std::vector<Weight>>(gathered_.rest(0));
        return own;
    }

    void gather(std::uint32_t front, const std::vector<Wanted>& wanted) {
        if (wanted.size() < 2) return;
        const View view = old_.view(front);
        std::vector<std::uint16_t> rows;
        rows.reserve(wanted.size());
        for (const Wanted& vertex : wanted)
            rows.push_back(vertex.row);
        part_.reset(wanted.size());
        if (view.bare) {
            moves_.load(graph_, old_.nodesOf(view), view.pivots);
            std::vector<Weight> costs(view.size);
            for (std::size_t from = 0; from < wanted.size(); ++from) {
                moves_.flood(wanted[from].position, costs.data());
                for (std::size_t to = 0; to < wanted.size(); ++to)
                    part_.offer(from, to, costs[wanted[to].position]);
            }
        } else {
            const auto arcs = [&](Way way) {
                return [&, way](std::size_t pivot, std::size_t index) {
                    return view.weights[way][view.entry(pivot, wanted[index].position)];
                };
            };
            part_.passThrough(view.pivots, arcs(Down), arcs(Up));
        }
        gathered_.offerAll(rows, part_.rest(0).data());
        for (const std::uint32_t child : old_.childrenOf(front)) {
            const View below = old_.view(child);
            std::vector<Wanted> there;
            for (const Wanted& vertex : wanted)
                if (const auto position = below.positionOf(vertex.position))
                    there.push_back({static_cast<std::uint16_t>(*position), vertex.row});
            gather(child, there);
        }
    }

    const Hierarchy& old_;
    Hierarchy& next_;
    const NavGraph& graph_;
    const std::unordered_map<std::uint32_t, Draft>& drafts_;
    bool symmetric_;
    FrontMatrix matrix_{next_.kernels_};
    FrontMatrix gathered_{next_.kernels_};
    FrontMatrix part_{next_.kernels_};
    FrontMoves moves_;
    FewNodes<std::uint16_t> positions_;
    std::unordered_map<std::size_t, std::shared_ptr<PatchPage>> ownPages_;
    std::unordered_map<std::uint32_t, Patch*> own_;
};

std::shared_ptr<const Hierarchy> Hierarchy::repaired(const NavGraph& after, const GraphChanges& changes) const {
    // Nodes that repairs have placed make poorer fronts than a build's, so only so many may gather.
    const std::size_t mostMoved = std::max<std::size_t>(256, after.nodeCount() / 50);
    const auto unplaced = std::ranges::count(changes.newNodes, noFront, [&](NodeId node) { return frontOf(node); });
    if (moved_.size() + unplaced > mostMoved || changes.moves.size() > 200 * mostMoved) return nullptr;

    auto next = std::make_shared<Hierarchy>(*this);
    next->lostSymmetry_ |= changes.oneWay;
    next->staleHeights_ |= changes.heights;
    const Reshaping shape(*this, *next, changes);
    for (const auto& [front, draft] : shape.drafts())
        if (draft.pivots.size() + draft.border.size() > largestFront) return nullptr;
    Repair(*this, *next, after, shape).run();
    return next;
}

} // namespace cairn
