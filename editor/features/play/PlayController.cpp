#include "editor/features/play/PlayController.h"

#include "editor/features/play/CrowdPainter.h"
#include "engine/runtime/support/Text.h"

#include <QBitmap>

namespace cairn {

PlayController& PlayController::of(Workspace& workspace) {
    auto* found = workspace.findChild<PlayController*>();
    return found ? *found : *new PlayController(workspace);
}

PlayController::PlayController(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        target_.reset();
        targetChosen_ = false;
        stop();
    });
    connect(&workspace, &Workspace::analysisChanged, this, &PlayController::followLevel);
    connect(&workspace, &Workspace::choicesChanged, this, &PlayController::followLevel);
    workspace.addDecoration([this](QPainter& painter, const Projection& view) { paint(painter, view); });
}

PlayController::~PlayController() = default;

void PlayController::start() {
    if (!playing_) spawn(count_);
}

void PlayController::stop() {
    playing_ = settings_.paused = false;
    loop_.reset();
    untilBaked_.clear();
    input_ = {};
    views_ = {};
    frame_ = {};
    emit changed();
    emit workspace_.repaintWanted();
}

void PlayController::step() {
    start();
    adjust([](PlaySettings& settings) { settings.paused = true; });
    if (loop_) loop_->step();
}

void PlayController::spawn(int number, const std::optional<Place>& around) {
    if (!std::exchange(playing_, true)) {
        followLevel();
        if (!playing_) return;
        emit changed();
        emit started();
    }
    const std::string agent = around ? workspace_.agent().name : type_;
    post([this, number, around, agent, purpose = purpose_](Playtest& playtest) {
        const std::size_t added = playtest.spawn(static_cast<std::size_t>(number), purpose, around, agent);
        if (std::cmp_equal(added, number)) return;
        const QString text = playtest.actors().size() == mostActors
                                 ? tr("The crowd is full at %L1 agents.").arg(mostActors)
                             : added > 0 ? tr("There was room for only %L1 of the agents.").arg(added)
                                         : tr("The agent has no free ground to stand on there.");
        gui_.post([this, text] { emit workspace_.messageWanted(text); });
    });
}

void PlayController::setTarget(const Place& place) {
    target_ = place;
    targetChosen_ = true;
    followLevel();
    emit workspace_.repaintWanted();
}

Place PlayController::target() const {
    const Level& level = workspace_.level();
    for (const Marker& marker : level.markers)
        if (!targetChosen_ && marker.kind == "goal" && level.grid.contains(marker.place.cell())) return marker.place;
    if (target_ && level.grid.contains(target_->cell())) return *target_;
    for (const Marker& marker : level.markers)
        if (marker.kind != "spawn" && level.grid.contains(marker.place.cell())) return marker.place;
    // The median height near the middle is the floor, and not the top of a wall that happens to stand there.
    const Cell middle{level.grid.width / 2, level.grid.height / 2};
    std::vector<Spot> spots;
    if (const NavGraphPtr graph = workspace_.analysis().graph(workspace_.agent().name))
        CellRect::of(middle).grown(4).forEach([&](Cell cell) {
            if (const NodeId node = graph->nodeAt({cell.x, cell.y}); node != noNode) spots.push_back(graph->spot(node));
        });
    std::ranges::stable_sort(spots, {}, &Spot::z);
    return spots.empty() ? Place{middle.x, middle.y} : placeOf(spots[spots.size() / 2]);
}

void PlayController::clearTraffic() {
    if (playing_) post(&Playtest::clearTraffic);
}

void PlayController::adjust(const std::function<void(PlaySettings&)>& change) {
    const PlaySettings before = settings_;
    change(settings_);
    if (settings_ == before) return;
    if (loop_) loop_->setSettings(settings_);
    legend_ = {};
    emit changed();
}

void PlayController::post(PlayLoop::Command command) {
    if (loop_)
        loop_->post(std::move(command));
    else
        untilBaked_.push_back(std::move(command));
}

void PlayController::followLevel() {
    if (!playing_) return;
    const Level& level = workspace_.level();
    const Analysis& analysis = workspace_.analysis();
    // All from one bake, so that they share a grid.
    const std::vector<NavGraphPtr>& graphs = analysis.baked().graphs;
    if (graphs.empty() || !analysis.graph(workspace_.agent().name)) {
        if (const QString& failure = analysis.bakeFailure(); !failure.isEmpty()) giveUp(failure);
        return;
    }
    target_ = target(); // so that painting near it does not move it
    const bool seeksMarkers = !targetChosen_ && std::ranges::count(level.markers, "goal", &Marker::kind) > 0;
    PlayInput input{analysis.baked(), seeksMarkers ? std::nullopt : target_, workspace_.choices().view.closed};
    QStringList types;
    for (const NavGraphPtr& graph : graphs)
        types << QString::fromStdString(printable(graph->agent()));
    if (std::exchange(typesInPlay_, types) != types) legend_ = {};
    if (loop_) {
        if (std::tie(input.baked.level, input.target, input.closed) !=
            std::tie(input_.baked.level, input_.target, input_.closed))
            loop_->setLevel(input_ = input);
        return;
    }
    input_ = input;
    loop_ = std::make_unique<PlayLoop>(std::move(input), settings_, [this] { gui_.post([this] { showFrame(); }); });
    for (PlayLoop::Command& command : std::exchange(untilBaked_, {}))
        loop_->post(std::move(command));
}

void PlayController::giveUp(const QString& cause) {
    stop();
    emit workspace_.messageWanted(tr("Play has stopped. %1").arg(cause));
}

void PlayController::showFrame() {
    std::optional<PlayFrame> frame = loop_ ? loop_->takeFrame() : std::nullopt;
    if (!frame) return;
    if (frame->failure) {
        giveUp(*frame->failure);
        return;
    }
    frame_ = std::move(*frame);
    // A view that has stopped painting is hidden, and is not drawn for until it paints again.
    constexpr int patience = 20;
    for (std::size_t pane = 0; pane < paneCount; ++pane) {
        if (!views_[pane] || ++framesUnseen_[pane] < patience) continue;
        views_[pane].reset();
        loop_->setViews(views_);
    }
    emit workspace_.repaintWanted();
}

void PlayController::paint(QPainter& painter, const Projection& view) {
    if (!loop_) return;
    auto now = std::make_shared<const FrozenView>(view, painter.device()->devicePixelRatioF());
    const std::size_t pane = now->pane();
    framesUnseen_[pane] = 0;
    if (FrozenViewPtr& known = views_[pane]; !known || !known->sameCamera(*now) || !known->sameScene(*now)) {
        known = now;
        loop_->setViews(views_);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const CrowdPicture& crowd = frame_.pictures[pane]; crowd.view) {
        // The picture may be from before the camera moved. A pan must stay a plain copy, which is much faster.
        const QTransform moved = crowd.view->onto(*now);
        if (moved.type() <= QTransform::TxTranslate) {
            painter.drawImage(moved.map(crowd.corner), crowd.picture);
        } else {
            painter.save();
            painter.setTransform(moved, true);
            painter.drawImage(crowd.corner, crowd.picture);
            painter.restore();
        }
    }
    paintLegend(painter, view.viewport());
}

void PlayController::paintLegend(QPainter& painter, const QRectF& viewport) {
    // Kept as a picture, because laying out its text would cost more than the crowd does.
    const QString ink = legendColors().ink.name();
    if (const double ratio = painter.device()->devicePixelRatioF();
        legend_.isNull() || legend_.text("ink") != ink || legend_.devicePixelRatio() != ratio) {
        const int side = 32 * painter.fontMetrics().height();
        QImage sheet(QSize(side, side) * ratio, QImage::Format_ARGB32_Premultiplied);
        sheet.setDevicePixelRatio(ratio);
        sheet.fill(Qt::transparent);
        std::vector<Legend> legends{actorLegend(typesInPlay_)};
        if (settings_.heat) legends.push_back(trafficLegend());
        QPainter onSheet(&sheet);
        onSheet.setFont(painter.font());
        paintLegends(onSheet, legends, {1.0, side - 1.0});
        onSheet.end();
        legend_ = sheet.copy(QRegion(QBitmap::fromImage(sheet.createAlphaMask())).boundingRect());
        legend_.setText("ink", ink);
    }
    painter.drawImage(viewport.topLeft() + QPointF(10, 10), legend_);
}

} // namespace cairn
