#include "tests/support/Levels.h"
#include "tests/support/NavBytes.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QScopeGuard>
#include <QTest>

#include <cairn/LevelBuilder.h>
#include <cairn/PathRequests.h>

#include <thread>

namespace cairn::test {

class NoThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void aGameThatAsksForNoThreadGetsNone() {
#ifdef __GLIBC__
        // No thread can have such a stack, so starting one throws, however briefly it would have lived.
        pthread_attr_t usual, impossible;
        pthread_getattr_default_np(&usual);
        pthread_attr_init(&impossible);
        pthread_attr_setstacksize(&impossible, std::numeric_limits<std::size_t>::max() / 4);
        pthread_setattr_default_np(&impossible);
        const auto restore = qScopeGuard([&] {
            pthread_setattr_default_np(&usual);
            pthread_attr_destroy(&usual);
            pthread_attr_destroy(&impossible);
        });
        QVERIFY_THROWS_EXCEPTION(std::system_error, std::thread([]{}).join());

        const Scratch folder;
        LevelBuilder level = LevelBuilder::open(sourceFile("resources/samples/depot-raid.cairn"));
        level.bake();
        level.setColumn({1, 1}, {});
        level.problems();
        QVERIFY(level.exportTo(folder / "level.cairnnav", true));
        PathRequests requests({.threads = 0});
        for (const Navigation& navigation : {level.bake(), Navigation::open(folder / "level.cairnnav")}) {
            QVERIFY(askEverything(navigation) > 0);
            // Enough for the engine to find search tables worth building.
            constexpr std::size_t units = 200;
            const std::vector<PlacedMarker>& markers = navigation.markers();
            for (std::size_t unit = 0; unit < units; ++unit)
                requests.findPath(unit, navigation.navigator(), markers[unit % markers.size()].position,
                                  markers[unit / markers.size() % markers.size()].position);
            while (requests.workFor(std::chrono::milliseconds(1))) {
            }
            QCOMPARE(requests.drain().size(), units);
        }
#else
        QSKIP("it needs glibc to forbid threads");
#endif
    }
};

CAIRN_TEST(NoThreadsTest);

} // namespace cairn::test

#include "NoThreadsTest.moc"
