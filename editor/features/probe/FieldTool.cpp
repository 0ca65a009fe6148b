#include "editor/features/probe/ProbeTable.h"
#include "editor/features/probe/TrialTool.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "engine/runtime/queries/FlowField.h"

namespace cairn {
namespace {

/// Shows the flow field to a set of goals: each surface's first move, over the cost from there.
class FieldTool final : public TrialTool {
public:
    explicit FieldTool(Workspace& workspace) : TrialTool(workspace, {"field", tr("Field"), "field", "D"}) {}

    void addOptions(QToolBar& bar) override { addBrushes(bar); }

    void paint(QPainter& painter, const Projection& view) const override {
        paintPointer(painter, view);
        if (const auto& pointer = hovered(); pointer && picture_ && !isPainting())
            paintWay(painter, BodyProjection(view), placeHeldBy(*pointer));
        paintGoalFlags(painter, view, goals_, goalColor);
    }

private:
    static constexpr QRgb goalColor = 0xFF7A2FC4;
    static constexpr int bandCount = 12;

    struct Picture {
        FlowField field;
        Cost highest = 0;
        std::size_t count = 0;
        std::array<SearchedCells, bandCount> bands = {};
    };

    static Picture pictureOf(FlowField field, const Progress& progress) {
        Picture picture{std::move(field)};
        const NavGraph& baked = *picture.field.graph();
        std::vector<NodeId> reached;
        baked.forEachNode([&](NodeId node) {
            if (picture.field.costAt(node) == noCost) return;
            reached.push_back(node);
            picture.highest = std::max(picture.highest, picture.field.costAt(node));
        });
        std::array<std::vector<NodeId>, bandCount> bands;
        for (const NodeId node : reached)
            bands[picture.field.costAt(node) * bandCount / (picture.highest + 1)].push_back(node);
        for (int band = 0; band < bandCount; ++band)
            picture.bands[band] = SearchedCells(baked, bands[band], progress);
        picture.count = reached.size();
        return picture;
    }

    QString queryHint() const override {
        if (goals_.empty()) return tr("Click the goal that every unit is to head for.");
        if (const QString& failure = workspace().analysis().bakeFailure(); !failure.isEmpty()) return failure;
        if (work_.busy() || !picture_) return tr("Searching…");
        if (picture_->count == 0) return tr("The agent cannot stand there.");
        const QString found =
            tr("Surfaces that reach a goal: %L1. Shift+click adds a goal; Escape clears them.").arg(picture_->count);
        return workspace().agent().mobility.turnCost > 0 ? found + tr(" A field ignores turn costs.") : found;
    }

    void pick(const Pointer& pointer) override {
        if (!pointer.modifiers.testFlag(Qt::ShiftModifier)) goals_.clear();
        togglePlace(goals_, placeHeldBy(pointer));
        if (goals_.empty()) dropQuery();
        ask();
    }

    /// The goals stay, so that a wall can be built with another tool and its effect seen on coming back.
    void leave() override {
        work_.cancel();
        asked_.reset();
        picture_.reset();
    }

    void dropQuery() override {
        goals_.clear();
        leave();
        emit changed();
    }

    void ask() override {
        if (goals_.empty() || !isCurrent()) return;
        if (!workspace().analysis().bakeFailure().isEmpty()) emit changed();
        const NavGraphPtr baked = graph();
        if (!baked) return;
        const FieldQuery query{goals_, closedLayers(), conditionsOn(*baked)};
        if (asked_ == std::pair(baked, query)) return;
        asked_.emplace(baked, query);
        work_.start([this, baked, query, earlier = picture_](const Progress& progress) -> BackgroundWork::Delivery {
            const bool repairs = earlier && earlier->field.query().goals == query.goals &&
                                 earlier->field.graph()->agent() == baked->agent();
            FlowField field = flowField(baked, query, repairs ? &earlier->field : nullptr, progress);
            return [this, picture = std::make_shared<const Picture>(pictureOf(std::move(field), progress))] {
                picture_ = picture;
                emit changed();
            };
        });
        emit changed();
    }

    void paintAnswer(QPainter& painter, const Projection& view) const override {
        if (!picture_) return;
        for (int band = 0; band < bandCount; ++band)
            picture_->bands[band].paint(painter, view, withAlpha(rampColor((band + 0.5) / bandCount), 200));
        paintArrows(painter, BodyProjection(view));
    }

    /// Zoomed out, only every few cells has one, so that they stay readable and cost what the window costs.
    void paintArrows(QPainter& painter, const Projection& view) const {
        constexpr double leastSpacing = 14; // pixels
        const FlowField& field = picture_->field;
        const NavGraph& baked = *field.graph();
        const int stride = static_cast<int>(std::ceil(leastSpacing / view.scale()));
        const double half = std::min(0.3 * stride * view.scale(), 16.0);
        const CellRect visible = view.visibleCells();
        std::array<QList<QLineF>, 2> arrows; // on pale ground, and on dark
        for (int y = visible.top / stride * stride; y < visible.bottom; y += stride)
            for (int x = visible.left / stride * stride; x < visible.right; x += stride)
                for (int floor = baked.floorCount({x, y}); floor-- > 0;) {
                    const NodeId node = nodeId({x, y}, floor), next = field.next(node);
                    if (next == noNode || view.hidesSpot(baked.spot(node))) continue;
                    const QLineF move(view.centreOf(baked.spot(node)), view.centreOf(baked.spot(next)));
                    if (move.length() == 0) continue;
                    const QPointF along = (move.p2() - move.p1()) * (half / move.length()), tip = move.p1() + along;
                    const QPointF wing = QPointF(-along.y(), along.x()) * 0.55, neck = tip - along * 0.8;
                    arrows[field.costAt(node) * 2 > picture_->highest ? 1 : 0]
                        << QLineF(move.p1() - along, tip) << QLineF(neck + wing, tip) << QLineF(neck - wing, tip);
                }
        for (const bool dark : {false, true}) {
            painter.setPen(QPen(QColor(dark ? paperColor : inkColor), 1));
            painter.drawLines(arrows[dark ? 1 : 0]);
        }
    }

    void paintWay(QPainter& painter, const Projection& view, const Place& from) const {
        const FlowField& field = picture_->field;
        const NodeId start = field.graph()->nodeAt(from);
        if (start == noNode) return;
        std::vector<Spot> way;
        for (NodeId node = start; node != noNode; node = field.next(node))
            way.push_back(field.graph()->spot(node));
        paintLine(painter, view, way, roundPen(Qt::white, 5));
        paintLine(painter, view, way, roundPen(goalColor, 3));
        const Cost cost = field.costAt(start);
        if (cost == 0) return;
        view.labels().add({cost == noCost ? tr("No way to a goal") : tr("Cost %1").arg(probeCostText(cost)),
                           view.centreOf(way.front()), goalColor, LabelRank::Tool});
    }

    Legend answerLegend() const override {
        if (!picture_ || picture_->count == 0) return {};
        return {tr("Cost to the nearest goal"), {"0", probeCostText(picture_->highest)}};
    }

    std::vector<Place> goals_;
    std::optional<std::pair<NavGraphPtr, FieldQuery>> asked_;
    std::shared_ptr<const Picture> picture_;
    BackgroundWork work_{[this](const QString& cause) {
        dropQuery();
        emit workspace().messageWanted(tr("The field could not be found. %1").arg(cause));
    }};
};

} // namespace

std::unique_ptr<Tool> makeFieldTool(Workspace& workspace) {
    return std::make_unique<FieldTool>(workspace);
}

} // namespace cairn
