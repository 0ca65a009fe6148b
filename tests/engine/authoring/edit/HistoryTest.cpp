#include "engine/authoring/edit/History.h"

#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static LevelPtr raised(const LevelPtr& from, int height) {
        Level level = *from;
        level.columns.set({1, 1}, {groundSpan(height)});
        return shared(level);
    }

private slots:
    void aNewStepForgetsWhatCouldBeRedone() {
        const LevelPtr first = shared(flatLevel(4, 4));
        History history(first);
        QVERIFY(!history.canUndo());
        history.push(raised(first, 1), "one");
        history.goTo(0);
        QVERIFY(history.current() == first && history.canRedo());
        history.push(raised(first, 2), "two");
        QVERIFY(!history.canRedo());
        QCOMPARE(history.steps().size(), 2U);
        QCOMPARE(history.steps().back().label, "two");
    }

    void aStepCostsOnlyWhatItChanged() {
        History history(shared(flatLevel(512, 512)));
        history.push(raised(history.current(), 1), "raise");
        const std::size_t chunk = history.current()->columns.chunks()[0]->bytes();
        QVERIFY(history.steps().back().bytes >= chunk);
        QVERIFY(history.steps().back().bytes < 2 * chunk);
    }

    void staysWithinItsBytes() {
        const std::size_t limit = 200'000;
        History history(shared(flatLevel(64, 64)), limit);
        for (int height = 1; height <= 100; ++height) {
            history.push(raised(history.current(), height), "raise");
            QVERIFY(history.bytes() <= limit);
            QCOMPARE(history.current()->columns.at({1, 1})[0].top, height);
        }
        QVERIFY(history.steps().size() > 5 && history.steps().size() < 20);
    }

    void theLatestStepCanAlwaysBeUndone() {
        History history(shared(flatLevel(4, 4)), 1);
        history.push(raised(history.current(), 1), "one");
        history.push(raised(history.current(), 2), "two");
        QCOMPARE(history.position(), 1U);
        history.goTo(0);
        QCOMPARE(history.current()->columns.at({1, 1})[0].top, 1);
    }
};

CAIRN_TEST(HistoryTest);

} // namespace cairn::test

#include "HistoryTest.moc"
