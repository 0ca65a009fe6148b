#include "editor/features/probe/TrialTool.h"
#include "editor/features/probe/TurnRange.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "editor/headless/render/painters/SearchedCells.h"
#include "engine/runtime/search/MovementRange.h"

#include <QComboBox>
#include <QToolBar>

namespace cairn {
namespace {

/// Shows every surface within reach of a chosen start, in bands, and the way to the one under the pointer.
class RangeTool final : public TrialTool {
public:
    explicit RangeTool(Workspace& workspace) : TrialTool(workspace, {"range", tr("Range"), "range", "Shift+Q"}) {}

    void addOptions(QToolBar& bar) override {
        auto* unit = new QComboBox;
        unit->setObjectName("range.unit");
        unit->addItems({tr("By cost"), tr("By cells"), tr("By turns")});
        unit->setToolTip(tr("How the range is measured. A cell is the cost of one move on plain ground"));
        unit->setFocusPolicy(Qt::TabFocus);
        bar.addWidget(unit);
        const auto addNumber = [&](const char* id, const QString& label, int& value, int lowest, int highest) {
            return addNumberOption(bar, id, label, value, lowest, highest, [this, &value](int now) {
                value = now;
                ask();
            });
        };
        QSpinBox* cost = addNumber("range.maxCost", tr("Cost"), maxCost_, 0, 999999);
        QSpinBox* cells = addNumber("range.cells", tr("Cells"), cells_, 1, 9999);
        QSpinBox* turns = addNumber("range.turns", tr("Turns"), turns_, 1, 8);
        const auto choose = [=, this](int index) {
            unit_ = static_cast<Unit>(index);
            showNumberOption(cost, unit_ == Unit::Cost);
            showNumberOption(cells, unit_ != Unit::Cost);
            showNumberOption(turns, unit_ == Unit::Turns);
            ask();
        };
        connect(unit, &QComboBox::activated, this, choose);
        choose(0);
        addBrushes(bar);
    }

    void finish() override { dropQuery(); }

    void paint(QPainter& painter, const Projection& view) const override {
        paintPointer(painter, view);
        if (!start_) return;
        const BodyProjection body(view);
        if (const auto& pointer = hovered(); pointer && picture_ && !isPainting())
            paintWay(painter, body, placeHeldBy(*pointer));
        if (body.size() > 1) body.paintBody(painter, view.level().spotOf(*start_), inkColor);
        paintStartDot(painter, view, *start_, inkColor);
    }

private:
    enum class Unit : std::uint8_t { Cost, Cells, Turns };

    struct Question {
        NavGraphPtr graph;
        RangeQuery query; ///< in turns, of each
        Unit unit = Unit::Cost;
        int turns = 1;
        bool operator==(const Question&) const = default;
    };

    struct Band {
        QString label;
        SearchedCells cells;
    };

    struct Picture {
        Question question;
        std::size_t count = 0;
        std::vector<Band> bands = {};
        AStar search = {};
        std::optional<TurnRange> turns = {};
    };

    static QString amountText(Unit unit, Cost cost) {
        return QString("%L1").arg(std::round(costValue(cost) * (unit == Unit::Cells ? 1 : 10)) / 10);
    }

    static void fillByCost(Picture& picture, const Progress& progress) {
        const Question& asked = picture.question;
        const std::vector<Reached> range = movementRange(*asked.graph, asked.query, picture.search, progress);
        const Cost step = asked.unit == Unit::Cells ? sideLength : 1, steps = asked.query.maxCost / step;
        const Cost bandCount = std::clamp<Cost>(steps, 1, 4);
        auto next = range.begin();
        for (Cost band = 1; band <= bandCount; ++band) {
            const Cost limit = steps * band / bandCount * step;
            std::vector<NodeId> nodes;
            for (; next != range.end() && next->cost <= limit; ++next)
                nodes.push_back(next->node);
            picture.bands.push_back(
                {tr("up to %1").arg(amountText(asked.unit, limit)), SearchedCells(*asked.graph, nodes, progress)});
        }
        picture.count = range.size();
    }

    static void fillByTurns(Picture& picture, const Progress& progress) {
        const Question& asked = picture.question;
        const NodeId start = asked.graph->nodeAt(asked.query.from);
        const OpenGraph view(*asked.graph, asked.query.closed, asked.query.conditions.get(), start);
        if (view.nodeAt(asked.query.from) == noNode) return;
        const TurnRange& range = picture.turns.emplace(view, start, asked.query.maxCost, asked.turns, progress);
        for (const std::vector<NodeId>& nodes : range.byTurn()) {
            picture.bands.push_back(
                {tr("Turn %1").arg(picture.bands.size() + 1), SearchedCells(*asked.graph, nodes, progress)});
            picture.count += nodes.size();
        }
    }

    QString queryHint() const override {
        if (!start_) return tr("Click where the move is to start.");
        if (const QString& failure = workspace().analysis().bakeFailure(); !failure.isEmpty()) return failure;
        if (work_.busy() || !picture_) return tr("Searching…");
        if (picture_->count == 0) return tr("The agent cannot stand there.");
        return tr("Surfaces in range: %L1. Click for a new start; Escape clears it.").arg(picture_->count);
    }

    void pick(const Pointer& pointer) override {
        start_ = placeHeldBy(pointer);
        ask();
    }

    void slide(const Pointer& pointer) override {
        if (start_) pick(pointer);
    }

    void dropQuery() override {
        work_.cancel();
        start_.reset();
        asked_ = {};
        picture_.reset();
        emit changed();
    }

    void ask() override {
        if (!start_) return;
        if (!workspace().analysis().bakeFailure().isEmpty()) emit changed();
        const NavGraphPtr baked = graph();
        if (!baked) return;
        const Cost budget = unit_ == Unit::Cost ? toCost(maxCost_) : cells_ * sideLength;
        const Question question{baked, {*start_, budget, closedLayers(), conditionsOn(*baked)}, unit_, turns_};
        if (question == asked_) return;
        asked_ = question;
        work_.start([this, question](const Progress& progress) -> BackgroundWork::Delivery {
            const auto picture = std::make_shared<Picture>(Picture{question});
            (question.unit == Unit::Turns ? fillByTurns : fillByCost)(*picture, progress);
            return [this, picture] {
                picture_ = picture;
                emit changed();
            };
        });
        emit changed();
    }

    QColor colorOf(std::size_t band) const {
        return rampColor((static_cast<double>(band) + 0.5) / static_cast<double>(picture_->bands.size()));
    }

    void paintAnswer(QPainter& painter, const Projection& view) const override {
        for (std::size_t band = 0; picture_ && band < picture_->bands.size(); ++band)
            picture_->bands[band].cells.paint(painter, view, withAlpha(colorOf(band), 200));
    }

    Legend answerLegend() const override {
        if (!picture_ || picture_->count == 0) return {};
        const Question& asked = picture_->question;
        const std::array titles{tr("Cost to reach"), tr("Plain cells to reach"),
                                tr("Cells a turn: %L1").arg(asked.query.maxCost / sideLength)};
        Legend legend{titles[static_cast<std::size_t>(asked.unit)]};
        for (std::size_t band = 0; band < picture_->bands.size(); ++band)
            legend.entries.push_back(swatchEntry(picture_->bands[band].label, colorOf(band)));
        return legend;
    }

    void paintWay(QPainter& painter, const Projection& view, const Place& to) const {
        const Picture& picture = *picture_;
        const NavGraph& baked = *picture.question.graph;
        const NodeId node = baked.nodeAt(to);
        if (node == noNode || picture.count == 0) return;
        std::vector<Spot> way;
        QString caption;
        if (picture.turns) {
            for (const NodeId each : picture.turns->wayTo(node))
                way.push_back(baked.spot(each));
            caption = tr("Turn %1").arg(picture.turns->turnOf(node));
        } else if (const Cost cost = picture.search.costTo(node); cost <= picture.question.query.maxCost) {
            way = picture.search.pathTo(node).cells;
            caption = (picture.question.unit == Unit::Cells ? tr("Cells: %1") : tr("Cost %1"))
                          .arg(amountText(picture.question.unit, cost));
        }
        if (way.size() < 2) return;
        paintLine(painter, view, way, roundPen(inkColor, 4));
        paintLine(painter, view, way, roundPen(Qt::white, 2));
        view.labels().add({caption, view.centreOf(way.back()), Qt::white, LabelRank::Tool});
    }

    std::optional<Place> start_;
    Unit unit_ = Unit::Cost;
    int maxCost_ = 80;
    int cells_ = 5;
    int turns_ = 3;
    Question asked_;
    std::shared_ptr<const Picture> picture_;
    BackgroundWork work_{[this](const QString& cause) {
        dropQuery();
        emit workspace().messageWanted(tr("The range could not be found. %1").arg(cause));
    }};
};

} // namespace

std::unique_ptr<Tool> makeRangeTool(Workspace& workspace) {
    return std::make_unique<RangeTool>(workspace);
}

} // namespace cairn
