#include "editor/headless/export/ExportFormats.h"
#include "editor/headless/export/ExportTarget.h"
#include "editor/headless/export/Freshness.h"
#include "engine/authoring/export/CostMap.h"
#include "engine/authoring/export/Export.h"
#include "engine/runtime/graph/OpenGraph.h"
#include "engine/runtime/support/Text.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QImage>

#include <atomic>
#include <thread>

namespace cairn::test {

class ExportFilesTest : public QObject {
    Q_OBJECT

    static void write(const Level& level, const std::filesystem::path& file, const Progress& progress = {}) {
        ExportJob{shared(level), file, exportFormats(), true}.run(progress);
    }

    static QString refusalOf(const std::function<void()>& work) {
        try {
            work();
        } catch (const FileError& error) {
            return error.what();
        }
        return {};
    }

    static Level flattened(Level level) {
        level.columns.edit(CellSet(level.grid.bounds()), [](Cell, Column& column) {
            if (!column.empty()) column = {groundSpan(0, column.back().layers)};
        });
        level.links.clear();
        return level;
    }

    static void addEndings() {
        QTest::addColumn<QString>("name");
        for (const ExportFormat& format : exportFormats())
            QTest::newRow(format.ending.data()) << "out" + QString::fromUtf8(format.ending);
    }

private slots:
    void costsAreTenPlusThePenalty() {
        const Scratch folder;
        Level level = levelFromRows({"0 0g 0w", "_ 3m 0r"});
        level.agents.push_back({"duck", {}, {{"water", 0.25}}});
        write(level, folder / "a.csv");
        QCOMPARE(folder.read("a.csv"), "10,15,0\n0,40,5\n");
        level.agents[0].exported = false;
        write(level, folder / "a.CSV");
        QCOMPARE(folder.read("a.CSV"), "10,15,10.25\n0,40,5\n");
    }

    void theMeanOfTwoCellsIsTheCostOfTheMove_data() { addSeeds(12); }
    void theMeanOfTwoCellsIsTheCostOfTheMove() {
        QFETCH(int, seed);
        const Scratch folder;
        Level level = flattened(randomLevel(seed, 37, 12));
        level.agents[0].exported = false;
        write(level, folder / "a.csv");
        write(level, folder / "a.png");
        const QImage picture(QString::fromStdString(pathText(folder / "a.png")));
        QCOMPARE(picture.format(), QImage::Format_Grayscale16);
        const QByteArrayList rows = QByteArray::fromStdString(folder.read("a.csv")).split('\n');
        const auto costAt = [&](Cell cell) { return rows.at(cell.y).split(',').at(cell.x).toDouble(); };
        const NavGraphPtr graph = bake(level, level.agents[1]);
        level.grid.bounds().forEach([&](Cell cell) {
            QCOMPARE(picture.pixelColor(cell.x, cell.y).rgba64().red(), qRound(costAt(cell) * 100));
            const NodeId node = graph->nodeAt({cell.x, cell.y});
            QCOMPARE(costAt(cell) == 0, node == noNode);
            if (node == noNode) return;
            for (const Edge& edge : graph->edges(node)) {
                const double mean = (costAt(cell) + costAt(cellOf(edge.target()))) / 2;
                const double length = edge.diagonal() ? level.grid.diagonalCost / 10 : 1;
                QVERIFY(std::abs(mean * length - costValue(edge.cost())) < 0.002);
            }
        });
    }

    void aCostMapRefusesWhatItCannotHold() {
        const Scratch folder;
        Level level = flatLevel(70, 40);
        for (const Cell cell : {Cell{2, 9}, Cell{69, 3}, Cell{40, 3}, Cell{0, 39}})
            level.columns.set(cell, {groundSpan(0), {3, 4}});
        QVERIFY(refusalOf([&] { write(level, folder / "a.csv"); }).contains("(40, 3) has 2 surfaces"));
        level = levelFromRows({"0 0m"});
        findNamed(level.layers, "mud")->penalty = 645.36;
        QVERIFY(refusalOf([&] { write(level, folder / "a.png"); }).contains("a.png: cell (1, 0) costs 655.36"));
        QVERIFY(folder.names().empty());
        findNamed(level.layers, "mud")->penalty = 645.35;
        write(level, folder / "a.png");
        findNamed(level.layers, "mud")->penalty = highestPenalty - 10;
        write(level, folder / "a.csv");
        QCOMPARE(folder.read("a.csv"), "10,100000\n");
    }

    void aFileIsJudged_data() { addEndings(); }
    void aFileIsJudged() {
        QFETCH(QString, name);
        const Scratch folder;
        const std::string file = name.toStdString();
        Level level = flattened(randomLevel(1));
        const auto freshness = [&] { return judgeExport(shared(level), folder / file).freshness; };
        QCOMPARE(freshness(), Freshness::Missing);
        write(level, folder / file);
        level.layers[0].color = "#123456";
        QCOMPARE(freshness(), Freshness::Current);

        const std::string whole = folder.read(file);
        if (!name.endsWith("png") && !name.endsWith("cairnnav")) {
            folder.write(file, QByteArray::fromStdString(whole).replace("\n", "\r\n").toStdString());
            QCOMPARE(freshness(), Freshness::Current);
        }
        for (const std::size_t length : {std::size_t{0}, std::size_t{9}, whole.size() / 2, whole.size() - 2}) {
            folder.write(file, whole.substr(0, length));
            // Text that is cut between two lines could as well be of a smaller level.
            const bool endsALine =
                length > 0 && whole[length - 1] == '\n' && (name.endsWith("csv") || name.endsWith("obj"));
            QCOMPARE(freshness(), endsALine ? Freshness::Stale : Freshness::Damaged);
        }
        folder.write(file, whole);
        level.columns.set({3, 3}, level.columns.at({3, 3}).empty() ? Column{groundSpan(0)} : Column{});
        QCOMPARE(freshness(), Freshness::Stale);
    }

    void aReaderSeesOnlyWholeFiles_data() { addEndings(); }
    void aReaderSeesOnlyWholeFiles() {
        QFETCH(QString, name);
        const Scratch folder;
        const std::string file = name.toStdString();
        const std::array levels{flattened(randomLevel(2, 110, 100)), flattened(randomLevel(3, 50, 60))};
        std::set<std::string> whole;
        for (const Level& level : levels) {
            write(level, folder / file);
            whole.insert(folder.read(file));
        }
        std::atomic<int> reads = 0, torn = 0;
        std::atomic<bool> writing = true;
        std::thread game([&] {
            for (; writing; ++reads)
                torn += whole.contains(folder.read(file)) ? 0 : 1;
        });
        // In the middle of each write, the writer waits for a read that began after it.
        const Progress meetReader = [&](double /*done*/) {
            for (const int before = reads; reads < before + 2;)
                std::this_thread::yield();
        };
        for (int round = 0; round < 6; ++round)
            write(levels[round % 2], folder / file, round < 2 ? meetReader : Progress());
        writing = false;
        game.join();
        QCOMPARE(torn, 0);

        const std::string last = folder.read(file);
        QVERIFY_THROWS_EXCEPTION(Cancelled, write(levels[0], folder / file, [](double done) {
                                     if (done > 0.3) throw Cancelled();
                                 }));
        QCOMPARE(folder.read(file), last);
        QCOMPARE(folder.names().size(), 1U);
    }

    void aLevelMayNameOnlyANavigationFile() {
        const Scratch folder;
        Level level = flatLevel(2, 2);
        const auto refusal = [&](const std::string& name) {
            level.exportOptions.file = pathText(folder / name);
            return refusalOf([&] { savedExportTarget(level, folder / "level.json"); });
        };
        for (const char* name : {"nav.json", "nav.cairnnav"}) {
            QCOMPARE(refusal(name), "");
            write(level, folder / name);
            QCOMPARE(refusal(name), "");
        }
        folder.write("level.json", "{}");
        folder.write("package.json", "{\"uses\": {\"format\": \"cairn-nav\"}}");
        folder.write("notes.cairnnav", "my notes");
        create_symlink(folder / "package.json", folder / "link.json");
        create_symlink(folder / "absent", folder / "dangling.json");
        QVERIFY(refusal("level.json").contains("the level itself"));
        for (const char* name : {"package.json", "notes.cairnnav", "link.json", "dangling.json"})
            QVERIFY2(refusal(name).contains("not an earlier export"), name);
        QVERIFY(refusal("new.sh").contains("ends in neither"));
        QVERIFY(refusal(std::string("new.sh") + '\0' + ".json").contains("control character"));
    }
};

CAIRN_TEST(ExportFilesTest);

} // namespace cairn::test

#include "ExportFilesTest.moc"
