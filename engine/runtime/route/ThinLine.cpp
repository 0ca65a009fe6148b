#include "engine/runtime/route/ThinLine.h"

#include <bit>
#include <optional>

namespace cairn {
namespace {

/// Douglas and Peucker's method, and then passes that mend its choices.
class LineThinner {
public:
    LineThinner(std::span<const InkPoint> line, Wobble wobble, const MayJoin& mayJoin)
        : line_(line), wobble_(wobble), mayJoin_(mayJoin) {}

    std::vector<std::size_t> run() {
        kept_.push_back(0);
        for (std::size_t last = 1; last < line_.size(); ++last)
            if (line_[last].fixed || last + 1 == line_.size())
                split(kept_.back(), last, 2 * static_cast<int>(std::bit_width(last - kept_.back())));
        dropNeedless();
        slideToCorners();
        dropNeedless();
        return std::move(kept_);
    }

private:
    static constexpr double rounding = 1e-7;

    /// The first of the points that are farthest off, however the sums were rounded.
    struct Farthest {
        std::size_t index = 0;
        double away = 0;

        void offer(std::size_t other, double otherAway) {
            if (otherAway > away + rounding) *this = {other, otherAway};
        }
    };

    /// The middle one, if all lie on the segment.
    Farthest farthestAside(std::size_t first, std::size_t last) const {
        const Point from = line_[first].point, to = line_[last].point;
        const double length = distance(from, to);
        Farthest aside{(first + last) / 2}, ahead{first};
        for (std::size_t i = first + 1; i < last; ++i) {
            const double along = nearestAlong(line_[i].point, from, to);
            aside.offer(i, distance(line_[i].point, from + (to - from) * along));
            ahead.offer(i, along * length);
            aside.offer(ahead.index, (ahead.away - along * length) / 2);
        }
        return aside;
    }

    /// The point that is most missed by one segment between the two, if any is.
    std::optional<std::size_t> cornerBetween(std::size_t first, std::size_t last) const {
        if (last - first < 2) return std::nullopt;
        const Farthest aside = farthestAside(first, last);
        if (aside.away > wobble_.aside + rounding) return aside.index;
        const auto [low, high] = std::minmax(line_[first].height, line_[last].height);
        Farthest upOrDown;
        for (std::size_t i = first + 1; i < last; ++i)
            upOrDown.offer(i, std::max(line_[i].height - high, low - line_[i].height));
        if (upOrDown.away > wobble_.height + rounding) return upOrDown.index;
        return !mayJoin_ || mayJoin_(first, last) ? std::nullopt : std::optional(aside.index);
    }

    /// Past the depth it splits in the middle, as the corners of a zigzag or a spiral would come off one by one.
    void split(std::size_t first, std::size_t last, int depth) {
        const std::optional<std::size_t> corner = cornerBetween(first, last);
        if (!corner) {
            kept_.push_back(last);
            return;
        }
        const std::size_t at = depth > 0 ? *corner : (first + last) / 2;
        split(first, at, depth - 1);
        split(at, last, depth - 1);
    }

    void dropNeedless() {
        std::size_t count = 0;
        for (const std::size_t next : kept_) {
            while (count > 1 && !line_[kept_[count - 1]].fixed && !cornerBetween(kept_[count - 2], next))
                --count;
            kept_[count++] = next;
        }
        kept_.resize(count);
    }

    /// A split on a side that runs along its chord may fall just beside the corner.
    void slideToCorners() {
        for (std::size_t k = 1; k + 1 < kept_.size(); ++k) {
            if (line_[kept_[k]].fixed) continue;
            const std::size_t before = kept_[k - 1], after = kept_[k + 1], corner = farthestAside(before, after).index;
            if (corner != kept_[k] && !cornerBetween(before, corner) && !cornerBetween(corner, after))
                kept_[k] = corner;
        }
    }

    std::span<const InkPoint> line_;
    Wobble wobble_;
    const MayJoin& mayJoin_;
    std::vector<std::size_t> kept_;
};

} // namespace

std::vector<std::size_t> thinLine(std::span<const InkPoint> line, Wobble wobble, const MayJoin& mayJoin) {
    return line.empty() ? std::vector<std::size_t>() : LineThinner(line, wobble, mayJoin).run();
}

} // namespace cairn
