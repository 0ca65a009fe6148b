#include "editor/features/play/PlayController.h"
#include "editor/shell/MainWindow.h"
#include "tests/bench/GeneratedLevel.h"

#include <QApplication>
#include <QKeyEvent>
#include <QThread>

#include <benchmark/benchmark.h>

namespace cairn::bench {
namespace {

struct FrameTimes {
    double median = 0;  ///< ms to pan and repaint
    double longest = 0; ///< ms that the window was busy in one go, with anything
};

void runUntil(const std::function<bool()>& done) {
    while (!done()) {
        QCoreApplication::processEvents();
        QThread::msleep(5);
    }
}

/// Pans to and fro at about 60 frames a second.
FrameTimes panUntil(
    TopView& canvas, const std::function<bool()>& done = [] { return true; }) {
    std::vector<double> frames;
    double longest = 0;
    while (frames.size() < 120 || !done()) {
        QElapsedTimer timer;
        timer.start();
        const auto elapsedMs = [&] { return static_cast<double>(timer.nsecsElapsed()) / 1e6; };
        QKeyEvent key(QEvent::KeyPress, frames.size() % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, {});
        QCoreApplication::sendEvent(&canvas, &key);
        canvas.repaint();
        frames.push_back(elapsedMs());
        QCoreApplication::processEvents();
        longest = std::max(longest, elapsedMs());
        QThread::msleep(15);
    }
    std::ranges::sort(frames);
    return {frames[frames.size() / 2], longest};
}

/// The phases follow each other and do not take turns, since a running crowd would slow the frames without one.
void playFrameOverPanFrame(benchmark::State& state) {
    MainWindow window;
    window.resize(1366, 740);
    window.show();
    Workspace& workspace = window.workspace();
    TopView& canvas = window.canvas();
    PlayController& play = PlayController::of(workspace);
    workspace.open(std::make_unique<Document>(generatedLevel(Landscape::Terrain, 512)));
    runUntil([&] { return workspace.analysis().settled(); });
    canvas.zoom(static_cast<double>(state.range(0)));
    panUntil(canvas, [&] { return canvas.settled(); });
    for ([[maybe_unused]] auto round : state) {
        const FrameTimes alone = panUntil(canvas);
        play.setPurpose(Purpose::Wander);
        play.spawn(static_cast<int>(mostActors));
        runUntil([&] { return play.frame().counts.seconds > 4; });
        const std::uint64_t steps = play.frame().counts.steps;
        QElapsedTimer sinceSteps;
        sinceSteps.start();
        runUntil([&] { return sinceSteps.hasExpired(4000); });
        state.counters["steps_a_second"] =
            static_cast<double>(play.frame().counts.steps - steps) * 1000 / static_cast<double>(sinceSteps.elapsed());
        const FrameTimes playing = panUntil(canvas);

        workspace.document().edit("Edit", [](Level& level) { level.agents[0].mobility.jumpCost += 1; });
        const FrameTimes replanning = panUntil(canvas);
        play.stop();

        state.counters["pan_ms"] = alone.median;
        state.counters["play_ms"] = playing.median;
        state.counters["ratio"] = playing.median / alone.median;
        state.counters["replan_ms"] = replanning.median;
        state.counters["pan_longest_ms"] = alone.longest;
        state.counters["replan_longest_ms"] = replanning.longest;
    }
}

BENCHMARK(playFrameOverPanFrame)->ArgName("zoom")->Arg(1)->Arg(8)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace cairn::bench
