#include "editor/features/play/PlayController.h"
#include "editor/framework/canvas/SolidView.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QLabel>
#include <QTreeView>

namespace {

/// While it is set, large allocations fail on every thread but this one.
std::atomic<std::thread::id> onlyThreadWithMemory;

} // namespace

void* operator new(std::size_t size) {
    const std::thread::id spared = onlyThreadWithMemory;
    const bool refused = size > 2048 && spared != std::thread::id() && spared != std::this_thread::get_id();
    if (void* memory = refused ? nullptr : std::malloc(std::max<std::size_t>(size, 1))) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace cairn::test {

class BackgroundFailureTest : public QObject {
    Q_OBJECT

    static Level levelWithARoute() {
        Level level = flatLevel(60, 60);
        level.routes.emplace_back().name = "across";
        level.routes.back().line.points = {{0, 0}, {59, 59}};
        return level;
    }

    void runOutOfMemory(Designer& designer) {
        connect(&designer.workspace(), &Workspace::messageWanted, this, [this](const QString& text) { told_ << text; });
        onlyThreadWithMemory = std::this_thread::get_id();
    }

    qsizetype timesTold(const QString& what) const { return told_.filter(what).filter("not enough memory").size(); }

    QStringList told_;

private slots:
    void cleanup() {
        onlyThreadWithMemory = std::thread::id();
        told_.clear();
    }

    void whateverAJobOrItsDeliveryThrowsIsReported() {
        BackgroundWork work([this](const QString& cause) { told_ << cause; });
        work.start([](const Progress&) -> BackgroundWork::Delivery { throw 7; });
        QTRY_VERIFY(!work.busy());
        work.start([](const Progress&) { return [] { throw std::runtime_error("late"); }; });
        QTRY_VERIFY(!work.busy());
        QCOMPARE(told_, (QStringList{"The cause is unknown.", "late"}));
    }

    void aFailedBakeEndsTheWaitAndTheNextEditTriesAgain() {
        Designer designer(levelWithARoute());
        const Analysis& analysis = designer.workspace().analysis();
        QTRY_VERIFY(analysis.isReported());
        runOutOfMemory(designer);
        designer.click({20, 20});
        QTRY_VERIFY(timesTold("could not be baked") > 0);
        QTRY_VERIFY(analysis.lagging() && !analysis.bakeFailure().isEmpty() && !analysis.activity());
        QVERIFY(!analysis.verdict("across"));
        const qsizetype times = timesTold("could not be baked");
        designer.showPanel("objects");
        const auto& list = designer.widget<QTreeView>("objects");
        QTRY_COMPARE(list.model()->index(0, 1, list.rootIndex()).data().toString(), "not checked");
        designer.showPanel("problems");
        QVERIFY(std::ranges::any_of(designer.window.findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text().contains("could not be baked"); }));
        QTest::qWait(200);
        QCOMPARE(timesTold("could not be baked"), times);

        cleanup();
        designer.click({30, 20});
        QVERIFY(designer.settle());
        QVERIFY(analysis.verdict("across") && analysis.reportFailure().isEmpty());
    }

    void failedRoutesAndProblemsEndTheirWait() {
        const BakedLevel baked = bakeAll(shared(levelWithARoute()));
        RouteVerdicts routes;
        LiveProblems problems;
        const auto tell = [this](const QString& text) { told_ << text; };
        connect(&routes, &RouteVerdicts::failed, this, tell);
        connect(&problems, &LiveProblems::failed, this, tell);
        onlyThreadWithMemory = std::this_thread::get_id();
        routes.update(baked);
        problems.follow(baked, {nullptr});
        QTRY_COMPARE(told_.size(), 2);
        for (const char* what : {"“across”", "problems"})
            QCOMPARE(timesTold(what), 1);
        QVERIFY(routes.settled() && !problems.work().busy());
        QVERIFY(!routes.failure("across").isEmpty() && !problems.failure().isEmpty());

        cleanup();
        routes.update(baked);
        QTRY_VERIFY(routes.latest("across"));
    }

    void theProbeTheRangeAndPlayStopWithAMessage() {
        Designer designer(levelWithARoute());
        QTRY_VERIFY(designer.workspace().analysis().isReported());
        QVERIFY(designer.settle());
        runOutOfMemory(designer);
        designer.press("Q");
        designer.click({2, 2});
        designer.moveTo({50, 50});
        QTRY_VERIFY(timesTold("path could not be searched for") > 0);
        designer.press("Shift+Q");
        designer.click({30, 30});
        QTRY_VERIFY(timesTold("range could not be found") > 0);
        QVERIFY(!designer.window.tools().current().hint().contains("Searching"));
        designer.press("F5");
        QTRY_COMPARE(timesTold("Play has stopped"), 1);
        QVERIFY(!PlayController::of(designer.workspace()).playing());
    }

    void theViewsSayThatTheyCannotDraw() {
        Designer designer(levelWithARoute());
        QVERIFY(designer.settle());
        runOutOfMemory(designer);
        designer.press("0");
        designer.press("Ctrl+=");
        QTRY_VERIFY(timesTold("3D view could not be drawn") > 0);
        QTRY_VERIFY(timesTold("level could not be drawn") > 0);
        QTRY_VERIFY(designer.window.canvas().settled() && designer.window.views().solid().settled());
    }
};

CAIRN_TEST(BackgroundFailureTest);

} // namespace cairn::test

#include "BackgroundFailureTest.moc"
