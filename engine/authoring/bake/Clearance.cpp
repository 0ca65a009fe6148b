#include "engine/authoring/bake/Clearance.h"

#include <utility>

namespace cairn {
namespace {

class Clearance {
public:
    using Index = BakeWindow::Index;

    explicit Clearance(BakeWindow& window) : window_(window), closers_(window.surfaces.size()) {}

    void run() {
        std::vector<Index> atWall;
        for (Index index = 0; index < window_.count(); ++index) {
            if (!window_.surfaces[index].stands()) continue;
            for (int side = 0; side < window_.grid.sideCount(); ++side) {
                if (lookAtSide(index, side)) continue;
                atWall.push_back(index);
                break;
            }
        }
        spreadClosers();
        for (auto& [layers, seeds] : jointSeeds_)
            spread(std::move(seeds),
                   [&, set = layers](Index index) { return window_.jointClosers[index].insert(set).second; });
        spread(std::move(atWall), [&](Index index) {
            return std::exchange(window_.surfaces[index].footing, Footing::TooNarrow) == Footing::Stands;
        });
        for (std::size_t index = 0; index < window_.closers.size(); ++index)
            closers_[index] |= window_.closers[index];
        window_.closers = std::move(closers_);
    }

private:
    LayerMask closersOf(Index index) const {
        return window_.closers.empty() ? window_.layersOf(index) : window_.closers[index];
    }

    /// Notes what would make the side a wall. False if it is one.
    bool lookAtSide(Index index, int side) {
        const BakeWindow::Surface& here = window_.surfaces[index];
        if (const Index next = window_.onFoot[side][index]; next != BakeWindow::none && window_.mobility.size == 1) {
            if (const BakeWindow::Surface& there = window_.surfaces[next];
                floorOf(there.node) == 0 && there.gap.ceiling == sky) {
                closers_[index] |= closersOf(next);
                return true;
            }
        }
        moves_.clear();
        window_.forEachMove(index, side,
                            [&](const BakeWindow::Move& out) { moves_.push_back(out.closers | closersOf(out.to)); });
        Cell cell = here.cell();
        for (int away = 1; away <= window_.mobility.size; ++away) {
            cell = window_.grid.neighbour(cell, side);
            if (away != 1 && away != window_.mobility.size) continue;
            for (auto [other, end] = window_.column(cell); other < end; ++other) {
                if (!window_.surfaces[other].stands()) continue;
                window_.forEachMove(other, window_.grid.oppositeSide(side),
                                    [&, from = other](const BakeWindow::Move& in) {
                                        if (in.to == index) moves_.push_back(in.closers | closersOf(from));
                                    });
            }
        }
        if (!moves_.empty()) noteClosers(index);
        return !moves_.empty();
    }

    /// A side becomes a wall once every one of `moves_` is closed: by one layer that they share, or by several
    /// together.
    void noteClosers(Index index) {
        constexpr std::size_t mostSets = 256;
        LayerMask shared = ~LayerMask{0};
        for (const LayerMask move : moves_)
            shared &= move;
        closers_[index] |= shared;
        if (std::ranges::count(moves_, shared) > 0) return;
        std::set<LayerMask> sets{0};
        for (const LayerMask move : moves_)
            for (const LayerMask set : std::exchange(sets, {}))
                forEachLayerBit((set & move) != 0 ? set & move : move & ~shared, [&](int bit) {
                    if (sets.size() < mostSets) sets.insert(set | LayerMask{1} << bit);
                });
        for (const LayerMask set : sets)
            jointSeeds_[set].push_back(index);
    }

    /// Offers `take` the seeds and all within the radius of them. It says whether the surface is new to it.
    template <class Take>
    void spread(std::vector<Index> ring, Take take) const {
        std::vector<Index> next;
        for (int distance = 0; distance < window_.mobility.radius; ++distance) {
            for (const Index index : ring) {
                if (!take(index)) continue;
                for (int side = 0; side < window_.grid.sideCount(); ++side)
                    if (const Index beside = window_.onFoot[side][index]; beside != BakeWindow::none)
                        next.push_back(beside);
            }
            ring = std::exchange(next, {});
        }
    }

    /// The same for all single layers at once.
    void spreadClosers() {
        std::vector<std::pair<Index, LayerMask>> gains, applied;
        const auto offerAround = [&](Index index) {
            for (int side = 0; side < window_.grid.sideCount(); ++side)
                if (const Index beside = window_.onFoot[side][index];
                    beside != BakeWindow::none && (closers_[index] & ~closers_[beside]) != 0)
                    gains.emplace_back(beside, closers_[index]);
        };
        for (Index index = 0; window_.mobility.radius > 1 && index < window_.count(); ++index)
            offerAround(index);
        for (int distance = 1; distance < window_.mobility.radius; ++distance) {
            applied.clear();
            for (const auto& [index, layers] : gains)
                if (std::exchange(closers_[index], closers_[index] | layers) != closers_[index])
                    applied.emplace_back(index, layers);
            gains.clear();
            for (const auto& gain : applied)
                offerAround(gain.first);
        }
    }

    BakeWindow& window_;
    std::vector<LayerMask> closers_;
    std::map<LayerMask, std::vector<Index>> jointSeeds_;
    std::vector<LayerMask> moves_; ///< what closes each move across one side
};

} // namespace

void keepClearOfWalls(BakeWindow& window) {
    if (window.mobility.radius == 0) return;
    Clearance(window).run();
    window.joinOnFoot();
}

} // namespace cairn
