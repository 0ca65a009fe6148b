#include "engine/runtime/requests/RequestManager.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/requests/RequestQueue.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <atomic>
#include <set>

namespace cairn::test {

class RequestManagerTest : public QObject {
    Q_OBJECT

    Request walkTo(OwnerId owner, int x) const { return {owner, graph_, PathQuery{{0, 0}, {x, 0}, Heuristic::None}}; }

    static Reply answer(RequestManager& manager, const Request& request) {
        manager.submit(request);
        manager.waitUntilIdle();
        return manager.drain().at(0);
    }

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

    void aFullQueueRefusesAllButAReplacement() {
        RequestManager manager({.threads = 0, .queueLimit = 2});
        QVERIFY(manager.submit(walkTo(1, 99)));
        QVERIFY(manager.workFor({}));
        QVERIFY(manager.submit(walkTo(2, 2)) && manager.submit(walkTo(3, 3)));
        QVERIFY(!manager.submit(walkTo(4, 4)));
        QVERIFY(!manager.submit(walkTo(1, 1))); // which leaves its running request alone
        QVERIFY(manager.submit(walkTo(2, 5)));
        manager.waitUntilIdle();
        std::vector<Cost> costs;
        for (const Reply& reply : manager.drain())
            costs.push_back(reply.path ? reply.path->path.cost / sideLength : -1);
        QCOMPARE(costs, (std::vector<Cost>{-1, 99, 5, 3}));
        const RequestStatistics totals = manager.statistics();
        QVERIFY(totals.submitted == 4 && totals.refused == 2 && totals.answered == 3 && totals.superseded == 1);
        QVERIFY(totals.queued == 0 && totals.running == 0 && totals.longestQueue == 2);
        QVERIFY(manager.submit(walkTo(4, 4)));
    }

    void withNoThreadsASearchGoesOnWhereItStopped() {
        RequestManager manager({.threads = 0});
        const Request request = walkTo(1, 99);
        manager.submit(request);
        int frames = 1;
        for (; manager.workFor({}); ++frames)
            QVERIFY(manager.drain().empty());
        QVERIFY(frames > 5);
        const PathResult whole = findPath(*graph_, std::get<PathQuery>(request.query));
        const Reply reply = manager.drain().at(0);
        QVERIFY(reply.path->path == whole.path && reply.path->expanded == whole.expanded);

        manager.submit(walkTo(1, 97));
        QVERIFY(!manager.workFor(std::chrono::nanoseconds::max()));
        manager.drain();
        manager.submit(walkTo(1, 98));
        QVERIFY(manager.workFor({}));
        manager.shutDown();
        QCOMPARE(manager.drain().at(0).outcome, Outcome::ShutDown);
    }

    void whoeverAsksEveryFrameIsAnswered_data() { addSeeds(8); }
    void whoeverAsksEveryFrameIsAnswered() {
        QFETCH(int, seed);
        Random random(seed);
        // With threads an answer is ready when the next request comes. With none, a search takes many frames.
        const unsigned threads = seed % 2 * 2U;
        RequestManager manager({.threads = threads, .cacheBytes = 0});
        std::map<std::uint64_t, int> open; // the goal of each ticket
        std::map<OwnerId, std::set<std::uint64_t>> answered;
        const auto drain = [&] {
            for (const Reply& reply : manager.drain()) {
                const auto entry = open.extract(reply.ticket.id);
                QVERIFY(!entry.empty());
                if (!reply.path) continue;
                QCOMPARE(reply.path->path.cost, entry.mapped() * sideLength);
                std::set<std::uint64_t>& own = answered[reply.ticket.owner];
                QVERIFY(own.upper_bound(reply.ticket.id) == own.end());
                own.insert(reply.ticket.id);
            }
        };
        for (int frame = 0; frame < 80; ++frame) {
            for (OwnerId owner = 0; owner < 3; ++owner) {
                const int x = random.between(36, 44);
                Request request = walkTo(owner, x);
                request.takesLateAnswers = true;
                open[manager.submit(request).value_or(Ticket{}).id] = x;
            }
            drain();
            if (threads > 0) manager.waitUntilIdle();
            manager.workFor({});
        }
        for (OwnerId owner = 0; owner < 3; ++owner)
            QVERIFY(answered[owner].size() >= 5);
        manager.shutDown();
        drain();
        QVERIFY(open.empty());
    }

    void oneChangeOfMindOrACancelGivesNoLateAnswer() {
        RequestManager manager({.threads = 0, .cacheBytes = 0});
        Request request = walkTo(1, 99);
        request.takesLateAnswers = true;
        for (const int frames : {2, 6}) {
            Ticket newest;
            for (int frame = 0; frame < frames; ++frame) {
                newest = manager.submit(request).value_or(Ticket{});
                manager.workFor({});
                manager.drain();
            }
            if (frames > 2) QVERIFY(manager.cancel(newest));
            manager.waitUntilIdle();
            for (const Reply& reply : manager.drain())
                QCOMPARE(reply.outcome == Outcome::Done, frames == 2 && reply.ticket == newest);
        }
        QCOMPARE(manager.statistics().answered, 1U);
    }

    void anUrgentRequestInterruptsALongOne() {
        RequestManager manager({.threads = 0});
        const Request slow = walkTo(1, 99);
        manager.submit(slow);
        manager.workFor({});
        manager.submit({2, graph_, PathQuery{{0, 0}, {3, 0}}, 1});
        QVERIFY(manager.workFor({}));
        QCOMPARE(manager.drain().at(0).ticket.owner, 2U);
        // More searches than can be put off at once.
        for (int priority = 1; priority < 20; ++priority) {
            manager.submit({static_cast<OwnerId>(priority) + 2, graph_, walkTo(0, 40 + priority).query, priority});
            manager.workFor({});
        }
        manager.waitUntilIdle();
        const std::vector<Reply> replies = manager.drain();
        QCOMPARE(replies.size(), 20U);
        QVERIFY(replies.back().path->path == findPath(*graph_, std::get<PathQuery>(slow.query)).path);
    }

    void anUrgentRequestInterruptsAThread() {
        std::atomic<int> slices = 0;
        RequestManager manager({.threads = 1});
        const auto endless = [&](AStar&) -> SlicedQuery::Slices {
            return [&] {
                ++slices;
                return nullptr;
            };
        };
        manager.submit({1, graph_, SlicedQuery{endless}});
        QTRY_VERIFY(slices > 0);
        manager.submit({2, graph_, PathQuery{{0, 0}, {3, 0}}, 1});
        QTRY_COMPARE(manager.statistics().answered, 1U);
        const int before = slices;
        QTRY_VERIFY(slices > before);
        manager.shutDown();
        QCOMPARE(manager.drain().at(1).outcome, Outcome::ShutDown);
    }

    void ownersShareResultsUntilTheGraphChanges() {
        RequestManager manager;
        const Request other{9, bake(flatLevel(9, 9), Agent{"other"}), PathQuery{{0, 0}, {5, 0}}};
        QVERIFY(!answer(manager, other).cached);
        const Reply first = answer(manager, walkTo(1, 5)), second = answer(manager, walkTo(2, 5));
        QVERIFY(!first.cached && second.cached && first.path == second.path);
        QCOMPARE(manager.statistics().cacheHits, 1U);
        Request changed = walkTo(3, 5);
        std::get<PathQuery>(changed.query).closed = layerMask('d');
        QVERIFY(!answer(manager, changed).cached);
        QVERIFY(answer(manager, other).cached);

        changed = walkTo(3, 5);
        changed.graph = bake(levelFromRows({"3*0 _ 2*0"}), Agent{"agent"});
        QCOMPARE(answer(manager, changed).path->status, PathStatus::Unreachable);
        QVERIFY(!answer(manager, walkTo(1, 5)).cached);
        QVERIFY(answer(manager, other).cached);
    }

    void theCacheKeepsWhatWasUsedLastWithinItsLimit() {
        RequestManager manager({.cacheBytes = 8000}), without({.cacheBytes = 0});
        for (int x = 1; x < 60; ++x) {
            answer(manager, walkTo(1, x));
            QVERIFY(answer(manager, walkTo(1, 1)).cached);
            QVERIFY(manager.statistics().cacheBytes <= 8000);
            QVERIFY(!answer(without, walkTo(1, 1)).cached);
        }
        QVERIFY(!answer(manager, walkTo(1, 2)).cached);
    }

    void resultsDoNotDependOnThreads_data() { addSeeds(6); }
    void resultsDoNotDependOnThreads() {
        QFETCH(int, seed);
        const Level level = randomLevel(seed, 40, 40);
        const NavGraphPtr graph = bake(level, level.agents.front());
        for (const unsigned threads : {0U, 1U, 4U}) {
            Random random(seed);
            RequestManager manager({.threads = threads});
            std::vector<PathQuery> queries;
            for (OwnerId owner = 0; owner < 100; ++owner) {
                queries.push_back({randomPlace(random, level.grid), randomPlace(random, level.grid)});
                manager.submit({owner, graph, queries.back()});
            }
            manager.waitUntilIdle();
            const std::vector<Reply> replies = manager.drain();
            QCOMPARE(replies.size(), queries.size());
            for (const Reply& reply : replies)
                QVERIFY(reply.path->path == findPath(*graph, queries[reply.ticket.owner]).path);
        }
    }

    void saysWhenRepliesWait() {
        std::atomic<int> calls = 0;
        RequestManager manager({.onReplies = [&] { ++calls; }});
        manager.submit({1, graph_, RouteQuery{{{{0, 0}, {4, 0}}}}});
        QTRY_COMPARE(calls.load(), 1);
        QCOMPARE(manager.drain().at(0).route->path.cost, 4 * sideLength);
    }

    void everyTicketEndsOnce_data() { addSeeds(8); }
    void everyTicketEndsOnce() {
        QFETCH(int, seed);
        Random random(seed);
        RequestManager manager({.threads = seed % 4U});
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
            Request request = walkTo(random.between(0, 9), x);
            request.priority = random.between(0, seed / 2 * 5);
            tickets.push_back(manager.submit(request).value_or(Ticket{}));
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
