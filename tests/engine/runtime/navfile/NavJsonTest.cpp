#include "engine/authoring/export/Export.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/Scratch.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn::test {

class NavJsonTest : public QObject {
    Q_OBJECT

    static QJsonObject exported(const Level& level) {
        const Scratch folder;
        ExportJob{.level = shared(level), .file = folder / "nav.json", .force = true}.run();
        return QJsonDocument::fromJson(folder.read("nav.json").c_str()).object();
    }

    /// Later releases may add keys, but must keep these with their values.
    static void checkKept(const QJsonValue& now, const QJsonValue& then, const QString& path) {
        if (then.isObject()) {
            for (const QString& key : then.toObject().keys())
                checkKept(now[key], then[key], path + "." + key);
        } else if (then.isArray()) {
            QVERIFY2(now.isArray() && now.toArray().size() == then.toArray().size(), qPrintable(path));
            for (qsizetype i = 0; i < then.toArray().size(); ++i)
                checkKept(now[i], then[i], path);
        } else {
            QVERIFY2(now == then, qPrintable(path));
        }
    }

private slots:
    void keepsAllOfEachVersion_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("1") << "tests/data/version-1";
        QTest::newRow("2") << "tests/data/version-2";
    }
    void keepsAllOfEachVersion() {
        QFETCH(QString, sample);
        QFile file(sourceFile(sample.toStdString() + ".nav.json"));
        QVERIFY(file.open(QFile::ReadOnly));
        QJsonObject then = QJsonDocument::fromJson(file.readAll()).object();
        QVERIFY(then.contains("graphs"));
        then.remove("levelHash"); // which covers the version of the bake's rules
        checkKept(exported(loadLevel(sourceFile(sample.toStdString() + ".cairn"))), then, {});
    }

    void namesLinksAndDescribesAgents() {
        Level level = flatLevel(5, 5);
        level.agents.push_back({"ogre", {.radius = 1}});
        level.links.push_back({"ladder", {0, 0}, {2, 3}, 4, true});
        const QJsonValue nav = exported(level);
        QCOMPARE(nav["graphs"][1]["mobility"]["radius"].toInt(), 1);
        QCOMPARE(nav["links"][0]["name"].toString(), "ladder");
        QCOMPARE(nav["links"][0]["y"].toArray(), (QJsonArray{0, 3}));
        QCOMPARE(nav["links"][0]["agents"].toArray(), QJsonArray{"agent"});
    }

    void holdsTheModelsGraph_data() { addSeeds(18); }
    void holdsTheModelsGraph() {
        QFETCH(int, seed);
        const Level level = randomLevel(seed, 10, 9);
        const oracle::Model model(level, level.agents[1]);
        const QJsonValue graph = exported(level).value("graphs")[1];
        const auto spotAt = [&](int i) {
            return Spot{graph["x"][i].toInt(), graph["y"][i].toInt(), graph["z"][i].toInt()};
        };
        const auto centre = [&](Spot spot) { return oracle::centreOf(level.grid.shape, spot.cell()); };
        QCOMPARE(graph["x"].toArray().size(), std::ssize(model.spots()));
        for (int node = 0; node < std::ssize(model.spots()); ++node) {
            const auto moves = model.moves(spotAt(node));
            const int first = graph["edgeStart"][node].toInt(), last = graph["edgeStart"][node + 1].toInt();
            QCOMPARE(last - first, std::ssize(moves));
            for (int edge = first; edge < last; ++edge) {
                const Spot to = spotAt(graph["edgeTo"][edge].toInt());
                const double cost = graph["edgeCost"][edge].toDouble() / 1000;
                QVERIFY(std::ranges::any_of(moves, [&](const oracle::Model::Move& move) {
                    return move.to == to && static_cast<int>(move.kind) == graph["edgeKind"][edge].toInt() &&
                           std::abs(move.cost - cost) < 0.001;
                }));
                const double length = 10 * distance(centre(spotAt(node)), centre(to));
                QVERIFY(graph["heuristicScale"].toDouble() * length <= cost + 1e-9);
            }
        }
        for (const QJsonValue sample : graph["samples"].toArray()) {
            const double cost =
                oracle::costsFrom(model, spotAt(sample["from"].toInt())).at(spotAt(sample["to"].toInt()));
            QVERIFY(std::abs(cost - sample["cost"].toDouble() / 1000) < oracle::costSlack);
        }
    }
};

CAIRN_TEST(NavJsonTest);

} // namespace cairn::test

#include "NavJsonTest.moc"
