#include "engine/runtime/tables/Dissection.h"

#include "engine/runtime/tables/Separator.h"

#include <numeric>

namespace cairn {
namespace {

class Dissector {
public:
    using Vertex = Neighbourhood::Vertex;

    Dissector(const NavGraph& graph, std::size_t mostEntries, const Progress& progress)
        : whole_(graph), finder_(whole_), mostEntries_(mostEntries), progress_(progress),
          visitedIn_(whole_.nodes.size()), isPivot_(whole_.nodes.size()), position_(whole_.nodes.size()) {}

    std::optional<Dissection> run() {
        std::vector<Vertex> all(whole_.nodes.size());
        std::iota(all.begin(), all.end(), 0);
        queuePieces(all, noFront);
        while (!pending_.empty()) {
            Piece piece = std::move(pending_.back());
            pending_.pop_back();
            if (!split(piece)) return std::nullopt;
        }
        result_.fronts.shrink_to_fit();
        result_.pivots.shrink_to_fit();
        result_.borderInParent.shrink_to_fit();
        return std::move(result_);
    }

private:
    struct Piece {
        std::vector<Vertex> vertices;
        std::vector<Vertex> border; ///< in the order of the parent's front
        std::vector<std::uint16_t> borderInParent;
        std::uint32_t parent = noFront;
    };

    bool split(const Piece& piece) {
        constexpr std::size_t leafSize = 5;
        if (piece.vertices.size() > 1000) report(progress_, result_.pivots.size(), whole_.nodes.size());
        std::vector<Vertex> pivots = piece.vertices.size() > leafSize ? finder_.find(piece.vertices) : piece.vertices;
        if (pivots.empty()) pivots = piece.vertices;
        if (pivots.size() + piece.border.size() > largestFront) return false;

        std::vector<NodeId> nodes;
        nodes.reserve(pivots.size());
        std::uint16_t position = 0;
        for (const Vertex pivot : pivots) {
            nodes.push_back(whole_.nodes[pivot]);
            isPivot_[pivot] = 1;
            position_[pivot] = position++;
        }
        for (const Vertex vertex : piece.border)
            position_[vertex] = position++;
        queuePieces(piece.vertices, result_.addFront(piece.parent, nodes, piece.borderInParent));
        return result_.entries <= mostEntries_;
    }

    /// The connected pieces that are left of these vertices once the pivots are taken out.
    void queuePieces(const std::vector<Vertex>& vertices, std::uint32_t parent) {
        const std::uint32_t earlierVisits = visits_;
        for (const Vertex seed : vertices) {
            if (isPivot_[seed] != 0 || visitedIn_[seed] > earlierVisits) continue;
            Piece piece{{seed}, {}, {}, parent};
            visitedIn_[seed] = ++visits_;
            for (std::size_t next = 0; next < piece.vertices.size(); ++next)
                for (const Vertex other : whole_.of(piece.vertices[next]))
                    if (std::exchange(visitedIn_[other], visits_) != visits_)
                        (isPivot_[other] != 0 ? piece.border : piece.vertices).push_back(other);
            std::ranges::sort(piece.border, {}, [&](Vertex vertex) { return position_[vertex]; });
            for (const Vertex vertex : piece.border)
                piece.borderInParent.push_back(position_[vertex]);
            pending_.push_back(std::move(piece));
        }
    }

    Neighbourhood whole_;
    SeparatorFinder finder_;
    std::size_t mostEntries_;
    const Progress& progress_;
    std::vector<std::uint32_t> visitedIn_;
    std::vector<std::uint8_t> isPivot_;
    std::vector<std::uint16_t> position_; ///< in the front last made
    std::uint32_t visits_ = 0;
    std::vector<Piece> pending_;
    Dissection result_;
};

} // namespace

std::uint32_t Dissection::addFront(std::uint32_t parent, std::span<const NodeId> itsPivots,
                                   std::span<const std::uint16_t> border, bool bare) {
    const auto index = static_cast<std::uint32_t>(fronts.size());
    Front& front = fronts.emplace_back(
        Front{parent, static_cast<std::uint32_t>(pivots.size()), static_cast<std::uint32_t>(borderInParent.size()),
              static_cast<std::uint32_t>(entries), static_cast<std::uint16_t>(itsPivots.size()),
              static_cast<std::uint16_t>(itsPivots.size() + border.size())});
    if (parent != noFront) front.nextSibling = std::exchange(fronts[parent].firstChild, index);
    front.bare = bare;
    if (!bare) entries = front.rowOf(front.pivots);
    pivots.insert(pivots.end(), itsPivots.begin(), itsPivots.end());
    borderInParent.insert(borderInParent.end(), border.begin(), border.end());
    return index;
}

std::size_t Dissection::bytes() const {
    return fronts.capacity() * sizeof(Front) + pivots.capacity() * sizeof(NodeId) +
           borderInParent.capacity() * sizeof(std::uint16_t);
}

Dissection Dissection::cut(std::size_t leafSize) const {
    // A subtree's fronts follow each other, and so do their pivots.
    std::vector<std::uint32_t> pivotsUnder(fronts.size()), frontsUnder(fronts.size()), renamed(fronts.size());
    for (std::size_t index = fronts.size(); index-- > 0;) {
        pivotsUnder[index] += fronts[index].pivots;
        ++frontsUnder[index];
        if (const std::uint32_t parent = fronts[index].parent; parent != noFront) {
            pivotsUnder[parent] += pivotsUnder[index];
            frontsUnder[parent] += frontsUnder[index];
        }
    }
    Dissection result;
    result.pivots.reserve(pivots.size());
    for (std::size_t index = 0; index < fronts.size();) {
        const Front& front = fronts[index];
        const bool bare = pivotsUnder[index] <= leafSize && pivotsUnder[index] + borderOf(front).size() <= largestFront;
        renamed[index] =
            result.addFront(front.parent == noFront ? noFront : renamed[front.parent],
                            std::span(pivots).subspan(front.firstPivot, bare ? pivotsUnder[index] : front.pivots),
                            borderOf(front), bare);
        index += bare ? frontsUnder[index] : 1;
    }
    result.fronts.shrink_to_fit();
    result.borderInParent.shrink_to_fit();
    return result;
}

std::optional<Dissection> dissect(const NavGraph& graph, std::size_t mostEntries, const Progress& progress) {
    return Dissector(graph, mostEntries, progress).run();
}

} // namespace cairn
