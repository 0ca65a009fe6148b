#include "tests/engine/oracles/Exports.h"
#include "tests/support/Levels.h"
#include "tests/support/NavBytes.h"
#include "tests/support/TestRegistry.h"
#include "tests/threads/ThreadTest.h"

#include <cairn/PathRequests.h>

namespace cairn::test {

class OnRepliesTest : public ThreadTest {
    Q_OBJECT

    static void addThreadCounts() {
        QTest::addColumn<unsigned>("threads");
        for (const unsigned threads : {0U, 1U, 3U})
            QTest::addRow("%u", threads) << threads;
    }

    Navigator navigator_ = navigationFrom(bytesOf(exportOf(flatLevel(20, 20)))).navigator();

private slots:
    void mayCallTheManager_data() { addThreadCounts(); }
    void mayCallTheManager() {
        QFETCH(const unsigned, threads);
        constexpr OwnerId owners = 200;
        // Neither is atomic, since calls never overlap.
        std::vector<int> paths(2 * owners);
        std::size_t answers = 0;
        PathRequests* self = nullptr;
        const auto collect = [&] {
            for (const Answer& answer : self->drain()) {
                ++answers;
                if (!answer.path || answer.path->cost <= 0) continue;
                ++paths[answer.ticket.owner];
                if (answer.ticket.owner < owners)
                    self->findPath(answer.ticket.owner + owners, navigator_, Place{0, 0}, Place{5, 5});
            }
            self->workFor({});
            self->waitUntilIdle();
        };
        PathRequests requests({.threads = threads, .onReplies = collect});
        self = &requests;
        for (OwnerId owner = 0; owner < owners; ++owner)
            requests.findPath(owner, navigator_, Place{0, 0}, Place{19, 19});
        requests.waitUntilIdle();
        QCOMPARE(answers, paths.size());
        QCOMPARE(paths, std::vector<int>(2 * owners, 1));
    }

    void mayDrainInsideAskingCancellingAndDestroying() {
        std::vector<Outcome> outcomes;
        bool refused = false;
        {
            PathRequests* self = nullptr;
            const auto collect = [&] {
                for (const Answer& answer : self->drain())
                    outcomes.push_back(answer.outcome);
                if (outcomes.back() == Outcome::ShutDown)
                    refused = !self->findPath(3, navigator_, Place{0, 0}, Place{1, 1});
            };
            PathRequests requests({.threads = 0, .onReplies = collect});
            self = &requests;
            requests.findPath(1, navigator_, Place{0, 0}, Place{1, 1});
            QVERIFY(requests.cancel(*requests.findPath(1, navigator_, Place{0, 0}, Place{2, 2})));
            requests.findPath(2, navigator_, Place{0, 0}, Place{3, 3});
        }
        QCOMPARE(outcomes, (std::vector{Outcome::Superseded, Outcome::Cancelled, Outcome::ShutDown}));
        QVERIFY(refused);
    }

    void losesNoAnswerByThrowing_data() { addThreadCounts(); }
    void losesNoAnswerByThrowing() {
        QFETCH(const unsigned, threads);
        int calls = 0;
        const auto fail = [&] {
            ++calls;
            throw std::runtime_error("the game's own fault");
        };
        PathRequests requests({.threads = threads, .onReplies = fail});
        for (const OwnerId owner : {1, 2}) {
            requests.findPath(owner, navigator_, Place{0, 0}, Place{4, 4});
            requests.waitUntilIdle();
        }
        QCOMPARE(calls, 2);
        QCOMPARE(requests.drain().size(), 2U);
    }
};

CAIRN_TEST(OnRepliesTest);

} // namespace cairn::test

#include "OnRepliesTest.moc"
