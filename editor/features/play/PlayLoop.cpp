#include "editor/features/play/PlayLoop.h"

#include "editor/features/play/CrowdPainter.h"
#include "editor/framework/document/BackgroundWork.h"

#include <QThread>

namespace cairn {
namespace {

constexpr std::chrono::microseconds frameTime{16'667};
constexpr double stepSeconds = 0.1;
constexpr int heatLifeMs = 400;

/// The device pixels of the view that the map covers, with room for bodies at its rim.
QRect coveredPixels(const FrozenView& view) {
    const auto [first, last] = view.grid().boxOf(view.grid().bounds());
    const auto [lowest, highest] = view.level().columns.heightRange();
    QPolygonF corners;
    for (const double z : std::array<double, 2>{lowest * 1.0, highest * 1.0})
        for (const Point corner : {first, last, Point{first.x, last.y}, Point{last.x, first.y}})
            corners << view.toScreen(corner, z);
    const double margin = 12 + view.scale();
    const QRectF box = corners.boundingRect().adjusted(-margin, -margin, margin, margin) & view.viewport();
    return QRectF(box.topLeft() * view.pixelRatio(), box.size() * view.pixelRatio()).toAlignedRect();
}

QImage clearPicture(QSize size, double pixelRatio) {
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    return picture;
}

} // namespace

PlayLoop::PlayLoop(PlayInput input, const PlaySettings& settings, std::function<void()> onFrame)
    : onFrame_(std::move(onFrame)), orders_{settings}, thread_(&PlayLoop::run, this, std::move(input)) {}

PlayLoop::~PlayLoop() {
    order([](Orders& orders) { orders.quit = true; });
    thread_.join();
}

void PlayLoop::order(const std::function<void(Orders&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(orders_);
    orders_.fresh = true;
    wake_.notify_one();
}

void PlayLoop::post(Command command) {
    order([&](Orders& orders) { orders.commands.push_back(std::move(command)); });
}

void PlayLoop::setLevel(PlayInput input) {
    order([&](Orders& orders) { orders.level = std::move(input); });
}

void PlayLoop::setSettings(const PlaySettings& settings) {
    order([&](Orders& orders) { orders.settings = settings; });
}

void PlayLoop::setViews(const PerPane<FrozenViewPtr>& views) {
    order([&](Orders& orders) { orders.views = views; });
}

void PlayLoop::step() {
    order([](Orders& orders) { ++orders.steps; });
}

std::optional<PlayFrame> PlayLoop::takeFrame() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(frame_, std::nullopt);
}

void PlayLoop::run(const PlayInput& input) {
    try {
        play(input);
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        frame_.emplace().failure = currentFailure();
        onFrame_();
    }
}

void PlayLoop::play(const PlayInput& input) {
    using Clock = std::chrono::steady_clock;
    // One core is left for the window and one for this loop.
    Playtest playtest(input, 1, static_cast<unsigned>(std::clamp(QThread::idealThreadCount() - 2, 0, 4)));
    Clock::time_point last = Clock::now(), nextStep = last, nextPicture = last;
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return orders_.fresh || !orders_.settings.paused; });
        if (orders_.quit) return;
        const Orders orders =
            std::exchange(orders_, {.settings = orders_.settings, .views = orders_.views, .fresh = false});
        lock.unlock();

        if (orders.level) playtest.setLevel(*orders.level);
        for (const Command& command : orders.commands)
            command(playtest);
        const Clock::time_point now = Clock::now();
        const double elapsed = std::chrono::duration<double>(now - std::exchange(last, now)).count();
        for (int step = 0; step < orders.steps; ++step)
            playtest.advance(stepSeconds);
        if (!orders.settings.paused) playtest.advance(std::min(elapsed, stepSeconds) * orders.settings.speed);
        std::optional<PlayFrame> frame;
        if (const Clock::time_point start = Clock::now(); orders.settings.paused || start >= nextPicture) {
            frame = {{}, playtest.counts()};
            for (std::size_t pane = 0; pane < paneCount; ++pane) {
                frame->pictures[pane].view = orders.views[pane];
                if (orders.views[pane]) draw(playtest, orders, frame->pictures[pane]);
            }
            // A large crowd is drawn less often than it steps.
            nextPicture = start + 4 * (Clock::now() - start);
        }

        lock.lock();
        if (frame && !std::exchange(frame_, std::move(frame))) onFrame_();
        nextStep = std::max(nextStep + frameTime, now - 3 * frameTime);
        wake_.wait_until(lock, nextStep, [this] { return orders_.quit; });
    }
}

void PlayLoop::draw(const Playtest& playtest, const Orders& orders, CrowdPicture& frame) {
    const FrozenView& view = *frame.view;
    HeatPicture& heat = heat_[view.pane()];
    const QRect pixels = coveredPixels(view);
    if (pixels.isEmpty()) return;
    frame.corner = QPointF(pixels.topLeft()) / view.pixelRatio();
    if (orders.settings.heat && (!heat.view || !heat.view->sameCamera(view) || heat.image.size() != pixels.size() ||
                                 orders.settings.paused || heat.age.hasExpired(heatLifeMs))) {
        heat.image = clearPicture(pixels.size(), view.pixelRatio());
        QPainter painter(&heat.image);
        painter.translate(-frame.corner);
        paintTraffic(painter, view, playtest.traffic());
        heat.view = frame.view;
        heat.age.start();
    }
    frame.picture = orders.settings.heat ? heat.image : clearPicture(pixels.size(), view.pixelRatio());
    QPainter painter(&frame.picture);
    painter.translate(-frame.corner);
    // Thousands of bodies would bury the heat map.
    if (orders.settings.heat && playtest.actors().size() > 1000 && view.scale() < 6) painter.setOpacity(0.2);
    paintQueues(painter, view, playtest.queues());
    if (orders.settings.paths) paintActorPaths(painter, view, playtest);
    paintActors(painter, view, playtest);
    if (const std::vector<Place>& goals = playtest.level().goals; goals.size() == 1)
        paintTarget(painter, BodyProjection(view), view.level().spotOf(goals.front()));
}

} // namespace cairn
