#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

#include <cstdint>
#include <vector>

class QPainter;

namespace cairn {

/// Which label gets the room, from the first to the last.
enum class LabelRank : std::uint8_t { Tool, Selected, Problem, Name };

/// The labels of one picture. They are painted last and together, so that none covers another or a marker: the less
/// important one moves aside, or is left out.
class Labels {
public:
    struct Label {
        QString text;
        QPointF at; ///< of the thing that it names
        QColor border;
        LabelRank rank = LabelRank::Name;
        double gap = 12; ///< pixels from there
    };

    void add(Label label) { labels_.push_back(std::move(label)); }
    void keepClear(const QRectF& box) { clear_.push_back(box); }
    /// Paints what has been added and forgets it. Gives the plates that were painted.
    std::vector<QRectF> paint(QPainter& painter, const QRectF& bounds);

private:
    std::vector<Label> labels_;
    std::vector<QRectF> clear_;
};

} // namespace cairn
