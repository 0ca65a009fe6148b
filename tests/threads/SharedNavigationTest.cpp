#include "tests/engine/oracles/Exports.h"
#include "tests/support/NavBytes.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"
#include "tests/threads/ThreadTest.h"

#include <cairn/PathRequests.h>

#include <atomic>
#include <thread>

namespace cairn::test {

class SharedNavigationTest : public ThreadTest {
    Q_OBJECT

private slots:
    void threadsShareANavigatorAndAManager() {
        constexpr int threadCount = 4, each = 300;
        // Large enough that the threads build its search tables between them.
        const Level level = randomLevel(1, 48, 30);
        const Navigator navigator = navigationFrom(bytesOf(exportOf(level))).navigator();
        PathRequests requests({.threads = 2});
        std::vector<double> direct(threadCount * each, -1), requested(threadCount * each, -2);
        const auto collect = [&] {
            for (const Answer& answer : requests.drain())
                requested[answer.ticket.owner] = answer.path ? answer.path->cost : -3;
        };
        const auto ask = [&](int thread) {
            Random random(thread);
            for (int owner = thread * each; owner < (thread + 1) * each; ++owner) {
                const Place from = randomPlace(random, level.grid), to = randomPlace(random, level.grid);
                requests.findPath(owner, navigator, from, to);
                direct[owner] = navigator.findPath(from, to).cost;
                collect();
            }
        };
        std::vector<std::thread> threads;
        threads.reserve(threadCount);
        for (int thread = 0; thread < threadCount; ++thread)
            threads.emplace_back(ask, thread);
        for (std::thread& thread : threads)
            thread.join();
        requests.waitUntilIdle();
        collect();
        QVERIFY(std::ranges::max(direct) > 0);
        QCOMPARE(requested, direct);
    }
};

CAIRN_TEST(SharedNavigationTest);

} // namespace cairn::test

#include "SharedNavigationTest.moc"
