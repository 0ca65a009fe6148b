#include "editor/features/probe/ProbeTable.h"
#include "editor/features/probe/QueryTool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolBar>

#include <numbers>
#include <set>

namespace cairn {
namespace {

/// Shows the path from a chosen start to the pointer, or to the cheapest of some pinned goals.
class ProbeTool final : public QueryTool {
public:
    explicit ProbeTool(Workspace& workspace) : QueryTool(workspace, {"probe", tr("Probe"), "probe", "Q"}) {
        connect(&probe_, &Probe::changed, this, &Tool::changed);
        connect(&probe_, &Probe::failed, &workspace, &Workspace::messageWanted);
        connect(&workspace, &Workspace::levelChanged, this, &ProbeTool::ask);
    }

    void addOptions(QToolBar& bar) override {
        auto* box = new QComboBox;
        box->setObjectName("probe.heuristic");
        box->setToolTip(tr("The heuristic whose path and searched cells are drawn"));
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        bar.addWidget(box);
        const auto refill = [this, box] {
            const std::vector<Heuristic> offered = heuristicsFor(level().grid);
            if (box->count() == std::ssize(offered)) return;
            box->clear();
            for (const Heuristic heuristic : offered)
                box->addItem(heuristicLabel(heuristic));
            shown_ = offered.front();
        };
        connect(&workspace(), &Workspace::levelChanged, box, refill);
        refill();
        connect(box, &QComboBox::activated, this, [this](int index) {
            shown_ = heuristicsFor(level().grid)[index];
            ask();
        });
        QAction* partial = bar.addAction(tr("Go Near"));
        partial->setCheckable(true);
        partial->setToolTip(tr("If the goal cannot be reached, go as near as possible"));
        bar.widgetForAction(partial)->setObjectName("probe.partial");
        connect(partial, &QAction::toggled, this, [this](bool on) {
            partial_ = on;
            ask();
        });
        addNumberOption(bar, "probe.within", tr("Within"), within_, 0, 99, [this](int cells) {
            within_ = cells;
            ask();
        })->setToolTip(tr("The path may end this many cells from a goal, as an archer's does"));
        addBrushes(bar);
    }

    /// The goal stays when the pointer leaves the view, so that another heuristic or agent can be tried on it.
    void hover(const std::optional<Pointer>& pointer) override {
        Tool::hover(pointer);
        if (!pointer || !level().grid.contains(pointer->cell) || isPainting()) return;
        goal_ = placeHeldBy(*pointer);
        ask();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        const Probe::Picture* picture = probe_.picture();
        const BodyProjection body(view);
        if (body.size() > 1) paintBodies(painter, body);
        if (body.size() == 1 || isPainting()) paintPointer(painter, view);
        if (picture) {
            paintSweptGround(painter, body, picture->smooth, view.level().agents[view.scene().agent].mobility);
            paintSmoothPath(painter, body, picture->smooth, isOutdated(*picture) ? Qt::gray : Qt::white, 2);
            paintReach(painter, body, picture->settings);
        }
        paintGoalFlags(painter, view, pinned_, pathColor);
        if (start_) paintStartDot(painter, view, *start_, pathColor);
        if (!probe_.rows().empty())
            view.labels().keepClear(
                paintProbeTable(painter, probe_, shown_, view.viewport(), hovered() ? hovered()->pixel : QPointF()));
        if (!picture) return;
        const Place goal = picture->settings.goals[picture->path.goal];
        view.labels().add({captionOf(*picture), body.centreOf(view.level().spotOf(goal)),
                           picture->path.hasPath() ? QColor(pathColor) : statusColor(RouteStatus::Broken),
                           LabelRank::Tool,
                           (pinned_.empty() ? 10 : 26) + (body.size() > 1 ? body.size() * view.scale() / 2 : 0)});
    }

private:
    static constexpr QRgb pathColor = 0xFF7A2FC4;
    static constexpr QRgb searchedColor = 0xFFD66BFF;

    QString queryHint() const override {
        if (!start_) return tr("Click where the path is to start.");
        return pinned_.empty() ? tr("Move the pointer for a path, or Shift+click to pin a goal. Escape clears it.")
                               : tr("Shift+click adds or removes a goal. Click for a new start; Escape clears it.");
    }

    void pick(const Pointer& pointer) override {
        goal_ = placeHeldBy(pointer);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            togglePlace(pinned_, placeHeldBy(pointer));
        else
            start_ = goal_;
        probe_.clear();
        ask();
    }

    void leave() override {
        goal_.reset();
        probe_.clear();
    }

    void dropQuery() override {
        start_.reset();
        pinned_.clear();
        leave();
    }

    void ask() override {
        if (!start_ || (pinned_.empty() && !goal_) || !isCurrent()) return;
        const Analysis& analysis = workspace().analysis();
        if (!analysis.isBaked()) {
            probe_.clear();
            return;
        }
        probe_.ask({asker(), *start_, pinned_.empty() ? std::vector{*goal_} : pinned_, shown_, partial_,
                    within_ > 0 ? std::optional<double>(within_) : std::nullopt});
    }

    /// A ring round each goal, inside which the path may end.
    static void paintReach(QPainter& painter, const Projection& view, const Probe::Settings& settings) {
        if (!settings.within) return;
        const double radius = *settings.within;
        constexpr int corners = 72;
        painter.setPen(roundPen(pathColor, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        for (const Place& goal : settings.goals) {
            QPolygonF ring;
            for (int corner = 0; corner < corners; ++corner) {
                const double angle = 2 * std::numbers::pi * corner / corners;
                ring << view.toScreen(view.grid().centre(goal.cell()) +
                                          Point{std::cos(angle), std::sin(angle)} * radius,
                                      view.level().spotOf(goal).z);
            }
            painter.drawPolygon(ring);
        }
    }

    /// A picture that only trails the pointer is still right about its own goal, and marking it would flicker.
    bool isOutdated(const Probe::Picture& picture) const {
        const Probe::Settings& asked = picture.settings;
        const Asker now = asker();
        return asked.shown != shown_ || asked.partial != partial_ || asked.asker.closed != now.closed ||
               asked.asker.graph != now.graph;
    }

    QString captionOf(const Probe::Picture& picture) const {
        const FoundPath& result = picture.path;
        if (isOutdated(picture)) return tr("Searching…");
        if (!result.hasPath()) return QString::fromStdString(result.reason);
        if (result.status == PathStatus::Partial)
            return tr("As near as possible: cost %1, %2").arg(probeCostText(result.cost), picture.timing);
        return tr("Cost %1, %2").arg(probeCostText(result.cost), picture.timing);
    }

    void paintAnswer(QPainter& painter, const Projection& view) const override {
        if (!probe_.picture()) return;
        const Probe::Picture& picture = *probe_.picture();
        picture.searched.paint(painter, view, withAlpha(searchedColor, 110));
        const BodyProjection body(view);
        if (body.size() > 1)
            paintCells(painter, view, cellsSwept(view, picture.cells, body.size()), withAlpha(pathColor, 150));
        else
            paintCells(painter, view, picture.cells, withAlpha(pathColor, 190));
    }

    /// The surfaces in view that a large body covers on its way, each once.
    static std::vector<Spot> cellsSwept(const Projection& view, std::span<const Spot> places, int size) {
        const CellRect visible = view.visibleCells();
        std::set<Spot> swept;
        for (const Spot& place : places)
            CellRect{place.x, place.y, place.x + size, place.y + size}.clipped(visible).forEach([&](Cell cell) {
                swept.insert(view.level().spotOf({cell.x, cell.y, place.z}));
            });
        return {swept.begin(), swept.end()};
    }

    /// At the start and at the goal, in red where it has no room.
    void paintBodies(QPainter& painter, const BodyProjection& body) const {
        const Asker now = asker();
        for (const auto& place : {start_, hovered() || start_ ? goal_ : std::nullopt}) {
            if (!place) continue;
            const bool fits = !now.graph || connected(now.navigator(), *place, *place, {now.situation().closed});
            body.paintBody(painter, body.level().spotOf(*place),
                           fits ? QColor(pathColor) : statusColor(RouteStatus::Broken));
        }
    }

    std::optional<Place> start_;
    std::optional<Place> goal_;
    std::vector<Place> pinned_; ///< if there are any, they take the place of `goal_`
    int within_ = 0;
    Heuristic shown_ = Heuristic::Auto;
    bool partial_ = false;
    Probe probe_{this};
};

} // namespace

std::unique_ptr<Tool> makeProbeTool(Workspace& workspace) {
    return std::make_unique<ProbeTool>(workspace);
}

} // namespace cairn
