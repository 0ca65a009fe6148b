#include "engine/runtime/tables/Hierarchy.h"
#include "engine/runtime/tables/LeafSearch.h"
#include "engine/runtime/tables/Symmetry.h"

namespace cairn {

/// Eliminates each front's pivots in turn, as a sparse solver would, with min and plus in place of plus and times.
class Hierarchy::Builder {
public:
    Builder(Built& built, const NavGraph& graph) : built_(built), tree_(built.tree), graph_(graph) {}

    void run(const Progress& progress) {
        for (auto index = static_cast<std::uint32_t>(tree_.fronts.size()); index-- > 0;) {
            const Front& front = tree_.fronts[index];
            if (front.size > 64) report(progress, tree_.entries - front.firstEntry, tree_.entries);
            nodes_.clear();
            for (std::size_t position = 0; position < front.size; ++position)
                nodes_.push_back(tree_.nodeAt(front, position));
            for (const NodeId pivot : std::span(nodes_).first(front.pivots))
                built_.frontOf[pivot] = index;
            if (front.bare) {
                searchBare(index);
                continue;
            }
            matrix_.reset(front.size);
            addMoves(index);
            for (; !shortcuts_.empty() && tree_.fronts[shortcuts_.back().front].parent == index; shortcuts_.pop_back())
                addShortcuts(shortcuts_.back());
            eliminate(front);
            store(index);
        }
    }

private:
    struct Matrix {
        std::size_t side = 0;
        std::vector<Weight> weights;
        std::vector<ArcContent> contents;

        void reset(std::size_t newSide) {
            side = newSide;
            weights.assign(side * side + kernelPadding, noWeight);
            contents.resize(side * side);
        }
        void offer(std::size_t from, std::size_t to, Cost weight, ArcContent content) {
            if (weight >= weights[from * side + to]) return;
            weights[from * side + to] = static_cast<Weight>(weight);
            contents[from * side + to] = content;
        }
    };

    /// The cheapest ways between the border vertices of a front, through the part inside.
    struct Shortcuts {
        std::uint32_t front = 0;
        Matrix matrix;
    };

    void searchBare(std::uint32_t index) {
        const Front& front = tree_.fronts[index];
        if (front.parent == noFront) return;
        bareMoves_.load(graph_, nodes_, front.pivots);
        Matrix& rest = shortcuts_.emplace_back(Shortcuts{index, {}}).matrix;
        rest.reset(front.size - front.pivots);
        std::ranges::copy(bareMoves_.shortcuts(), rest.weights.begin());
    }

    void addMoves(std::uint32_t index) {
        const Front& front = tree_.fronts[index];
        for (std::size_t position = 0; position < nodes_.size(); ++position)
            positionOf_[nodes_[position]] = static_cast<std::uint16_t>(position);
        for (std::size_t from = 0; from < nodes_.size(); ++from) {
            for (const Edge& edge : graph_.edges(nodes_[from])) {
                const std::size_t to = positionOf_.get(edge.target());
                if (to >= nodes_.size() || nodes_[to] != edge.target() || std::min(from, to) >= front.pivots) continue;
                matrix_.offer(from, to, edge.cost(), ArcContent::of(graph_, edge));
            }
        }
    }

    void addShortcuts(const Shortcuts& child) {
        const auto border = tree_.borderOf(tree_.fronts[child.front]);
        for (std::size_t from = 0, at = 0; from < border.size(); ++from)
            for (std::size_t to = 0; to < border.size(); ++to, ++at)
                matrix_.offer(border[from], border[to], child.matrix.weights[at], child.matrix.contents[at]);
    }

    /// A row at a time, so that the row being lowered stays in the nearest cache.
    void eliminate(const Front& front) {
        constexpr std::uint32_t untouched = 0xFFFFFFFF;
        const std::size_t side = front.size;
        for (std::size_t from = 1; from < side; ++from) {
            Weight* row = &matrix_.weights[from * side];
            marks_.assign(side + kernelPadding, untouched);
            for (std::uint32_t pivot = 0; pivot < std::min<std::size_t>(from, front.pivots); ++pivot)
                if (row[pivot] != noWeight)
                    kernels_.relaxAndMark(row + pivot + 1, &marks_[pivot + 1],
                                          &matrix_.weights[pivot * side + pivot + 1], row[pivot], pivot,
                                          side - pivot - 1);
            for (std::size_t to = 0; to < side; ++to)
                if (marks_[to] != untouched)
                    matrix_.contents[from * side + to] = {
                        arcOf(front.entry(marks_[to], from), Down),
                        static_cast<std::int16_t>(static_cast<int>(to) - static_cast<int>(from))};
        }
    }

    void store(std::uint32_t index) {
        const Front& front = tree_.fronts[index];
        const std::size_t side = front.size;
        for (std::size_t pivot = 0, entry = front.firstEntry; pivot < front.pivots; ++pivot) {
            for (std::size_t later = pivot + 1; later < side; ++later, ++entry) {
                for (const auto& [way, at] : {std::pair{Up, pivot * side + later}, {Down, later * side + pivot}}) {
                    built_.weights[way][entry] = matrix_.weights[at];
                    // Where there is no arc, the matrix holds what an earlier front left behind.
                    if (built_.contents.bytes() > 0 && matrix_.weights[at] != noWeight)
                        built_.contents[arcOf(entry, way)] = matrix_.contents[at];
                }
            }
        }
        if (front.parent == noFront) return;
        Matrix& rest = shortcuts_.emplace_back(Shortcuts{index, {}}).matrix;
        rest.reset(side - front.pivots);
        for (std::size_t row = 0; row < rest.side; ++row) {
            const std::size_t first = (front.pivots + row) * side + front.pivots;
            std::copy_n(&matrix_.weights[first], rest.side, &rest.weights[row * rest.side]);
            std::copy_n(&matrix_.contents[first], rest.side, &rest.contents[row * rest.side]);
        }
    }

    Built& built_;
    const Kernels& kernels_ = fastestKernels();
    FrontMoves bareMoves_;
    const Dissection& tree_;
    const NavGraph& graph_;
    Matrix matrix_;
    std::vector<Shortcuts> shortcuts_; ///< a stack, on which a front finds its children's
    std::vector<NodeId> nodes_;
    NodeTable<std::uint16_t> positionOf_;
    std::vector<std::uint32_t> marks_;
};

std::shared_ptr<const Hierarchy> Hierarchy::build(const NavGraph& graph, std::size_t budget, const Progress& progress) {
    // Few levels need less than this for each node, so a larger one is not worth dissecting.
    constexpr std::size_t fewestBytesANode = 80, mostEntries = std::size_t{1} << 29, largestLeaf = 2048;
    if (graph.nodeCount() * fewestBytesANode > budget) return nullptr;
    const auto built = std::make_shared<Built>();
    built->symmetric = isSymmetric(graph);
    const std::uint64_t entryBytes = (built->symmetric ? 1 : 2) * sizeof(Weight);
    auto whole = dissect(graph, mostEntries, stage(progress, 0, 0.6));
    if (!whole) return nullptr;
    for (const NodeId node : whole->pivots)
        built->frontOf[node] = noFront;

    // The lowest fronts hold much of the memory and save the least time.
    const auto fits = [&](const Dissection& tree) {
        return built->bytes() + tree.bytes() + (tree.entries + kernelPadding) * entryBytes <= budget;
    };
    std::optional<Dissection> cut;
    for (std::size_t leaf = 16; !fits(cut ? *cut : *whole); leaf += leaf / 2) {
        if (leaf > largestLeaf) return nullptr;
        cut = whole->cut(leaf);
    }
    built->tree = std::move(cut ? *cut : *whole);
    whole.reset();
    const std::size_t entries = built->tree.entries + kernelPadding;
    built->weights[Up] = LargeArray<Weight>(entries);
    built->weights[Down] = built->symmetric ? built->weights[Up] : LargeArray<Weight>(entries);
    if (!cut && built->bytes() + std::uint64_t{2} * entries * sizeof(ArcContent) <= budget)
        built->contents = LargeArray<ArcContent>(2 * entries);
    Builder(*built, graph).run(stage(progress, 0.6, 1));
    auto hierarchy = std::make_shared<Hierarchy>();
    hierarchy->built_ = built;
    return hierarchy;
}

} // namespace cairn
