#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Tool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Body.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Legend.h"
#include "editor/headless/render/SearchedCells.h"
#include "engine/runtime/search/MovementRange.h"

namespace cairn {
namespace {

/// Shows every surface within a cost of a chosen start, in bands. It never changes the level.
class RangeTool final : public Tool {
public:
    explicit RangeTool(Workspace& workspace) : Tool(workspace, {"range", tr("Range"), "range", "Shift+Q"}) {
        for (const auto signal : {&Workspace::analysisChanged, &Workspace::choicesChanged})
            connect(&workspace, signal, this, &RangeTool::ask);
    }

    QString hint() const override {
        if (!start_) return tr("Click where the move is to start.");
        if (const QString& failure = workspace().analysis().bakeFailure(); !failure.isEmpty()) return failure;
        if (work_.busy() || !picture_) return tr("Searching…");
        if (picture_->count == 0) return tr("The agent cannot stand there.");
        return tr("Surfaces in range: %L1. Click for a new start; Escape clears it.").arg(picture_->count);
    }

    void addOptions(QToolBar& bar) override {
        addNumberOption(bar, "range.maxCost", tr("Cost"), maxCost_, 0, 999999, [this](int cost) {
            maxCost_ = cost;
            ask();
        });
    }

    void press(const Pointer& pointer) override {
        if (!pointer.surface) return;
        start_ = placeHeldBy(pointer);
        ask();
    }

    void drag(const Pointer& pointer) override {
        if (start_) press(pointer);
    }
    void rightClick(const Pointer& /*pointer*/) override { cancel(); }
    void finish() override { cancel(); }

    void cancel() override {
        work_.cancel();
        start_.reset();
        graph_.reset();
        picture_.reset();
        emit changed();
    }

    void paintTint(QPainter& painter, const Projection& view) const override {
        if (picture_) paintBands(painter, view);
    }

    void paint(QPainter& painter, const Projection& view) const override {
        const BodyProjection body(view);
        if (hovered() && view.grid().contains(hovered()->cell)) {
            const Place held = placeHeldBy(*hovered());
            paintOutline(painter, view, CellSet(CellRect{held.x, held.y, held.x + body.size(), held.y + body.size()}),
                         hovered()->floors);
        }
        if (!start_) return;
        if (body.size() > 1) body.paintBody(painter, view.level().spotOf(*start_), inkColor);
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor(inkColor));
        painter.drawEllipse(body.centreOf(view.level().spotOf(*start_)), 6, 6);
    }

private:
    static constexpr int bandCount = 4;

    struct Picture {
        Cost maxCost = 0;
        std::size_t count = 0;
        std::array<SearchedCells, bandCount> bands = {};

        Cost limitOf(int band) const { return maxCost * (band + 1) / bandCount; }
    };

    static Picture pictureOf(const NavGraph& graph, const RangeQuery& query, const Progress& progress) {
        const std::vector<Reached> range = movementRange(graph, query, progress);
        Picture picture{query.maxCost, range.size()};
        auto next = range.begin();
        for (int band = 0; band < bandCount; ++band) {
            std::vector<NodeId> nodes;
            for (; next != range.end() && next->cost <= picture.limitOf(band); ++next)
                nodes.push_back(next->node);
            picture.bands[band] = SearchedCells(graph, nodes, progress);
        }
        return picture;
    }

    void ask() {
        if (!start_) return;
        if (!workspace().analysis().bakeFailure().isEmpty()) emit changed();
        const NavGraphPtr graph = workspace().analysis().graph(workspace().agent().name);
        const RangeQuery query{*start_, toCost(maxCost_), workspace().choices().view.closed};
        if (!graph || (graph == graph_ && query == query_)) return;
        graph_ = graph;
        query_ = query;
        work_.start([this, graph, query](const Progress& progress) -> BackgroundWork::Delivery {
            return [this, picture = std::make_shared<const Picture>(pictureOf(*graph, query, progress))] {
                picture_ = picture;
                emit changed();
            };
        });
        emit changed();
    }

    void paintBands(QPainter& painter, const Projection& view) const {
        Legend legend{tr("Cost to reach")};
        for (int band = 0; band < bandCount; ++band) {
            const QColor color = rampColor((band + 0.5) / bandCount);
            picture_->bands[band].paint(painter, view, withAlpha(color, 200));
            legend.entries.push_back(swatchEntry(tr("up to %L1").arg(costValue(picture_->limitOf(band))), color));
        }
        // At the top right, where no other legend is.
        const double line = painter.fontMetrics().height() + 3;
        paintLegends(painter, {legend}, view.viewport().topRight() + QPointF(-8 * line, 26 + (bandCount + 1) * line));
    }

    std::optional<Place> start_;
    int maxCost_ = 80;
    NavGraphPtr graph_;
    RangeQuery query_;
    std::shared_ptr<const Picture> picture_;
    BackgroundWork work_{[this](const QString& cause) {
        cancel();
        emit workspace().messageWanted(tr("The range could not be found. %1").arg(cause));
    }};
};

} // namespace

std::unique_ptr<Tool> makeRangeTool(Workspace& workspace) {
    return std::make_unique<RangeTool>(workspace);
}

} // namespace cairn
