#include "editor/headless/render/Labels.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/LabelText.h"

#include <QPainter>

#include <algorithm>
#include <optional>
#include <utility>

namespace cairn {
namespace {

/// Which parts of a picture are covered, in small squares.
class CoveredPixels {
public:
    explicit CoveredPixels(const QRectF& bounds)
        : corner_(bounds.topLeft()), all_(squaresOf(bounds)), covered_(all_.area()) {}

    void cover(const QRectF& box) {
        squaresOf(box).clipped(all_).forEach([this](Cell square) { covered_[all_.indexOf(square)] = 1; });
    }

    bool isFree(const QRectF& box) const {
        const CellRect squares = squaresOf(box).clipped(all_);
        for (int y = squares.top; y < squares.bottom; ++y)
            for (int x = squares.left; x < squares.right; ++x)
                if (covered_[all_.indexOf({x, y})] != 0) return false;
        return true;
    }

private:
    CellRect squaresOf(const QRectF& box) const {
        const auto square = [](double pixels) { return static_cast<int>(std::floor(pixels / 3)); };
        const QRectF own = box.translated(-corner_);
        return {square(own.left()), square(own.top()), square(own.right()) + 1, square(own.bottom()) + 1};
    }

    QPointF corner_;
    CellRect all_;
    std::vector<char> covered_;
};

/// Above, below, right or left. One that matters may go farther off, and a line then ties it to its thing.
std::optional<QRectF> roomForLabel(const Labels::Label& label, QSizeF size, const QRectF& bounds,
                                   const CoveredPixels& covered) {
    const int rings = label.rank == LabelRank::Name ? 1 : 4;
    for (int ring = 0; ring < rings; ++ring) {
        const double gap = label.gap + 4 + ring * (size.height() + 4);
        const double up = gap + size.height() / 2, across = gap + size.width() / 2;
        for (const QPointF offset : {QPointF(0, -up), QPointF(0, up), QPointF(across, 0), QPointF(-across, 0)}) {
            QRectF plate(QPointF(), size);
            plate.moveCenter(label.at + offset);
            plate.moveLeft(std::max(bounds.left() + 4, std::min(plate.left(), bounds.right() - size.width() - 4)));
            if (plate.top() >= bounds.top() && plate.bottom() <= bounds.bottom() && covered.isFree(plate)) return plate;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<QRectF> Labels::paint(QPainter& painter, const QRectF& bounds) {
    // A heap of labels would hide the level; the panels list them all.
    constexpr std::size_t mostShown = 200, mostTried = 600;
    std::vector<Label> labels = std::exchange(labels_, {});
    const std::vector<QRectF> clear = std::exchange(clear_, {});
    std::erase_if(labels, [&](const Label& label) { return !bounds.contains(label.at); });
    if (labels.empty()) return {};
    std::ranges::stable_sort(labels, {}, &Label::rank);
    labels.resize(std::min(labels.size(), mostTried));
    CoveredPixels covered(bounds), plated(bounds);
    for (const QRectF& box : clear)
        covered.cover(box);

    std::vector<QRectF> plates;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Label& label : labels) {
        if (plates.size() == mostShown) break;
        const LabelText text(painter, label.text,
                             std::min(label.rank == LabelRank::Name ? 180.0 : 520.0, bounds.width() - 24));
        const QSizeF size = text.size() + QSizeF(10, 2);
        std::optional<QRectF> plate = roomForLabel(label, size, bounds, covered);
        // What a tool says must be read, even in a crowd of markers.
        if (!plate && label.rank == LabelRank::Tool) plate = roomForLabel(label, size, bounds, plated);
        if (!plate) continue;
        covered.cover(*plate);
        plated.cover(*plate);
        plates.push_back(*plate);
        painter.setPen(QPen(label.border, 1.25));
        QLineF tie(QPointF(std::clamp(label.at.x(), plate->left(), plate->right()),
                           std::clamp(label.at.y(), plate->top(), plate->bottom())),
                   label.at);
        if (tie.length() > label.gap + 8) {
            tie.setLength(tie.length() - label.gap);
            painter.drawLine(tie);
        }
        painter.setBrush(withAlpha(inkColor, 225));
        painter.drawRoundedRect(*plate, 4, 4);
        painter.setPen(Qt::white);
        text.paint(painter, plate->center());
    }
    painter.restore();
    return plates;
}

} // namespace cairn
