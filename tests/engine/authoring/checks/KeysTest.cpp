#include "engine/authoring/checks/KeySearch.h"
#include "engine/authoring/checks/LevelReport.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <map>
#include <set>

namespace cairn::test {

class KeysTest : public QObject {
    Q_OBJECT

    /// Walks the level surface by surface, with every set of keys, and passes nothing over.
    class BruteForce {
    public:
        BruteForce(const Level& level, const Agent& agent) : level_(level), agent_(agent) {
            for (const Marker& marker : level.markers)
                doors_ |= layerOf(marker);
        }

        void addReached(std::set<std::string>& names) {
            std::set<std::pair<Spot, LayerMask>> seen;
            std::vector<std::pair<Spot, LayerMask>> pending;
            const auto offer = [&](Spot spot, LayerMask closed) {
                if (seen.emplace(spot, closed).second) pending.emplace_back(spot, closed);
            };
            for (const Marker& marker : level_.markers)
                if (const auto spot = model(doors_).standing(marker.place); spot && marker.kind == "spawn")
                    offer(*spot, doors_);
            while (!pending.empty()) {
                const auto [spot, closed] = pending.back();
                pending.pop_back();
                for (const Marker& marker : level_.markers) {
                    if (level_.spotOf(marker.place) != spot) continue;
                    names.insert(marker.name);
                    offer(spot, closed & ~layerOf(marker));
                }
                for (const oracle::Model::Move& move : model(closed).moves(spot))
                    offer(move.to, closed);
            }
        }

        bool canWalk(const MissionOrder& order) {
            LayerMask closed = doors_;
            Spot at = order.spawn.spot;
            for (const MissionStep& step : order.steps) {
                if (!model(closed).spots().contains(at) || !oracle::costsFrom(model(closed), at).contains(step.spot))
                    return false;
                at = step.spot;
                closed &= ~layerOf(*findNamed(level_.markers, step.name));
            }
            return true;
        }

    private:
        LayerMask layerOf(const Marker& marker) const {
            return marker.opens.empty() ? 0 : layerMask(findNamed(level_.layers, marker.opens)->key);
        }
        const oracle::Model& model(LayerMask closed) {
            return models_.try_emplace(closed, level_, agent_, closed).first->second;
        }

        const Level& level_;
        const Agent& agent_;
        LayerMask doors_ = 0;
        std::map<LayerMask, oracle::Model> models_;
    };

    static void addKey(Level& level, const std::string& name, Place place, const std::string& layer) {
        level.markers.push_back({name, "", place});
        level.markers.back().opens = layer;
    }

    static LevelReport reportOn(Level level) {
        giveIds(level);
        return checkLevel(bakeAll(shared(std::move(level))));
    }

    static std::map<std::string, std::string> problemsOf(const LevelReport& report,
                                                         const std::string& kind = "out-of-reach") {
        std::map<std::string, std::string> messages;
        for (const Problem& problem : report.problems)
            if (problem.kind == kind) messages[problem.subject] = problem.message;
        return messages;
    }

    /// From a spawn at (1, 0) to a goal at the right end of the first row.
    static Level corridor(const std::vector<std::string>& rows) {
        Level level = levelFromRows(rows, Shape::Square4);
        level.markers = {{"start", "spawn", {1, 0}}, {"exit", "goal", {level.grid.width - 1, 0}}};
        return level;
    }

    /// Terraces that can be dropped from and not climbed, with doors on the ground and in thin walls.
    static Level terraces(Random& random, int seed) {
        constexpr std::array shapes{Shape::Square8, Shape::Square4, Shape::HexOddR};
        Level level = flatLevel(7, 5, shapes[seed % 3]);
        level.grid.corners = static_cast<Corners>(seed / 3 % 3);
        const std::string doors = "gmrd";
        level.grid.bounds().forEach([&](Cell cell) {
            const int height = 3 * ((7 - cell.x + random.between(0, 1)) / 2) - (random.chance(12) ? 3 : 0);
            Span span = groundSpan(height, random.chance(35) ? layerMask(random.pick(doors)) : 0);
            if (random.chance(15)) span.barriers = Barriers().with({random.between(0, 3), random.pick(doors)});
            level.columns.set(cell, random.chance(15) ? Column{} : Column{span});
        });
        level.markers.push_back({"top", "spawn", {0, random.between(0, 4)}});
        return level;
    }

    /// A staircase with a pit beside each step. A key lies in each pit, and each pit drops to the next step.
    static Level pitsWithKeys(int keys, int abreast) {
        const int stages = keys / abreast;
        Level level(Grid{Shape::Square4, 2 * stages + 3, 2 * abreast - 1}, {});
        for (int x = 0; x <= 2 * stages; ++x)
            for (int y = 0; y < level.grid.height; ++y) {
                if (x % 2 == 1 && y % 2 == 1) continue;
                level.columns.set({x, y}, {groundSpan(3 * (2 * stages - x))});
                if (x % 2 == 0) continue;
                const char key = layerKey(static_cast<int>(level.layers.size()));
                level.layers.push_back({key, std::string(1, key)});
                addKey(level, std::string("key ") + key, {x, y}, level.layers.back().name);
            }
        // The goal needs two keys of one stage.
        level.columns.set({2 * stages + 1, 0}, {groundSpan(0, layerMask('a') | layerMask('b'))});
        level.columns.set({2 * stages + 2, 0}, {groundSpan(0)});
        level.markers.push_back({"start", "spawn", {0, 0}});
        level.markers.push_back({"exit", "goal", {2 * stages + 2, 0}});
        return level;
    }

private slots:
    void agreesWithBruteForce_data() { addSeeds(120); }
    void agreesWithBruteForce() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = seed < 24 ? randomLevelOfEitherKind(seed, 8, 7) : terraces(random, seed);
        std::erase_if(level.markers, [](const Marker& marker) { return marker.name != "top"; });
        const oracle::Model open(level, level.agents[0]);
        const auto somewhere = [&] { return oracle::likelyPlace(random, open); };
        level.markers.push_back({"start", "spawn", somewhere()});
        for (int key = random.between(1, 6); key > 0; --key)
            addKey(level, "key " + std::to_string(key), somewhere(), random.pick(level.layers).name);
        for (int goal = 0; goal < 4; ++goal)
            level.markers.push_back({"goal " + std::to_string(goal), "goal", somewhere()});

        const LevelReport report = reportOn(level);
        std::set<std::string> reached, listed;
        for (const Agent& agent : level.agents) {
            BruteForce bruteForce(level, agent);
            bruteForce.addReached(reached);
            for (const MissionOrder& order : report.mission.orders) {
                QVERIFY(order.agent != agent.name || bruteForce.canWalk(order));
                for (const MissionStep& step : order.steps)
                    listed.insert(step.name);
            }
        }
        const auto lost = problemsOf(report);
        for (const Marker& marker : level.markers) {
            if (marker.kind == "spawn") continue;
            QVERIFY2(lost.contains(marker.name) != reached.contains(marker.name), marker.name.c_str());
            QVERIFY2(listed.contains(marker.name) == reached.contains(marker.name), marker.name.c_str());
        }
    }

    void theOrderTakesTheKeyAboveTheDropFirst() {
        Level level = corridor({"3 3 0 0d 0m 0", "3 _ _ _ _ _", "3 _ _ _ _ _"});
        addKey(level, "low", {2, 0}, "door");
        addKey(level, "high", {0, 2}, "mud");
        const LevelReport report = reportOn(level);
        QVERIFY(problemsOf(report).empty());
        QCOMPARE(report.mission.orders.size(), 1U);
        std::string names;
        for (const MissionStep& step : report.mission.orders[0].steps)
            names += step.name + " ";
        QCOMPARE(names, "high low exit ");
    }

    void aDoorThatStaysLockedSaysWhy() {
        const auto causeIn = [](const std::string& row, int door, int mud) {
            Level level = corridor({row});
            addKey(level, "brass", {door, 0}, "door");
            if (mud >= 0) addKey(level, "iron", {mud, 0}, "mud");
            return problemsOf(reportOn(level))["exit"];
        };
        const std::string start = "goal \"exit\" cannot be reached: \"door\" at (3, 0) stays locked, because ";
        QCOMPARE(causeIn("0 0 0 0d 0 0", 4, -1), start + "its key \"brass\" is behind it");
        QCOMPARE(causeIn("0 3 3 3d 3 3", 0, -1), start + "there is no way back from its key \"brass\"");
        QCOMPARE(causeIn("9 0 0 0d 0 0", 0, -1), start + "its key \"brass\" is out of reach");
        QVERIFY(problemsOf(reportOn(pitsWithKeys(2, 2)))["exit"].find("no one walk takes both") != std::string::npos);
    }

    void aGoalOnARoofNeedsALadder() {
        Level level = corridor({"0 0 0 9"});
        const LevelReport report = reportOn(level);
        QVERIFY(report.passes() && !report.passes(true));
        QVERIFY(problemsOf(report)["exit"].ends_with("rise of 9 at (3, 0); agent jumps 2"));
        QVERIFY(report.mission.orders.empty());
        Level noSpawn = level;
        noSpawn.markers.erase(noSpawn.markers.begin());
        QVERIFY(!reportOn(noSpawn).passes(true));
        level.links.push_back({"ladder", {2, 0}, {3, 0}});
        QVERIFY(reportOn(level).passes(true));
    }

    void keysOnTheWayAreTriedInOneOrder() {
        for (const auto& [abreast, most] : {std::pair(1, 25U), std::pair(3, 9841U)}) {
            Level level = pitsWithKeys(mostKeys, abreast);
            const DoorZones zones(bake(level, level.agents[0]), level.allLayers());
            const KeySearch search(zones, level, {&level.markers.back()});
            QCOMPARE(search.keysOnTheWayTo(level.markers.back()).has_value(), abreast == 1);
            QCOMPARE(search.statesTried(), most);
        }
    }

    void aLargerMapHasNoMoreZones() {
        for (const int side : {8, 100}) {
            Level level = flatLevel(side, side);
            for (int y = 0; y < side; ++y)
                level.columns.set({4, y}, {groundSpan(0, layerMask('d'))});
            QCOMPARE(DoorZones(bake(level, level.agents[0]), layerMask('d')).count(), 3U);
        }
    }

    void tooManyKeysAreRefused() {
        QVERIFY(problemsOf(reportOn(pitsWithKeys(mostKeys, 1)), "too-many-keys").empty());
        const LevelReport report = reportOn(pitsWithKeys(mostKeys + 1, 1));
        QVERIFY(problemsOf(report, "too-many-keys")["level"].starts_with("the level has 25 keys"));
        QVERIFY(report.mission.orders.empty() && report.mission.zones.empty());
    }

    void aCheckClosesTheDoorsThatItNames() {
        Level level = corridor({"0 0 0d 0"});
        giveIds(level);
        level.checks = {{"way", "", CheckEnd::atMarker(level.markers[0].id), CheckEnd::atMarker(level.markers[1].id)}};
        QVERIFY(reportOn(level).checks[0].passed);
        level.checks[0].closed = {"door"};
        QVERIFY(reportOn(level).checks[0].reason.ends_with("with door closed"));
        level.checks[0].reachable = false;
        QVERIFY(reportOn(level).checks[0].passed);
    }

    void aValueMustFitItsField() {
        Level level = flatLevel(4, 4);
        level.kinds = {{.name = "guard",
                        .fields = {{"hp", FieldType::Number},
                                   {"team", FieldType::Choice, {"red", "blue"}},
                                   {"post", FieldType::Reference}}}};
        level.markers = {{"sound", "guard", {0, 0}},
                         {"typo", "guard", {1, 0}},
                         {"green", "guard", {2, 0}},
                         {"lost", "guard", {3, 0}}};
        giveIds(level);
        level.markers[0].properties = {{"hp", 5}, {"team", "red"}, {"post", level.markers[1].id}, {"other", true}};
        level.markers[1].properties = {{"hp", "five"}};
        level.markers[2].properties = {{"team", "green"}};
        level.markers[3].properties = {{"post", "gone"}};
        const LevelReport report = reportOn(level);
        QCOMPARE(report.count(Severity::Warning), 3U);
        QCOMPARE(problemsOf(report, "bad-field")["typo"], "marker \"typo\": \"hp\" is \"five\", but must be a number");
        QVERIFY(problemsOf(report, "bad-field")["green"].ends_with("one of \"red\", \"blue\""));
        QVERIFY(problemsOf(report, "missing-reference").contains("lost"));
        for (const Problem& problem : report.problems)
            if (problem.fix) problem.fix->apply(level);
        QVERIFY(reportOn(level).passes(true));
    }
};

CAIRN_TEST(KeysTest);

} // namespace cairn::test

#include "KeysTest.moc"
