#include "editor/features/inspect/Inspection.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/RaisePanel.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/SectionPainter.h"

#include <QMouseEvent>
#include <QScrollArea>
#include <QToolTip>

namespace cairn {
namespace {

/// The section along the Inspect tool's line, or else along the selected route.
class SectionPicture final : public QWidget {
public:
    explicit SectionPicture(Workspace& workspace) : workspace_(workspace), inspection_(Inspection::of(workspace)) {
        setObjectName("section");
        setMouseTracking(true);
        connect(&workspace, &Workspace::analysisChanged, this, &SectionPicture::refresh);
        connect(&workspace, &Workspace::choicesChanged, this, &SectionPicture::refresh);
        connect(&inspection_, &Inspection::lineChanged, this, [this] {
            if (inspection_.line()) raisePanel(*this);
            refresh();
        });
        workspace.addDecoration([this](QPainter& painter, const Projection& view) {
            if (hovered_ < 0) return;
            painter.setPen(roundPen(QColor(0xFFE14D), 3));
            painter.setBrush(withAlpha(Qt::white, 110));
            painter.drawPolygon(view.outlineOf(stations_[hovered_].spot, std::max(1.0, 10 / view.scale())));
        });
    }

private:
    std::vector<Station> currentStations() const {
        const Analysis& analysis = workspace_.analysis();
        if (const auto& line = inspection_.line()) {
            const NavGraphPtr graph = analysis.graph(workspace_.agent().name);
            return graph ? sectionAlongLine(*graph, line->from, line->to) : std::vector<Station>();
        }
        const Route* route = findNamed(workspace_.level().routes, workspace_.choices().route);
        const NavGraphPtr graph = route ? analysis.graph(route->agent) : nullptr;
        const auto verdict = graph ? analysis.verdict(route->name) : nullptr;
        return verdict ? sectionAlongRoute(*graph, *verdict) : std::vector<Station>();
    }

    void refresh() {
        if (!isVisible()) return;
        stations_ = currentStations();
        hover(-1);
        constexpr int narrowestColumn = 12;
        setMinimumWidth(static_cast<int>(std::min<std::size_t>(stations_.size() * narrowestColumn, 1 << 22)));
        QStringList kinds;
        for (const Station& station : stations_)
            kinds << (station.arrival            ? nameIn(moveKindNames, *station.arrival).data()
                      : station.leaptOver        ? tr("over")
                      : station.obstacle.empty() ? tr("start")
                                                 : tr("blocked"));
        setAccessibleDescription(kinds.join(' '));
    }

    SectionPainter section() const {
        return {workspace_.level(), stations_, workspace_.agent().mobility.height, size()};
    }

    void hover(int station) {
        if (std::exchange(hovered_, station) != station) emit workspace_.repaintWanted();
        update();
    }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void leaveEvent(QEvent* /*event*/) override { hover(-1); }

    void mouseMoveEvent(QMouseEvent* event) override {
        hover(section().stationAt(event->position().x()));
        if (hovered_ < 0) return;
        const Station& station = stations_[hovered_];
        const std::string what = station.arrival     ? std::string(nameIn(moveKindNames, *station.arrival))
                                 : station.leaptOver ? tr("leapt over").toStdString()
                                                     : station.obstacle;
        const QString place = tr("(%1, %2) at height %3").arg(station.spot.x).arg(station.spot.y).arg(station.spot.z);
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainToolTip(what.empty() ? place : place + ": " + QString::fromStdString(what)), this);
    }

    void mousePressEvent(QMouseEvent* event) override {
        const int station = section().stationAt(event->position().x());
        if (station < 0) return;
        const Spot spot = stations_[station].spot;
        emit workspace_.revealWanted(spot);
        inspection_.pickColumn(placeOf(spot));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        if (stations_.empty()) {
            painter.setPen(palette().placeholderText().color());
            painter.drawText(rect(), Qt::AlignCenter,
                             tr("Select a route, or press I and drag a line across the level."));
            return;
        }
        if (hovered_ >= 0) painter.fillRect(section().boxOf(hovered_), withAlpha(palette().highlight().color(), 60));
        section().paint(painter, visibleRegion().boundingRect(), palette().text().color());
    }

    Workspace& workspace_;
    Inspection& inspection_;
    std::vector<Station> stations_;
    int hovered_ = -1;
};

} // namespace

QWidget* makeSectionPanel(Workspace& workspace) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(new SectionPicture(workspace));
    scroller->setWidgetResizable(true);
    scroller->setMinimumHeight(150);
    return scroller;
}

} // namespace cairn
