#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/requests/RequestManager.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"
#include "tests/threads/ThreadTest.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace cairn::test {
namespace {

constexpr int stressRequests = 100'000;

struct Asked {
    Ticket ticket;
    NavGraphPtr graph;
    PathQuery query;
    bool cancelled = false;
};

/// One thread of a game: it edits its level, asks, cancels and drains until the manager is shut down.
struct Caller {
    void run(RequestManager& manager, int seed, std::atomic<int>& accepted, const std::atomic<bool>& stop) {
        Random random(seed);
        Level level = randomLevel(seed, 10, 10);
        NavGraphPtr graph = bake(level, level.agents.front());
        for (int step = 1; !stop; ++step) {
            if (step % 1000 == 0) {
                const Level before = level;
                level.columns.set(randomPlace(random, level.grid).cell(), randomColumn(random, level));
                graph = rebake(level, level.agents.front(), before, graph);
            }
            const PathQuery query{{random.between(3, 5), 4}, {random.between(0, 9), random.between(0, 9)}};
            const OwnerId owner = seed * 1000 + random.between(0, 199);
            if (const auto ticket = manager.submit({owner, graph, query, random.between(0, 2)})) {
                asked.push_back({*ticket, graph, query});
                ++accepted;
            } else {
                manager.workFor(std::chrono::microseconds(200));
                std::this_thread::yield();
            }
            if (random.chance(10) && !asked.empty()) {
                Asked& recent = asked[std::max<int>(0, std::ssize(asked) - random.between(1, 100))];
                recent.cancelled |= manager.cancel(recent.ticket);
            }
            if (random.chance(3)) std::ranges::move(manager.drain(), std::back_inserter(replies));
        }
    }

    std::vector<Asked> asked;
    std::vector<Reply> replies; ///< to any caller's tickets
};

} // namespace

class RequestStressTest : public ThreadTest {
    Q_OBJECT

private slots:
    void everyTicketEndsExactlyOnce_data() {
        QTest::addColumn<unsigned>("threads");
        QTest::newRow("three workers") << 3U;
        QTest::newRow("no threads") << 0U;
    }
    void everyTicketEndsExactlyOnce() {
        QFETCH(unsigned, threads);
        // Long searches, so that the shutdown finds work running.
        const NavGraphPtr wide = bake(flatLevel(200, 200), Agent{"wide"});
        const PathQuery flood{{0, 0}, {199, 199}, Heuristic::None};

        RequestManager manager({.threads = threads, .queueLimit = 64, .cacheBytes = 64 << 10});
        std::atomic<int> accepted = 0;
        std::atomic<bool> stop = false;
        std::array<Caller, 3> callers;
        std::thread first([&] { callers[0].run(manager, 1, accepted, stop); });
        std::thread second([&] { callers[1].run(manager, 2, accepted, stop); });
        bool balanced = true;
        while (accepted < stressRequests) {
            const RequestStatistics now = manager.statistics();
            balanced &= now.submitted == now.queued + now.running + now.answered + now.superseded + now.cancelled;
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        for (OwnerId owner = 0; owner < 32;) {
            PathQuery query = flood;
            query.from.x = static_cast<int>(owner);
            if (const auto ticket = manager.submit({owner, wide, query, -1})) {
                callers[2].asked.push_back({*ticket, wide, query});
                ++owner;
            }
        }
        manager.shutDown();
        stop = true;
        first.join();
        second.join();
        callers[2].replies = manager.drain();

        const RequestStatistics totals = manager.statistics();
        QVERIFY(balanced);
        QCOMPARE(totals.longestQueue, 64U);
        QVERIFY(totals.cacheHits > 0 && totals.refused > 0 && totals.cacheBytes <= 64 << 10);
        std::vector<const Asked*> open(totals.submitted + 1);
        for (const Caller& caller : callers)
            for (const Asked& asked : caller.asked)
                open.at(asked.ticket.id) = &asked;
        std::map<Outcome, std::size_t> outcomes;
        AStar scratch;
        for (const Caller& caller : callers) {
            for (const Reply& reply : caller.replies) {
                const Asked* asked = std::exchange(open.at(reply.ticket.id), nullptr);
                QVERIFY2(asked, "a ticket ended twice");
                ++outcomes[reply.outcome];
                QCOMPARE(reply.revision, asked->graph->revision());
                QCOMPARE(reply.outcome == Outcome::Cancelled, asked->cancelled);
                QCOMPARE(reply.outcome == Outcome::Done, reply.path != nullptr);
                if (reply.path) QVERIFY(reply.path->path == findPath(*asked->graph, asked->query, scratch).path);
            }
        }
        QVERIFY2(std::ranges::count(open, nullptr) == std::ssize(open), "a ticket never ended");
        for (const Outcome outcome : {Outcome::Done, Outcome::Superseded, Outcome::Cancelled, Outcome::ShutDown})
            QVERIFY(outcomes[outcome] > 0);
    }
};

CAIRN_TEST(RequestStressTest);

} // namespace cairn::test

#include "RequestStressTest.moc"
