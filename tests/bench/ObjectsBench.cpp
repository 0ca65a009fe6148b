#include "editor/features/objects/ObjectChoice.h"
#include "editor/shell/MainWindow.h"
#include "engine/authoring/edit/definitions/ListEdits.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

namespace cairn::bench {
namespace {

/// An editor window with 10,000 markers, all in view, and the Select tool.
class CrowdedEditor {
public:
    CrowdedEditor() {
        Level level = starterLevel({Shape::Square8, 256, 256});
        for (int index = 0; index < 10000; ++index)
            level.markers.push_back({"guard " + std::to_string(index),
                                     "kind " + std::to_string(index % 10),
                                     {20 + index % 100 * 2, 20 + index / 100 * 2, 0}});
        giveIds(level);
        window.resize(1366, 740);
        window.show();
        window.workspace().open(std::make_unique<Document>(std::move(level)));
        window.tools().pick("objects");
        while (!window.workspace().analysis().isReported())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void mouse(QEvent::Type type, Cell cell) {
        const QPointF pixel = window.canvas().projection()->centreOf({cell.x, cell.y, 0});
        QMouseEvent event(type, pixel, pixel, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window.canvas(), &event);
        QCoreApplication::processEvents();
    }

    void selectEvery(std::size_t stride) {
        ObjectKeys keys;
        const std::vector<Marker>& markers = window.workspace().level().markers;
        for (std::size_t index = 0; index < markers.size(); index += stride)
            keys.insert(keyOf(markers[index]));
        ObjectChoice::of(window.workspace()).select(std::move(keys));
        QCoreApplication::processEvents();
    }

    MainWindow window;
};

/// The argument is how many are dragged.
void objectsDragAmong10000(benchmark::State& state) {
    CrowdedEditor editor;
    editor.selectEvery(10000 / state.range(0));
    editor.mouse(QEvent::MouseButtonPress, {20, 20});
    for (int step = 0; [[maybe_unused]] auto round : state)
        editor.mouse(QEvent::MouseMove, {21 + ++step % 8, 20});
}

void objectsSelectAmong10000(benchmark::State& state) {
    CrowdedEditor editor;
    for (int step = 0; [[maybe_unused]] auto round : state)
        editor.selectEvery(2 + ++step % 2);
}

void objectsSearchAmong10000(benchmark::State& state) {
    CrowdedEditor editor;
    auto* query = editor.window.findChild<QLineEdit*>("objects.query");
    for (int step = 0; [[maybe_unused]] auto round : state) {
        query->setText(++step % 2 == 0 ? "guard" : "guard 1");
        QCoreApplication::processEvents();
    }
}

BENCHMARK(objectsDragAmong10000)->Arg(1)->Arg(10000)->Iterations(40)->Unit(benchmark::kMillisecond);
BENCHMARK(objectsSelectAmong10000)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(objectsSearchAmong10000)->Iterations(20)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cairn::bench
