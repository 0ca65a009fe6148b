#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/objects/RouteEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/Merge.h"
#include "engine/authoring/merge/TakeTheirs.h"
#include "engine/authoring/tuning/Comparison.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class MissionMergeTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Level&)>;
    static constexpr std::size_t door = 5;

    static Level start() {
        Level level = flatLevel(30, 30);
        level.kinds = {{.name = "guard", .fields = {{"hp", FieldType::Number}, {"post", FieldType::Reference}}}};
        level.routes = {{"patrol", "", {{{0, 0}, {5, 1}, {9, 0}, {12, 4}}}}};
        level.routes[0].line.stops = {{2, 3}};
        level.markers = {{"gate", "", {1, 1}}, {"well", "", {2, 2}}};
        level.checks = {{"exit", "", {0, 0}, {5, 5}}};
        giveIds(level);
        return level;
    }

    static Level changed(const Change& change) {
        Level level = start();
        change(level);
        giveIds(level);
        return level;
    }

    /// As it is after saving and opening.
    static Level merged(const Change& ours, const Change& theirs) {
        return parseLevel(levelText(mergeLevels(start(), changed(ours), changed(theirs)).level), "merged");
    }

    static Level withTheirs(Level level) {
        while (!level.conflicts.empty())
            takeTheirs(level, Conflict(level.conflicts.front()));
        return level;
    }

    static DrawnLine& patrol(Level& level) { return level.routes[0].line; }

private slots:
    void aStopFollowsItsPointThroughTheOtherSidesEdit() {
        const Change addStop = [](Level& level) {
            ensureStop(patrol(level), 1).wait = 7;
            ensureStop(patrol(level), 2).facing = 90;
        };
        const Change addPoint = [](Level& level) {
            insertPoint(patrol(level), 1, {2, 9});
            ensureStop(patrol(level), 3).wait = 4;
        };
        const Level both = changed([&](Level& level) {
            addStop(level);
            addPoint(level);
        });
        QVERIFY(merged(addStop, addPoint) == both);
        QVERIFY(merged(addPoint, addStop) == both);
    }

    void aStopOnARemovedPointIsAConflict() {
        const Change addStop = [](Level& level) { ensureStop(patrol(level), 3); };
        const Change cut = [](Level& level) { removePoint(patrol(level), 3); };
        for (const auto& [ours, theirs] : {std::pair(addStop, cut), std::pair(cut, addStop)}) {
            const Level level = merged(ours, theirs);
            QCOMPARE(level.conflicts.size(), 1U);
            QVERIFY(level.routes == changed(ours).routes);
            QVERIFY(withTheirs(level) == changed(theirs));
        }
    }

    void noMergeMovesAStop_data() { addSeeds(150); }
    void noMergeMovesAStop() {
        QFETCH(int, seed);
        Random random(seed);
        std::map<double, Place> placeOfWait{{3, {9, 0}}};
        int row = 10;
        const Change edit = [&](Level& level) {
            DrawnLine& line = patrol(level);
            const auto anyPoint = [&] {
                return static_cast<std::size_t>(random.between(0, static_cast<int>(line.points.size()) - 1));
            };
            switch (random.between(0, 4)) {
            case 0: insertPoint(line, anyPoint(), {3, ++row}); break;
            case 1: removePoint(line, anyPoint()); break;
            case 2: reverseLine(line); break;
            default: break;
            }
            const std::size_t point = anyPoint();
            if (random.chance(20)) removeStop(line, point);
            if (random.chance(70)) placeOfWait[ensureStop(line, point).wait = ++row] = line.points[point];
        };
        const Level level = merged(edit, edit);
        for (Level settled : {level, withTheirs(level)})
            for (const LineStop& stop : patrol(settled).stops)
                QVERIFY(patrol(settled).points.at(stop.point) == placeOfWait.at(stop.wait));
    }

    void aStopAddedAfterTheMergeOutlivesTakingTheirPoints() {
        Level base = start();
        patrol(base).stops.clear();
        Level ours = base, theirs = base;
        removePoint(patrol(ours), 0);
        insertPoint(patrol(theirs), 0, {7, 7});
        Level level = mergeLevels(base, ours, theirs).level;
        ensureStop(patrol(level), 1);
        level = withTheirs(level);
        QVERIFY((patrol(level).points.at(patrol(level).stops.at(0).point) == Place{9, 0}));
    }

    void keysAndChecksFollowTheirLayer() {
        const Change use = [](Level& level) {
            level.markers[0].opens = "door";
            level.checks[0].closed = {"mud", "door"};
        };
        const Change rename = [](Level& level) { renameLayer(level, door, "portcullis"); };
        const Change remove = [](Level& level) { removeLayer(level, door); };
        Level level = changed(use);
        rename(level);
        QCOMPARE(level.markers[0].opens, "portcullis");
        QVERIFY(merged(use, rename) == level && merged(rename, use) == level);
        remove(level);
        QVERIFY(level.markers[0].opens.empty() && level.checks[0].closed == std::vector<std::string>{"mud"});
        for (const Level& kept : {merged(use, remove), merged(remove, use)}) {
            QCOMPARE(kept.conflicts.size(), 1U);
            QVERIFY(findNamed(kept.layers, "door"));
            QVERIFY(withTheirs(kept) == level);
        }
    }

    void aMarkerThatACheckNowUsesIsKept() {
        const Change remove = [](Level& level) { level.markers.erase(level.markers.begin()); };
        const Change use = [](Level& level) {
            level.checks[0].to = CheckEnd::atMarker(level.markers[0].id);
            level.markers[0].facing = 90;
        };
        for (const Level& kept : {merged(remove, use), merged(use, remove)}) {
            QCOMPARE(kept.conflicts.size(), 1U);
            QVERIFY(kept.markers == changed(use).markers);
            QCOMPARE(withTheirs(kept).markers.size(), 1U);
            QVERIFY(withTheirs(kept).checks[0].to == CheckEnd(1, 1));
        }
    }

    void referencesFollowAnObjectThatGetsANewId() {
        const auto adding = [](int x) -> Change {
            return [x](Level& level) {
                level.markers.push_back(withId(Marker{"flag", "", {x, 0}}));
                const std::string id = level.markers.back().id, name = std::to_string(x);
                level.checks.push_back(withId(Check{name, "", {0, 0}, CheckEnd::atMarker(id)}));
                level.markers.push_back(withId(Marker{name, "guard", {x, 1}}));
                level.markers.back().properties = {{"post", id}};
            };
        };
        const Level level = merged(adding(4), adding(8));
        const ByIdentity markers(level.markers);
        for (const int x : {4, 8}) {
            const std::string name = std::to_string(x);
            QCOMPARE(placeOf(findNamed(level.checks, name)->to, markers).x, x);
            QCOMPARE(
                markers.find(std::get<std::string>(findNamed(level.markers, name)->properties.at("post")))->place.x, x);
        }
    }

    void aKindsFieldsMergeOneByOne() {
        const auto side = [](int hp, const std::string& added) -> Change {
            return [=](Level& level) {
                level.kinds[0].fields[0].usual = PropertyValue(hp);
                level.kinds[0].fields.push_back({added});
            };
        };
        const Level level = merged(side(1, "rank"), side(2, "team"));
        QCOMPARE(level.kinds[0].fields.size(), 4U);
        QCOMPARE(level.conflicts.size(), 1U);
        QCOMPARE(level.conflicts[0].message,
                 "kind \"guard\", field \"hp\": both sides changed the default; theirs is 2");
        QVERIFY(withTheirs(level).kinds[0].fields[0].usual == PropertyValue(2));

        const Change dropAll = [](Level& each) { each.kinds[0].fields.clear(); };
        QCOMPARE(withTheirs(merged(dropAll, side(2, "team"))).kinds[0].fields.size(), 2U);
        QCOMPARE(withTheirs(merged(side(1, "rank"), dropAll)).kinds[0].fields.size(), 1U);
    }

    void aDiffWordsTheMission() {
        QStringList lines;
        for (const LevelChange& change : diffLevels(start(), changed([](Level& level) {
                                                        level.kinds[0].fields.pop_back();
                                                        insertPoint(patrol(level), 0, {0, 5});
                                                        ensureStop(patrol(level), 3).wait = 4;
                                                        ensureStop(patrol(level), 0);
                                                        level.markers[0].opens = "door";
                                                        level.checks[0].to = CheckEnd::atMarker(level.markers[1].id);
                                                        level.checks[0].closed = {"door"};
                                                    })))
            lines << QString::fromStdString(change.message).replace('"', '\'');
        for (const char* line : {"kind 'guard': removed field 'post'", "route 'patrol': added a stop at (0, 5)",
                                 "route 'patrol': stop at (9, 0): changed wait from 3 to 4",
                                 "marker 'gate': changed opens from none to 'door'", "from (5, 5) to marker 'well'",
                                 "check 'exit': changed closed from none to 'door'", "key 'gate' cannot be reached"})
            QVERIFY2(lines.filter(line).size() == 1, qPrintable(line + ("\n" + lines.join('\n'))));
    }
};

CAIRN_TEST(MissionMergeTest);

} // namespace cairn::test

#include "MissionMergeTest.moc"
