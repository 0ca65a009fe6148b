#include "engine/requests/RequestManager.h"

#include "engine/bake/Bake.h"
#include "engine/requests/RequestQueue.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <atomic>

namespace cairn::test {

class RequestManagerTest : public QObject {
    Q_OBJECT

    Request walkTo(OwnerId owner, int x) const { return {owner, graph_, PathQuery{{0, 0}, {x, 0}, Heuristic::None}}; }

    NavGraphPtr graph_ = bake(flatLevel(100, 100), Agent{"agent"});

private slots:
    void theNewestRequestOfAnOwnerWins() {
        RequestManager manager({.threads = 2});
        for (int x = 99; x > 0; --x) {
            manager.submit(walkTo(7, x));
            if (x == 50) manager.waitUntilIdle();
        }
        manager.waitUntilIdle();
        const std::vector<Reply> replies = manager.drain();
        QCOMPARE(replies.size(), 99U);
        for (const Reply& reply : replies) {
            QCOMPARE(reply.outcome, reply.ticket.id == 99 ? Outcome::Done : Outcome::Superseded);
            QCOMPARE(reply.path ? reply.path->path.cost : 0, reply.ticket.id == 99 ? sideLength : 0);
            QCOMPARE(reply.revision, graph_->revision());
        }
    }

    void aCancelledTicketGivesNoResultEvenIfItWasReady() {
        RequestManager manager;
        const Ticket ticket = manager.submit(walkTo(1, 5)).value_or(Ticket{});
        manager.waitUntilIdle();
        QVERIFY(manager.cancel(ticket));
        QVERIFY(!manager.cancel(ticket));
        const std::vector<Reply> replies = manager.drain();
        QCOMPARE(replies.size(), 1U);
        QVERIFY(replies[0].outcome == Outcome::Cancelled && !replies[0].path);
    }

    void askingOftenNeitherGainsNorLosesATurn() {
        RequestQueue queue;
        std::uint64_t id = 0;
        for (const OwnerId owner : {1, 2, 3, 2, 1, 1})
            queue.push({{++id, owner}, walkTo(owner, 1), {}});
        QCOMPARE(queue.pop().ticket.id, 6U);
        queue.push({{++id, 1}, walkTo(1, 1), {}});
        queue.push({{++id, 4}, {4, graph_, PathQuery{}, 1}, {}});
        for (const OwnerId owner : {4, 2, 3, 1})
            QCOMPARE(queue.pop().ticket.owner, owner);
        QVERIFY(queue.empty());
    }

    // `hardware_concurrency` may give 0.
    void worksWhenAskedForNoThreads() {
        std::atomic<int> calls = 0;
        RequestManager manager({.threads = 0, .onReplies = [&] { ++calls; }});
        manager.submit({1, graph_, RouteQuery{{{{0, 0}, {4, 0}}}}});
        QTRY_COMPARE(calls.load(), 1);
        QCOMPARE(manager.drain().at(0).route->path.cost, 4 * sideLength);
    }

    void everyTicketEndsOnce_data() { addSeeds(8); }
    void everyTicketEndsOnce() {
        QFETCH(int, seed);
        Random random(seed);
        RequestManager manager({.threads = 1U + seed % 4});
        std::vector<Ticket> tickets;
        std::map<std::uint64_t, int> open; // the goal of each ticket
        std::map<OwnerId, std::uint64_t> wanted;
        const auto drain = [&] {
            for (const Reply& reply : manager.drain()) {
                const auto entry = open.extract(reply.ticket.id);
                QVERIFY(!entry.empty());
                const bool answered = reply.outcome == Outcome::Done;
                QCOMPARE(reply.path ? reply.path->path.cost : -1, answered ? entry.mapped() * sideLength : -1);
                if (reply.outcome != Outcome::ShutDown)
                    QCOMPARE(answered, wanted[reply.ticket.owner] == reply.ticket.id);
            }
        };
        for (int step = 0; step < 600; ++step) {
            const int x = random.between(0, 99);
            tickets.push_back(manager.submit(walkTo(random.between(0, 9), x)).value_or(Ticket{}));
            open[tickets.back().id] = x;
            wanted[tickets.back().owner] = tickets.back().id;
            const Ticket recent = tickets[std::max(0, step - random.between(0, 8))];
            if (random.chance(20) && manager.cancel(recent)) wanted.erase(recent.owner);
            if (random.chance(4)) manager.waitUntilIdle();
            if (random.chance(15)) drain();
        }
        manager.shutDown();
        drain();
        QVERIFY(open.empty());
        QVERIFY(!manager.submit(walkTo(1, 1)));
    }
};

CAIRN_TEST(RequestManagerTest);

} // namespace cairn::test

#include "RequestManagerTest.moc"
