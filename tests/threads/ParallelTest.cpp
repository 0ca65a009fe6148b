#include "engine/runtime/support/Parallel.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/scene/Voxelise.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/support/TestRegistry.h"
#include "tests/threads/ThreadTest.h"

#include <latch>
#include <random>
#include <thread>

namespace cairn::test {

class ParallelTest : public ThreadTest {
    Q_OBJECT

    /// Ground with slabs over it, on more than one tile of the bake.
    static Level clutter(Shape shape) {
        Level level = flatLevel(270, 70, shape);
        std::mt19937 random(static_cast<unsigned>(shape));
        const auto upTo = [&](float most) { return std::uniform_real_distribution<float>(0, most)(random); };
        std::vector<SceneTriangle> triangles{{{{{-1, -1, 0}, {-1, 200, 0}, {600, -1, 9}}}}};
        for (int slab = 0; slab < 80; ++slab) {
            const SceneCorner at{upTo(260), upTo(60), upTo(20)};
            triangles.push_back(
                {{at, {at.x, at.y + upTo(20), at.z + upTo(30)}, {at.x + upTo(20), at.y, at.z}}, slab % 2U});
        }
        level.columns = voxelise(level.grid, triangles, {{0, layerMask('m')}, 45, 1, 3, 'w', 'w', 'd'});
        return level;
    }

private slots:
    void workStaysOnTheCallingThreadUnlessHelpersAreAllowed() {
        { const HelperThreads gone(3); }
        std::vector<std::thread::id> threads;
        inParallel(50, {}, [&](const WorkPart& /*part*/) { threads.push_back(std::this_thread::get_id()); });
        QCOMPARE(threads, std::vector(50, std::this_thread::get_id()));
    }

    void theFirstPartsFailureIsReportedAndProgressStaysWithTheCaller() {
        const HelperThreads helpers(3);
        std::latch allBegun(4);
        std::vector<std::thread::id> told;
        std::string failure;
        try {
            inParallel(
                100, [&](double /*done*/) { told.push_back(std::this_thread::get_id()); },
                [&](const WorkPart& part) {
                    allBegun.arrive_and_wait();
                    throw std::runtime_error(std::to_string(part.index));
                });
        } catch (const std::runtime_error& error) {
            failure = error.what();
        }
        QCOMPARE(failure, "0");
        QCOMPARE(told, std::vector{std::this_thread::get_id()});
    }

    void helpersChangeNoFile() {
        for (const Shape shape : {Shape::Square8, Shape::HexOddQ}) {
            const std::string text = levelText(clutter(shape)), bytes = bytesOf(exportOf(parseLevel(text, "a")));
            const HelperThreads helpers(3);
            QVERIFY(levelText(clutter(shape)) == text);
            const NavSet set = exportOf(parseLevel(text, "a"));
            QVERIFY(bytesOf(set) == bytes);
            const auto floorsOf = [](const auto& chunk) { return chunk->floors; };
            QVERIFY(std::ranges::equal(readBack(bytes).graphs[0]->parts().chunks, set.graphs[0]->parts().chunks, {},
                                       floorsOf, floorsOf));
        }
    }
};

CAIRN_TEST(ParallelTest);

} // namespace cairn::test

#include "ParallelTest.moc"
