#include "engine/runtime/navfile/NavJson.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cairn::test {

/// What a designer leaves half made must still be judged and exported.
class OddLevelsTest : public QObject {
    Q_OBJECT

    static Level oddLevel(int seed) {
        Random random(seed);
        const std::vector<int> sides{1, 2, 7, 33, 70};
        const int width = random.pick(sides), height = random.pick(sides);
        Level level = randomLevel(seed, width, std::min(height, 33));
        if (random.chance(30)) level.columns = flatLevel(level.grid.width, level.grid.height).columns;
        const auto somewhere = [&] {
            return random.chance(8) ? Place{random.between(-3, 80), -1} : randomPlace(random, level.grid);
        };
        const auto someone = [&] { return random.pick(level.agents).name; };
        const std::vector<double> tolerances{0, 0.4, 1.5, 9, 1e9};
        for (int count = random.between(0, 3); count > 0; --count) {
            const std::string name = std::to_string(count);
            DrawnLine line{.points = {somewhere()}, .loop = random.chance(30), .rounded = random.chance(50)};
            line.tolerance = random.pick(tolerances);
            line.heightTolerance = random.pick(tolerances);
            for (int more = random.between(0, 2); more > 0; --more)
                line.points.push_back(random.chance(30) ? line.points.front() : somewhere());
            const Place start = line.points.front(), end = line.points.back();
            level.routes.push_back({name, someone(), line});
            if (random.chance(40)) level.links.push_back({name, start, end, 0, random.chance(50)});
            if (random.chance(40)) level.checks.push_back({name, someone(), start, end, random.chance(50)});
            if (random.chance(40)) level.markers.push_back({name, "spawn", somewhere()});
        }
        return level;
    }

private slots:
    void areJudgedFixedAndExported_data() { addSeeds(60); }
    void areJudgedFixedAndExported() {
        QFETCH(int, seed);
        Level level = oddLevel(seed);
        const LevelReport report = checkLevel(bakeAll(shared(level)));
        QCOMPARE(report.routes.size(), level.routes.size());
        for (const Problem& problem : report.problems)
            if (problem.fix) problem.fix->apply(level);

        const NavSet set = exportOf(level);
        const std::string bytes = bytesOf(set);
        QVERIFY(bytesOf(readBack(bytes)) == bytes);
        QByteArray json;
        writeNavJson(set, [&](std::string_view piece) { json.append(piece.data(), std::ssize(piece)); });
        QCOMPARE(QJsonDocument::fromJson(json)["routes"].toArray().size(), std::ssize(level.routes));
    }
};

CAIRN_TEST(OddLevelsTest);

} // namespace cairn::test

#include "OddLevelsTest.moc"
