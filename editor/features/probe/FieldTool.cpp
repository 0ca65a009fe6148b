#include "editor/features/probe/ProbeTable.h"
#include "editor/features/probe/QueryTool.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"

namespace cairn {
namespace {

/// Shows the flow field to a set of goals: each surface's first move, over the cost from there.
class FieldTool final : public QueryTool {
public:
    explicit FieldTool(Workspace& workspace) : QueryTool(workspace, {"field", tr("Field"), "field", "D"}) {}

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
        GoalField field;
        std::string agent;
        double highest = 0;
        std::size_t count = 0;
        std::array<SearchedCells, bandCount> bands = {};
    };

    static Picture pictureOf(const GoalField& field, const std::string& agent, const Progress& progress) {
        Picture picture{field, agent};
        field.forEachSurface([&](Spot /*spot*/, double cost) {
            picture.highest = std::max(picture.highest, cost);
            ++picture.count;
        });
        std::array<std::vector<Spot>, bandCount> bands;
        field.forEachSurface([&](Spot spot, double cost) {
            bands[toCost(cost) * bandCount / (toCost(picture.highest) + 1)].push_back(spot);
        });
        for (int band = 0; band < bandCount; ++band)
            picture.bands[band] = SearchedCells(std::move(bands[band]), progress);
        return picture;
    }

    QString queryHint() const override {
        if (goals_.empty()) return tr("Click the goal that every unit is to head for.");
        if (const QString& failure = workspace().analysis().bakeFailure(); !failure.isEmpty()) return failure;
        if (work_.busy() || !picture_) return tr("Searching…");
        if (picture_->count == 0) return tr("The agent cannot stand there.");
        return tr("Surfaces that reach a goal: %L1. Shift+click adds a goal; Escape clears them.").arg(picture_->count);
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
        const Asker now = asker();
        if (!now.graph || asked_ == std::pair(now, goals_)) return;
        FieldQuestion question{{goals_.begin(), goals_.end()}, now.situation()};
        if (picture_ && picture_->field.goals() == question.goals && picture_->agent == now.graph->agent())
            question.earlier = picture_->field;
        asked_.emplace(now, goals_);
        work_.start([this, now, question](const Progress& progress) -> BackgroundWork::Delivery {
            const GoalField field = now.answer(question, progress).field.value();
            return [this, picture = std::make_shared<const Picture>(pictureOf(field, now.graph->agent(), progress))] {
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
        const GoalField& field = picture_->field;
        const int stride = static_cast<int>(std::ceil(leastSpacing / view.scale()));
        const double half = std::min(0.3 * stride * view.scale(), 16.0);
        const CellRect visible = view.visibleCells();
        std::array<QList<QLineF>, 2> arrows; // on pale ground, and on dark
        for (int y = visible.top / stride * stride; y < visible.bottom; y += stride)
            for (int x = visible.left / stride * stride; x < visible.right; x += stride)
                for (const Span& span : view.level().columns.at({x, y})) {
                    const Spot spot{x, y, span.top};
                    const auto next = field.nextFrom(placeOf(spot));
                    if (!next || view.hidesSpot(spot)) continue;
                    const QLineF move(view.centreOf(spot), view.centreOf(next->spot));
                    if (move.length() == 0) continue;
                    const QPointF along = (move.p2() - move.p1()) * (half / move.length()), tip = move.p1() + along;
                    const QPointF wing = QPointF(-along.y(), along.x()) * 0.55, neck = tip - along * 0.8;
                    arrows[field.costFrom(placeOf(spot)).value_or(0) * 2 > picture_->highest ? 1 : 0]
                        << QLineF(move.p1() - along, tip) << QLineF(neck + wing, tip) << QLineF(neck - wing, tip);
                }
        for (const bool dark : {false, true}) {
            painter.setPen(QPen(QColor(dark ? paperColor : inkColor), 1));
            painter.drawLines(arrows[dark ? 1 : 0]);
        }
    }

    void paintWay(QPainter& painter, const Projection& view, const Place& from) const {
        const std::vector<Spot> way = spotsAlong(picture_->field.pathFrom(from));
        const std::optional<double> cost = picture_->field.costFrom(from);
        if (!cost) {
            const NavGraphPtr graph = asker().graph;
            if (graph && graph->nodeAt(from) != noNode)
                view.labels().add(
                    {tr("No way to a goal"), view.centreOf(view.level().spotOf(from)), goalColor, LabelRank::Tool});
            return;
        }
        paintLine(painter, view, way, roundPen(Qt::white, 5));
        paintLine(painter, view, way, roundPen(goalColor, 3));
        if (*cost > 0)
            view.labels().add(
                {tr("Cost %1").arg(probeCostText(*cost)), view.centreOf(way.front()), goalColor, LabelRank::Tool});
    }

    Legend answerLegend() const override {
        if (!picture_ || picture_->count == 0) return {};
        return {tr("Cost to the nearest goal"), {"0", probeCostText(picture_->highest)}};
    }

    std::vector<Place> goals_;
    std::optional<std::pair<Asker, std::vector<Place>>> asked_;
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
