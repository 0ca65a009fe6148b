#include "editor/features/tuning/ComparePanel.h"

#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/RaisePanel.h"
#include "editor/framework/forms/WrappingTree.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/runtime/support/Text.h"

#include <QLabel>
#include <QLayout>

namespace cairn {
namespace {

constexpr std::array<QRgb, 2> groundChangeColors{0x00D5C0, 0xF0245C}; ///< gained and lost
constexpr QRgb oldWayColor = 0xFF8AD8, newWayColor = 0xFFE14D;

QString timeOrNoWay(const Measured::Timed& timed) {
    return timed.seconds ? QString::fromStdString(secondsText(*timed.seconds)) : QObject::tr("no way");
}

SearchedCells topsOf(const Level& level, const CellSet& cells, const Progress& progress) {
    std::vector<Spot> spots;
    cells.forEach([&](Cell cell) { spots.push_back(level.spotOf({cell.x, cell.y})); });
    return SearchedCells(std::move(spots), progress);
}

} // namespace

ComparePanel::ComparePanel(Workspace& workspace) : LivePanel(workspace, "compare"), tree_(new WrappingTree(2)) {
    tree_->setObjectName("compare");
    layout()->addWidget(tree_);
    connect(tree_, &QTreeWidget::currentItemChanged, &workspace, &Workspace::repaintWanted);
    workspace.addTint([this](QPainter& painter, const Projection& view) {
        for (std::size_t which = 0; which < 2 && shown_ && isOnShow(); ++which)
            shown_->cells[which].paint(painter, view, withAlpha(groundChangeColors[which], 170));
    });
    workspace.addDecoration([this](QPainter& painter, const Projection& view) {
        if (isOnShow()) paintChosen(painter, view);
    });
    forget();
}

void ComparePanel::compareWith(const QString& title, const std::function<Level(const Progress&)>& read) {
    forget();
    title_ = title;
    read_ = read;
    summary().setText(tr("Comparing with %1…").arg(title));
    raisePanel(*this);
    rework();
}

void ComparePanel::forget() {
    read_ = {};
    shown_.reset();
    tree_->clear();
    summary().setText(tr("File > Compare With shows how the level plays differently from another version."));
    emit workspace().repaintWanted();
}

BackgroundWork::Job ComparePanel::jobFor(const BakedLevel& baked, std::size_t agent) {
    if (!read_) return {};
    return [this, baked, agent, read = read_,
            known = shown_ ? shown_->older : nullptr](const Progress& progress) -> BackgroundWork::Delivery {
        const auto found = std::make_shared<Differences>();
        found->older = known;
        if (!known) {
            const auto level = std::make_shared<Level>(read(stage(progress, 0, 0.1)));
            giveIds(*level);
            found->older = std::make_shared<const Measured>(
                measure(bakeAll(level, {}, stage(progress, 0.1, 0.3)), stage(progress, 0.3, 0.6)));
        }
        const Measured newer = measure(baked, stage(progress, 0.6, 0.9));
        found->times = timeChanges(*found->older, newer);
        found->others = verdictChanges(*found->older, newer);
        const auto [gained, lost] = groundChange(*found->older, newer, agent, stage(progress, 0.9, 1));
        found->cellCounts = {gained.size(), lost.size()};
        found->cells = {topsOf(*baked.level, gained, stage(progress, 1, 1)),
                        topsOf(*baked.level, lost, stage(progress, 1, 1))};
        for (const Agent& each : baked.level->agents)
            found->agentSizes.push_back(each.mobility.size);
        return [this, found] { list(found); };
    };
}

void ComparePanel::list(const std::shared_ptr<const Differences>& differences) {
    const QString wasChosen = tree_->currentItem() ? tree_->currentItem()->text(0) : QString();
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    shown_ = differences;
    QTreeWidgetItem* group = shown_->times.empty() ? nullptr : tree_->addGroup(tr("Times, before and now"));
    for (qulonglong index = 0; const TimeChange& change : shown_->times) {
        QTreeWidgetItem* row = tree_->addRow(group, QString::fromStdString(change.after.title),
                                             {timeOrNoWay(change.before), timeOrNoWay(change.after)});
        row->setData(0, Qt::UserRole, index++);
        if (row->text(0) == wasChosen || index == 1) tree_->setCurrentItem(row);
    }
    if (!shown_->others.empty()) group = tree_->addGroup(tr("Verdicts"));
    for (const LevelChange& change : shown_->others)
        tree_->addRow(group, QString::fromStdString(printable(change.message)));
    const auto [gained, lost] = shown_->cellCounts;
    if (gained + lost > 0)
        group = tree_->addGroup(
            tr("Ground that %1 can get to").arg(QString::fromStdString(printable(workspace().agent().name))));
    if (gained > 0)
        tree_->addRow(group, tr("Cells gained: %L1").arg(gained))->setIcon(0, swatchIcon(groundChangeColors[0]));
    if (lost > 0) tree_->addRow(group, tr("Cells lost: %L1").arg(lost))->setIcon(0, swatchIcon(groundChangeColors[1]));
    summary().setText((group ? tr("Compared with %1.") : tr("It plays the same as %1.")).arg(title_));
    emit workspace().repaintWanted();
}

void ComparePanel::paintChosen(QPainter& painter, const Projection& view) const {
    const QVariant index = shown_ && tree_->currentItem() ? tree_->currentItem()->data(0, Qt::UserRole) : QVariant();
    if (!index.isValid()) return;
    const TimeChange& change = shown_->times[index.toULongLong()];
    const BodyProjection body(view, shown_->agentSizes[change.after.agent]);
    const auto paintWay = [&](const Measured::Timed& timed, const QString& caption, QRgb color, double width) {
        if (timed.way.points.size() < 2) return;
        paintSmoothPath(painter, body, timed.way, color, width);
        const std::size_t middle = timed.way.points.size() / 2;
        const QPointF at = (body.centreOf(timed.way.points[middle - 1]) + body.centreOf(timed.way.points[middle])) / 2;
        view.labels().add({caption.arg(timeOrNoWay(timed)), at, color, LabelRank::Tool, 6});
    };
    paintWay(change.before, tr("Before: %1"), oldWayColor, 5);
    paintWay(change.after, tr("Now: %1"), newWayColor, 2.5);
}

} // namespace cairn
