#include "editor/features/probe/QueryTool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "editor/headless/render/painters/SearchedCells.h"

#include <QComboBox>
#include <QToolBar>

namespace cairn {
namespace {

/// Shows every surface within reach of a chosen start, in bands, and the way to the one under the pointer.
class RangeTool final : public QueryTool {
public:
    explicit RangeTool(Workspace& workspace) : QueryTool(workspace, {"range", tr("Range"), "range", "Shift+Q"}) {}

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

    struct Settings {
        Asker asker;
        Place from;
        Cost budget = 0; ///< in turns, of each
        Unit unit = Unit::Cost;
        int turns = 1;
        bool operator==(const Settings&) const = default;
    };

    struct Band {
        QString label;
        SearchedCells cells;
    };

    struct Picture {
        Settings settings;
        Range range;
        std::vector<Band> bands = {};
    };

    static QString amountText(Unit unit, Cost cost) {
        return QString("%L1").arg(std::round(costValue(cost) * (unit == Unit::Cells ? 1 : 10)) / 10);
    }

    static Picture pictureOf(const Settings& asked, const Progress& progress) {
        const bool byTurns = asked.unit == Unit::Turns;
        const RangeQuestion question{asked.from, costValue(asked.budget), asked.asker.situation(),
                                     byTurns ? std::optional(asked.turns) : std::nullopt};
        Picture picture{asked, asked.asker.answer(question, progress).range.value()};
        const std::vector<InRange>& surfaces = picture.range.surfaces();
        const Cost step = asked.unit == Unit::Cells ? sideLength : 1, steps = asked.budget / step;
        const Cost bandCount = byTurns ? asked.turns : std::clamp<Cost>(steps, 1, 4);
        auto next = surfaces.begin();
        for (Cost band = 1; band <= bandCount; ++band) {
            const Cost limit = steps * band / bandCount * step;
            std::vector<Spot> spots;
            for (; next != surfaces.end() && (byTurns ? next->turn <= band : toCost(next->cost) <= limit); ++next)
                spots.push_back(next->spot);
            picture.bands.push_back(
                {byTurns ? tr("Turn %1").arg(band) : tr("up to %1").arg(amountText(asked.unit, limit)),
                 SearchedCells(std::move(spots), progress)});
        }
        return picture;
    }

    QString queryHint() const override {
        if (!start_) return tr("Click where the move is to start.");
        if (const QString& failure = workspace().analysis().bakeFailure(); !failure.isEmpty()) return failure;
        if (work_.busy() || !picture_) return tr("Searching…");
        if (picture_->range.surfaces().empty()) return tr("The agent cannot stand there.");
        return tr("Surfaces in range: %L1. Click for a new start; Escape clears it.")
            .arg(picture_->range.surfaces().size());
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
        const Settings settings{asker(), *start_, unit_ == Unit::Cost ? toCost(maxCost_) : cells_ * sideLength, unit_,
                                turns_};
        if (!settings.asker.graph || settings == asked_) return;
        asked_ = settings;
        work_.start([this, settings](const Progress& progress) -> BackgroundWork::Delivery {
            return [this, picture = std::make_shared<const Picture>(pictureOf(settings, progress))] {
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
        if (!picture_ || picture_->range.surfaces().empty()) return {};
        const Settings& asked = picture_->settings;
        const std::array titles{tr("Cost to reach"), tr("Plain cells to reach"),
                                tr("Cells a turn: %L1").arg(asked.budget / sideLength)};
        Legend legend{titles[static_cast<std::size_t>(asked.unit)]};
        for (std::size_t band = 0; band < picture_->bands.size(); ++band)
            legend.entries.push_back(swatchEntry(picture_->bands[band].label, colorOf(band)));
        return legend;
    }

    void paintWay(QPainter& painter, const Projection& view, const Place& to) const {
        const FoundPath path = picture_->range.pathTo(to, false);
        const std::vector<Spot> way = spotsAlong(path.points);
        if (way.size() < 2) return;
        const Unit unit = picture_->settings.unit;
        const QString caption =
            unit == Unit::Turns
                ? tr("Turn %1").arg(std::ranges::find(picture_->range.surfaces(), way.back(), &InRange::spot)->turn)
                : (unit == Unit::Cells ? tr("Cells: %1") : tr("Cost %1")).arg(amountText(unit, toCost(path.cost)));
        paintLine(painter, view, way, roundPen(inkColor, 4));
        paintLine(painter, view, way, roundPen(Qt::white, 2));
        view.labels().add({caption, view.centreOf(way.back()), Qt::white, LabelRank::Tool});
    }

    std::optional<Place> start_;
    Unit unit_ = Unit::Cost;
    int maxCost_ = 80;
    int cells_ = 5;
    int turns_ = 3;
    Settings asked_;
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
