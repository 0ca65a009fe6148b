#include "editor/features/probe/QueryTool.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"

namespace cairn {
namespace {

/// Shows the line of sight from a chosen place to the pointer, and what stops it.
class SightTool final : public QueryTool {
public:
    explicit SightTool(Workspace& workspace) : QueryTool(workspace, {"sight", tr("Sight"), "sight-line", "Shift+D"}) {}

    void addOptions(QToolBar& bar) override { addBrushes(bar, {Brush::Blocker}); }

    void hover(const std::optional<Pointer>& pointer) override {
        Tool::hover(pointer);
        if (!pointer || !pointer->surface || pinned_ || isPainting()) return;
        target_ = placeHeldBy(*pointer);
        ask();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        paintPointer(painter, view);
        if (!eye_) return;
        const QColor color = statusColor(line_ && line_->stop ? RouteStatus::Broken : RouteStatus::Ok);
        if (line_ && line_->from != line_->to) paintSightLine(painter, BodyProjection(view), *line_, color);
        if (pinned_) paintGoalFlags(painter, view, std::span(&target_, 1), color);
        paintStartDot(painter, view, *eye_, inkColor);
    }

private:
    struct Line {
        Spot from;
        Spot to;
        std::optional<Cell> stop = {};
        QString verdict = {};
    };

    QString queryHint() const override {
        if (!eye_) return tr("Click where the agent is to look from.");
        if (!line_) return tr("Move the pointer to look at a surface.");
        return tr("%1. Shift+click pins the target; Escape clears it.").arg(line_->verdict);
    }

    void pick(const Pointer& pointer) override {
        const Place place = placeHeldBy(pointer);
        if (eye_ && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            pinned_ = !pinned_ || target_ != place;
            target_ = place;
        } else {
            eye_ = place;
            if (!pinned_) target_ = place;
        }
        ask();
    }

    void dropQuery() override {
        eye_.reset();
        line_.reset();
        pinned_ = false;
        emit changed();
    }

    /// One line crosses the map once at most, so it needs no thread.
    void ask() override {
        if (!eye_ || !isCurrent()) return;
        line_.reset();
        if (const Asker now = asker(); now.graph) {
            const Navigator navigator = now.navigator();
            const auto from = navigator.surfaceAt(*eye_), to = navigator.surfaceAt(target_);
            const SightVerdict verdict = sight(navigator, *eye_, target_, now.situation());
            if (from && to)
                line_ = Line{from->spot, to->spot, verdict.obstacle,
                             verdict.visible ? tr("In sight")
                                             : tr("Hidden: %1").arg(QString::fromStdString(verdict.reason))};
        }
        emit changed();
    }

    void paintAnswer(QPainter& painter, const Projection& view) const override {
        if (!line_ || !line_->stop) return;
        const Spot spot = view.level().spotOf({line_->stop->x, line_->stop->y});
        paintCells(painter, view, std::span(&spot, 1), withAlpha(statusColor(RouteStatus::Broken), 170));
    }

    /// Solid as far as it gets, and dashed from there.
    void paintSightLine(QPainter& painter, const Projection& view, const Line& line, const QColor& color) const {
        const double eyes = workspace().agent().mobility.height - 0.5;
        const Point from = view.grid().centre(line.from.cell()), to = view.grid().centre(line.to.cell());
        const QLineF whole(view.toScreen(from, line.from.z + eyes), view.toScreen(to, line.to.z + eyes));
        const QPointF end = whole.pointAt(line.stop ? nearestAlong(view.grid().centre(*line.stop), from, to) : 1);
        painter.setPen(roundPen(Qt::white, 5));
        painter.drawLine(whole.p1(), end);
        painter.setPen(roundPen(color, 3));
        painter.drawLine(whole.p1(), end);
        painter.setPen(roundPen(color, 2, Qt::DashLine));
        painter.drawLine(end, whole.p2());
        view.labels().add({line.verdict, whole.p2(), color, LabelRank::Tool, pinned_ ? 26.0 : 12.0});
    }

    std::optional<Place> eye_;
    Place target_;
    bool pinned_ = false;
    std::optional<Line> line_;
};

} // namespace

std::unique_ptr<Tool> makeSightTool(Workspace& workspace) {
    return std::make_unique<SightTool>(workspace);
}

} // namespace cairn
