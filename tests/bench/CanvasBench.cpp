#include "editor/shell/MainWindow.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "tests/bench/GeneratedLevel.h"
#include "tests/bench/Ratio.h"

#include <QApplication>
#include <QKeyEvent>

#include <fstream>

namespace cairn::bench {
namespace {

/// An editor window on a painted hex level, at a chosen number of pixels to a cell.
class OpenEditor {
public:
    OpenEditor(int side, double scale) {
        window_.resize(1366, 740);
        window_.show();
        window_.workspace().open(std::make_unique<Document>(generatedLevel(Landscape::HexTerrain, side)));
        QCoreApplication::processEvents();
        window_.canvas().zoom(scale / window_.canvas().projection()->scale());
        settle();
    }

    /// From the edit until it is baked and on screen.
    void stamp() {
        const Grid& grid = window_.workspace().level().grid;
        const Cell cell{grid.width / 2 + dabs_ % 7, grid.height / 2 + dabs_ % 5};
        const int steps = ++dabs_ / 35 % 2 == 0 ? 1 : -1;
        window_.workspace().document().edit(
            "Stamp", [&](Level& level) { level.columns.edit(brushCells(level.grid, cell, 5), raiseBy(steps, {})); });
        settle();
        window_.canvas().repaint();
    }

    /// One frame of a pan that goes 1500 pixels each way, so that tiles keep leaving the cache.
    void pan() {
        QKeyEvent key(QEvent::KeyPress, (++frames_ + 12) / 24 % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, {});
        QCoreApplication::sendEvent(&window_.canvas(), &key);
        window_.canvas().repaint();
    }

    void settle() {
        QCoreApplication::processEvents();
        while (!window_.workspace().analysis().settled() || !window_.canvas().settled())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

private:
    MainWindow window_;
    int dabs_ = 0;
    int frames_ = 0;
};

/// The argument is in eighths of a pixel to a cell.
double scaleOf(const benchmark::State& state) {
    return static_cast<double>(state.range(0)) / 8;
}

void stampOnLargeOverSmall(benchmark::State& state) {
    OpenEditor large(2048, scaleOf(state)), small(256, scaleOf(state));
    reportRatio(state, {"on2048", [&] { large.stamp(); }}, {"on256", [&] { small.stamp(); }});
}

void panOnLargeOverSmall(benchmark::State& state) {
    OpenEditor large(2048, scaleOf(state)), small(256, scaleOf(state));
    std::array<std::vector<double>, 2> times;
    for ([[maybe_unused]] auto round : state) {
        for (const std::size_t which : {0, 1}) {
            OpenEditor& editor = which == 0 ? large : small;
            QElapsedTimer timer;
            timer.start();
            editor.pan();
            times[which].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            QCoreApplication::processEvents();
        }
    }
    for (std::vector<double>& frames : times)
        std::ranges::sort(frames);
    state.counters["on2048_ms"] = times[0][times[0].size() / 2];
    state.counters["on256_ms"] = times[1][times[1].size() / 2];
    state.counters["ratio"] = times[0][times[0].size() / 2] / times[1][times[1].size() / 2];
}

#ifdef __linux__
/// The kernel's high-water mark for this process, which is why it is best run alone.
void peakMemoryOn2048(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        OpenEditor editor(2048, 0.3);
        for (int stamp = 0; stamp < 100; ++stamp)
            editor.stamp();
    }
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    state.counters["peak_MiB"] = kibibytes / 1024;
}
BENCHMARK(peakMemoryOn2048)->Iterations(1)->Unit(benchmark::kSecond);
#endif

BENCHMARK(stampOnLargeOverSmall)->ArgName("eighths")->Arg(2)->Arg(192)->Iterations(600)->Unit(benchmark::kMillisecond);
BENCHMARK(panOnLargeOverSmall)
    ->ArgName("eighths")
    ->Arg(2)
    ->Arg(8)
    ->Arg(48)
    ->Arg(384)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cairn::bench
