#include "editor/features/tuning/LivePanel.h"
#include "editor/framework/forms/WrappingTree.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/authoring/tuning/Narrows.h"
#include "engine/runtime/support/Text.h"

#include <QHeaderView>
#include <QLabel>
#include <QLayout>

namespace cairn {
namespace {

/// The seconds from each spawn to each goal, and the narrow places that those trips depend on.
class TravelPanel final : public LivePanel {
public:
    explicit TravelPanel(Workspace& workspace) : LivePanel(workspace, "travel") {
        tree_->setObjectName("travel");
        layout()->addWidget(tree_);
        connect(tree_, &QTreeWidget::currentItemChanged, this, [this, &workspace] {
            if (const Narrow* narrow = chosen(travel_.narrows, narrowRole))
                emit workspace.revealWanted(narrow->middle());
            emit workspace.repaintWanted();
        });
        workspace.addDecoration([this](QPainter& painter, const Projection& view) {
            if (isOnShow()) paint(painter, view);
        });
    }

private:
    struct Travel {
        LevelPtr level;
        std::vector<Trip> trips;
        std::vector<Narrow> narrows;
    };
    static constexpr int tripRole = Qt::UserRole, narrowRole = Qt::UserRole + 1;
    static constexpr QRgb tripColor = 0xFFE14D, narrowColor = 0xFF3DA6;

    BackgroundWork::Job jobFor(const BakedLevel& baked, std::size_t agent) override {
        return [this, baked, agent](const Progress& progress) -> BackgroundWork::Delivery {
            Travel travel{baked.level, findTrips(baked, agent, stage(progress, 0, 0.3)), {}};
            travel.narrows = findNarrows(baked, travel.trips, stage(progress, 0.3, 1));
            return [this, travel = std::move(travel)] { list(travel); };
        };
    }

    void forget() override { list({}); }

    template <class Item>
    const Item* chosen(const std::vector<Item>& items, int role) const {
        const QVariant index = tree_->currentItem() ? tree_->currentItem()->data(0, role) : QVariant();
        return index.isValid() ? &items[index.toULongLong()] : nullptr;
    }

    QString nameOf(std::size_t marker) const {
        return QString::fromStdString(printable(travel_.level->markers[marker].name));
    }
    static QString timeOf(double seconds) { return QString::fromStdString(secondsText(seconds)); }

    void list(const Travel& travel) {
        const QString wasChosen =
            tree_->currentItem() ? tree_->currentItem()->data(1, Qt::UserRole).toString() : QString();
        const QSignalBlocker quiet(tree_);
        tree_->clear();
        travel_ = travel;
        QTreeWidgetItem* group = nullptr;
        for (std::size_t index = 0; index < travel_.trips.size(); ++index) {
            const Trip& trip = travel_.trips[index];
            if (index == 0 || travel_.trips[index - 1].goal != trip.goal)
                group = tree_->addGroup(tr("To %1").arg(nameOf(trip.goal)));
            QStringList keys;
            for (const std::size_t key : trip.keys)
                keys << nameOf(key);
            const QString from = keys.empty() ? tr("From %1").arg(nameOf(trip.spawn))
                                              : tr("From %1, by %2").arg(nameOf(trip.spawn), keys.join(", "));
            QTreeWidgetItem* row = tree_->addRow(group, from,
                                                 {trip.seconds ? timeOf(*trip.seconds) : tr("no way"),
                                                  trip.behind < 0.05 ? QString() : '+' + timeOf(trip.behind)});
            row->setData(0, tripRole, static_cast<qulonglong>(index));
            row->setData(1, Qt::UserRole, nameOf(trip.spawn) + '\n' + nameOf(trip.goal));
            if (row->data(1, Qt::UserRole) == wasChosen) tree_->setCurrentItem(row);
        }
        if (!travel_.narrows.empty()) group = tree_->addGroup(tr("Narrow places"));
        for (qulonglong index = 0; const Narrow& narrow : travel_.narrows) {
            const QString text = QString("%1. %2: %3")
                                     .arg(index + 1)
                                     .arg(cellText(narrow.middle().cell()).c_str(), narrowText(narrow).c_str());
            tree_->addRow(group, text)->setData(0, narrowRole, index++);
        }
        summary().setText(summaryText());
        emit workspace().repaintWanted();
    }

    QString summaryText() const {
        if (travel_.trips.empty()) return tr("Place a spawn marker and a goal marker to see how long the trip takes.");
        const QString agent =
            QString::fromStdString(printable(travel_.level->agents[travel_.trips.front().agent].name));
        const auto gap = widestGap(travel_.trips);
        if (!gap) return tr("Times for %1. Choose a row to see its path.").arg(agent);
        const auto [first, last] = *gap;
        if (last->behind < 0.05) return tr("For %1, all spawns are equally far from each goal.").arg(agent);
        return tr("For %1, %2 is %3 farther from %4 than %5 is (+%6%).")
            .arg(agent, nameOf(last->spawn), timeOf(last->behind), nameOf(last->goal), nameOf(first->spawn),
                 QString::number(qRound(100 * last->behind / std::max(*first->seconds, 0.1))));
    }

    void paint(QPainter& painter, const Projection& view) const {
        const BodyProjection body(view);
        if (const Trip* trip = chosen(travel_.trips, tripRole); trip && trip->seconds) {
            paintSmoothPath(painter, body, trip->way, tripColor, 3);
            view.labels().add(
                {timeOf(*trip->seconds), body.centreOf(trip->way.points.back()), tripColor, LabelRank::Tool, 16});
        }
        for (int rank = 1; const Narrow& narrow : travel_.narrows) {
            const bool isChosen = &narrow == chosen(travel_.narrows, narrowRole);
            paintCells(painter, body, narrow.across, withAlpha(narrowColor, isChosen ? 230 : 150));
            view.labels().add({isChosen ? QString::fromStdString(narrowText(narrow)) : QString::number(rank),
                               body.centreOf(narrow.middle()), narrowColor,
                               isChosen ? LabelRank::Tool : LabelRank::Problem, 8});
            ++rank;
        }
    }

    WrappingTree* tree_ = new WrappingTree(2);
    Travel travel_;
};

} // namespace

QWidget* makeTravelPanel(Workspace& workspace) {
    return new TravelPanel(workspace);
}

} // namespace cairn
