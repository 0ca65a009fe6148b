#include "editor/features/tuning/LivePanel.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/RoutePainter.h"
#include "editor/headless/render/painters/SearchedCells.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/runtime/api/Access.h"

#include <QLabel>
#include <QLayout>
#include <QSlider>
#include <QtMath>

#include <cairn/Questions.h>

namespace cairn {
namespace {

/// A slider of time, which shows where every patrol is then, and what it sees.
class TimelinePanel final : public LivePanel {
public:
    explicit TimelinePanel(Workspace& workspace) : LivePanel(workspace, "timeline") {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        slider_->setObjectName("timeline");
        slider_->setAccessibleName(tr("Time"));
        slider_->setPageStep(10);
        slider_->setEnabled(false);
        layout()->setContentsMargins(0, 0, 6, 4);
        layout()->addWidget(slider_);
        connect(slider_, &QSlider::valueChanged, this, [this] { rework(); });
        connect(&workspace, &Workspace::choicesChanged, this, [this, &workspace] {
            if (std::exchange(closed_, workspace.choices().view.closed) != closed_) rework();
        });
        workspace.addTint([this](QPainter& painter, const Projection& view) {
            if (isOnShow() && instant_) instant_->seen.paint(painter, view, withAlpha(sightColor, 95));
        });
        workspace.addDecoration([this](QPainter& painter, const Projection& view) {
            if (isOnShow() && instant_) paintPatrols(painter, view);
        });
    }

private:
    using Verdicts = std::vector<std::shared_ptr<const RouteResult>>;

    struct Patrol {
        QString name;
        int size = 1;
        Timeline::Moment at;
    };
    struct Instant {
        double seconds = 0;
        double longestRound = 0;
        std::vector<Patrol> patrols = {};
        SearchedCells seen = {};
    };
    static constexpr QRgb sightColor = 0xF0402E;

    static Instant instantAt(double seconds, const BakedLevel& baked, const Verdicts& verdicts, LayerMask closed,
                             const Progress& progress) {
        const Level& level = *baked.level;
        Instant instant{seconds};
        std::vector<std::vector<Watcher>> byAgent(level.agents.size());
        for (std::size_t index = 0; index < verdicts.size(); ++index) {
            if (!verdicts[index] || verdicts[index]->smooth.points.empty()) continue;
            const Route& route = level.routes[index];
            const std::size_t agent = level.agentIndex(route.agent);
            const Timeline timeline(*baked.graphs[agent], *verdicts[index]);
            const Timeline::Moment at = timeline.at(seconds);
            const Cell cell = level.grid.cellAt(at.point);
            instant.longestRound = std::max(instant.longestRound, timeline.period());
            instant.patrols.push_back({QString::fromStdString(route.name), level.agents[agent].mobility.size, at});
            byAgent[agent].push_back({Place{cell.x, cell.y, at.z}, route.sightRange});
        }
        std::set<Spot> seen;
        for (std::size_t agent = 0; agent < byAgent.size(); ++agent) {
            const NavGraphPtr& eyes = baked.graphs[agent];
            const Answer answer =
                answerTo(detail::Access::navigationOver(eyes).navigator(),
                         ViewQuestion{std::move(byAgent[agent]), {detail::Access::doorsOf(*eyes, closed)}},
                         [&] { report(progress, agent, byAgent.size()); });
            for (const Waypoint& point : answer.seen.value())
                seen.insert(point.spot);
        }
        instant.seen = SearchedCells({seen.begin(), seen.end()}, progress);
        return instant;
    }

    BackgroundWork::Job jobFor(const BakedLevel& baked, std::size_t /*agent*/) override {
        Verdicts verdicts;
        for (const Route& route : baked.level->routes)
            verdicts.push_back(
                isHiddenIn(workspace().choices().view, route) ? nullptr : workspace().analysis().verdict(route.name));
        return [this, baked, verdicts, seconds = slider_->value() / 10.0,
                closed = closed_](const Progress& progress) -> BackgroundWork::Delivery {
            return [this, instant = std::make_shared<const Instant>(
                              instantAt(seconds, baked, verdicts, closed, progress))] { showInstant(instant); };
        };
    }

    void forget() override {
        instant_.reset();
        slider_->setEnabled(false);
    }

    void showInstant(const std::shared_ptr<const Instant>& instant) {
        constexpr double aDay = 86400;
        instant_ = instant;
        slider_->setEnabled(!instant->patrols.empty());
        slider_->setMaximum(qCeil(10 * std::min(instant->longestRound, aDay)));
        summary().setText(instant->patrols.empty() ? tr("Draw a route to see where its patrol is at each moment.")
                                                   : tr("%1 of %2. The red ground is in sight of a patrol.")
                                                         .arg(secondsText(instant->seconds).c_str(),
                                                              secondsText(instant->longestRound).c_str()));
        emit workspace().repaintWanted();
    }

    void paintPatrols(QPainter& painter, const Projection& ground) const {
        for (const auto& [name, size, at] : instant_->patrols) {
            const BodyProjection view(ground, size);
            const QPointF centre = view.toScreen(at.point, at.z);
            const double radius = std::clamp(0.4 * size * view.scale(), 6.0, 24.0);
            if (!view.viewport().contains(centre)) continue;
            painter.setOpacity(view.hides(at.point, at.z) ? 0.5 : 1);
            paintFacing(painter, view, at.point, at.z, qRadiansToDegrees(std::atan2(at.heading.y, at.heading.x)),
                        3 * radius, Qt::white);
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(QColor(sightColor));
            painter.drawEllipse(centre, radius, radius);
            view.labels().add({name, centre, sightColor, LabelRank::Problem, radius});
        }
        painter.setOpacity(1);
    }

    QSlider* slider_ = new QSlider(Qt::Horizontal);
    LayerMask closed_ = 0;
    std::shared_ptr<const Instant> instant_;
};

} // namespace

QWidget* makeTimelinePanel(Workspace& workspace) {
    return new TimelinePanel(workspace);
}

} // namespace cairn
