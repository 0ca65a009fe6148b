#include "editor/features/probe/ProbeTable.h"
#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Tool.h"
#include "editor/headless/render/Body.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/PathPainter.h"

#include <QComboBox>
#include <QToolBar>

#include <set>

namespace cairn {
namespace {

/// Shows the path from a chosen start to the pointer. It never changes the level.
class ProbeTool final : public Tool {
public:
    explicit ProbeTool(Workspace& workspace) : Tool(workspace, {"probe", tr("Probe"), "probe", "Q"}) {
        connect(&probe_, &Probe::changed, this, &Tool::changed);
        connect(&probe_, &Probe::failed, &workspace, &Workspace::messageWanted);
        for (const auto signal : {&Workspace::levelChanged, &Workspace::analysisChanged, &Workspace::choicesChanged})
            connect(&workspace, signal, this, &ProbeTool::ask);
        connect(&workspace, &Workspace::documentSwitched, this, &ProbeTool::cancel);
    }

    QString hint() const override {
        return start_ ? tr("Move the pointer for a path. Click for a new start; Escape clears it.")
                      : tr("Click where the path is to start.");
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
    }

    void press(const Pointer& pointer) override {
        if (!pointer.surface) return;
        start_ = goal_ = placeHeldBy(pointer);
        probe_.clear();
        ask();
    }

    /// The goal stays when the pointer leaves the view, so that another heuristic or agent can be tried on it.
    void hover(const std::optional<Pointer>& pointer) override {
        Tool::hover(pointer);
        if (!pointer || !level().grid.contains(pointer->cell)) return;
        goal_ = placeHeldBy(*pointer);
        ask();
    }

    void rightClick(const Pointer& /*pointer*/) override { cancel(); }

    void finish() override {
        goal_.reset();
        probe_.clear();
    }

    void cancel() override {
        start_.reset();
        finish();
    }

    void paintTint(QPainter& painter, const Projection& view) const override {
        if (const Probe::Picture* picture = probe_.picture()) paintSearch(painter, view, *picture);
    }

    void paint(QPainter& painter, const Projection& view) const override {
        const Probe::Picture* picture = probe_.picture();
        const BodyProjection body(view);
        if (body.size() > 1)
            paintBodies(painter, body);
        else if (hovered() && view.grid().contains(hovered()->cell))
            paintOutline(painter, view, CellSet(CellRect::of(hovered()->cell)), hovered()->floors);
        if (start_) {
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(QColor(pathColor));
            painter.drawEllipse(body.centreOf(view.level().spotOf(*start_)), 6, 6);
        }
        if (!probe_.rows().empty())
            view.labels().keepClear(
                paintProbeTable(painter, probe_, shown_, view.viewport(), hovered() ? hovered()->pixel : QPointF()));
        if (picture)
            view.labels().add({captionOf(*picture), body.centreOf(view.level().spotOf(picture->question.to)),
                               picture->result->hasPath() ? QColor(pathColor) : statusColor(RouteStatus::Broken),
                               LabelRank::Tool, 10 + (body.size() > 1 ? body.size() * view.scale() / 2 : 0)});
    }

private:
    static constexpr QRgb pathColor = 0xFF7A2FC4;
    static constexpr QRgb searchedColor = 0xFFD66BFF;

    void ask() {
        if (!start_ || !goal_) return;
        const Analysis& analysis = workspace().analysis();
        const std::string& agent = workspace().agent().name;
        if (analysis.isBaked())
            probe_.ask({analysis.graph(agent), analysis.tables(agent), *start_, *goal_, shown_,
                        workspace().choices().view.closed, partial_});
        else
            probe_.clear();
    }

    /// A picture that only trails the pointer is still right about its own goal, and marking it would flicker.
    bool isOutdated(const Probe::Picture& picture) const {
        return picture.question.shown != shown_ || picture.question.partial != partial_ ||
               picture.question.closed != workspace().choices().view.closed ||
               picture.question.graph != workspace().analysis().graph(workspace().agent().name);
    }

    QString captionOf(const Probe::Picture& picture) const {
        const PathResult& result = *picture.result;
        if (isOutdated(picture)) return tr("Searching…");
        if (!result.hasPath()) return QString::fromStdString(result.reason);
        if (result.status == PathStatus::Partial)
            return tr("As near as possible: cost %1").arg(probeCostText(result.path.cost));
        return tr("Cost %1").arg(probeCostText(result.path.cost));
    }

    void paintSearch(QPainter& painter, const Projection& view, const Probe::Picture& picture) const {
        picture.searched.paint(painter, view, withAlpha(searchedColor, 110));
        const BodyProjection body(view);
        if (body.size() > 1)
            paintCells(painter, view, cellsSwept(view, picture.result->path.cells, body.size()),
                       withAlpha(pathColor, 150));
        else
            paintCells(painter, view, picture.result->path.cells, withAlpha(pathColor, 190));
        paintSmoothPath(painter, body, picture.result->smooth, isOutdated(picture) ? Qt::gray : Qt::white, 2);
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
        const NavGraphPtr graph = workspace().analysis().graph(workspace().agent().name);
        for (const auto& place : {start_, hovered() || start_ ? goal_ : std::nullopt}) {
            if (!place) continue;
            const bool fits = !graph || OpenGraph(*graph, workspace().choices().view.closed).nodeAt(*place) != noNode;
            body.paintBody(painter, body.level().spotOf(*place),
                           fits ? QColor(pathColor) : statusColor(RouteStatus::Broken));
        }
    }

    std::optional<Place> start_;
    std::optional<Place> goal_;
    Heuristic shown_ = Heuristic::Auto;
    bool partial_ = false;
    Probe probe_{this};
};

} // namespace

std::unique_ptr<Tool> makeProbeTool(Workspace& workspace) {
    return std::make_unique<ProbeTool>(workspace);
}

} // namespace cairn
