#include "editor/headless/render/EdgePainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/runtime/graph/Obstacle.h"

#include <QObject>

namespace cairn {
namespace {

// Pixels to a cell, from which each kind of mark has room.
constexpr double borderScale = 2;
constexpr double moveScale = 10;
constexpr QRgb blockedBorderColor = 0xC4162E;

class EdgeMarks {
public:
    explicit EdgeMarks(const Projection& view) : view_(view), graph_(*view.scene().graph) {}

    void collect(NodeId node) {
        const Spot spot = graph_.spot(node);
        const Grid& grid = graph_.grid();
        for (const Edge& edge : graph_.edges(node)) {
            if (edge.kind() == MoveKind::Link) continue;
            const Spot target = graph_.spot(edge.target());
            if (view_.scale() >= moveScale || edge.kind() == MoveKind::Leap)
                addMove(edge.kind(), spot, target);
            else if (!isOnFoot(edge.kind()))
                moves_[static_cast<std::size_t>(edge.kind())]
                    << view_.sideOf(spot, grid.directionTo(spot.cell(), target.cell()));
        }
        for (int side = 0; side < grid.sideCount(); ++side)
            if (isWall(graph_, node, side)) borders_ << view_.sideOf(spot, side);
    }

    void paint(QPainter& painter) const {
        const double width = std::clamp(view_.scale() / 18, 1.0, 3.0);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(withAlpha(moveColor(MoveKind::Walk), 95), 1));
        painter.drawLines(moves_[0]);
        painter.setPen(roundPen(blockedBorderColor, view_.scale() >= moveScale ? width * 1.7 : 1));
        painter.drawLines(borders_);
        for (const MoveKind kind : {MoveKind::Step, MoveKind::Cross, MoveKind::Drop, MoveKind::Jump, MoveKind::Leap})
            for (const QLineF& line : moves_[static_cast<std::size_t>(kind)])
                paintMove(painter, view_.scale() >= moveScale ? kind : MoveKind::Walk, line, moveColor(kind), width);
    }

private:
    void addMove(MoveKind kind, Spot from, Spot to) {
        // A two-way move is drawn from one end only, unless that end is out of sight.
        if (isOnFoot(kind) && to < from && !view_.hidesSpot(to)) return;
        const Point start = graph_.grid().centre(from.cell()), along = graph_.grid().centre(to.cell()) - start;
        // One-way moves keep to their right, so that a jump and the drop back lie side by side.
        const double cells = kind == MoveKind::Leap ? distance({}, along) : 1;
        const double offset = kind == MoveKind::Cross ? 0.18 : kind == MoveKind::Drop ? 0.13 : 0.07;
        const Point aside = isOnFoot(kind) ? Point{} : Point{-along.y, along.x} * (offset / cells);
        const double inset = kind == MoveKind::Walk ? 0 : 0.2 / cells;
        moves_[static_cast<std::size_t>(kind)] << QLineF(view_.toScreen(start + along * inset + aside, from.z),
                                                         view_.toScreen(start + along * (1 - inset) + aside, to.z));
    }

    const Projection& view_;
    const NavGraph& graph_;
    std::array<QList<QLineF>, moveKindNames.size()> moves_;
    QList<QLineF> borders_;
};

Legend::Entry moveEntry(const QString& label, MoveKind kind) {
    return {label, [kind](QPainter& painter, const QRectF& box) {
                const double y = box.center().y() - (kind == MoveKind::Jump || kind == MoveKind::Leap ? 3 : 0);
                paintMove(painter, kind, {box.left() + 2, y, box.right() - 2, y}, moveColor(kind),
                          kind == MoveKind::Walk ? 1 : 1.6);
            }};
}

} // namespace

void paintEdges(QPainter& painter, const Projection& view) {
    if (view.scale() < borderScale) return;
    const NavGraph& graph = *view.scene().graph;
    EdgeMarks marks(view);
    view.visibleCells().grown(1 + view.scene().reachOfEdges()).forEach([&](Cell cell) {
        for (int floor = 0, count = graph.floorCount(cell); floor < count; ++floor)
            if (const NodeId node = nodeId(cell, floor); graph.stands(node) && !view.hidesSpot(graph.spot(node)))
                marks.collect(node);
    });
    painter.save();
    marks.paint(painter);
    painter.restore();
}

Legend edgeLegend(const Scene& scene, double scale) {
    const QString agent = QString::fromStdString(scene.level->agents[scene.agent].name);
    const auto paintBorder = [](QPainter& painter, const QRectF& box) {
        painter.setPen(roundPen(blockedBorderColor, 3));
        painter.drawLine(QLineF(box.center().x(), box.top(), box.center().x(), box.bottom()));
    };
    Legend legend{
        (scale < moveScale ? QObject::tr("Moves of %1 (zoom in for all)") : QObject::tr("Moves of %1")).arg(agent),
        {},
        {moveEntry(QObject::tr("Walk"), MoveKind::Walk), moveEntry(QObject::tr("Step"), MoveKind::Step),
         moveEntry(QObject::tr("Jump up, one way"), MoveKind::Jump),
         moveEntry(QObject::tr("Drop, one way"), MoveKind::Drop)}};
    if (scene.level->columns.hasBarriers())
        legend.entries.push_back(moveEntry(QObject::tr("Cross a barrier"), MoveKind::Cross));
    if (leaps(scene.level->agents[scene.agent].mobility))
        legend.entries.push_back(moveEntry(QObject::tr("Leap a gap"), MoveKind::Leap));
    legend.entries.push_back({QObject::tr("Blocked border"), paintBorder});
    return legend;
}

} // namespace cairn
