#include "editor/features/importing/WallPainter.h"
#include "engine/authoring/level/TerrainTable.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace cairn::test {

// No raw strings here: moc loses its way in those with unpaired quotes.
// NOLINTBEGIN(modernize-raw-string-literal)
class ImportWallsTest : public QObject {
    Q_OBJECT

    /// One row of three cells. Each layer has a name and its tiles.
    static std::string rowMap(const std::vector<std::pair<std::string, std::string>>& layers) {
        std::string text = "<map orientation=\"orthogonal\" width=\"3\" height=\"1\" tilewidth=\"8\" tileheight=\"8\"> "
                           "<tileset firstgid=\"1\" name=\"land\" tilecount=\"2\" tilewidth=\"8\" tileheight=\"8\"/>";
        for (const auto& [name, tiles] : layers) {
            text += "<layer name=\"" + name + "\" width=\"3\" height=\"1\"><data encoding=\"csv\">";
            text += tiles + "</data></layer>";
        }
        return text + "</map>";
    }

    static QString wallsOf(const Level& level) {
        const TerrainTable terrain(level, level.agents.front());
        QString row;
        for (int x = 0; x < level.grid.width; ++x)
            row += terrain.of(level.columns.at({x, 0}).back().layers).blocked ? '#' : '.';
        return row;
    }

    static void clickBox(QTreeView& list, const QModelIndex& row) {
        const QRect box = list.visualRect(row);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {box.left() + 10, box.center().y()});
    }

    static void tickName(Designer& designer, const QString& name) {
        auto& list = designer.widget<QTreeWidget>("import.walls");
        const auto rows = list.findItems(name, Qt::MatchExactly);
        QCOMPARE(rows.size(), 1);
        clickBox(list, list.indexFromItem(rows.front()));
    }

    static QString tally(Designer& designer) { return designer.widget<QLabel>("import.tally").text(); }

    static QString alarm(Designer& designer) {
        const auto& label = designer.widget<QLabel>("import.alarm");
        return label.isVisible() ? label.text() : QString();
    }

    /// A failed comparison leaves `steps` early, and the dialog must still close.
    static void inDialog(Designer& designer, const std::function<void()>& steps) {
        designer.onDialog([&designer, steps](QWidget& dialog) {
            steps();
            if (QTest::currentTestFailed())
                dialog.close();
            else
                designer.clickButton("import.accept");
        });
    }

    static void openMap(Designer& designer, const std::string& map, const std::function<void()>& steps) {
        designer.folder.write("map.tmx", map);
        designer.answerWithFile(designer.pathOf("map.tmx"));
        inDialog(designer, steps);
        designer.press("Ctrl+O");
    }

private slots:
    void oneClickMakesAWallAndReimportKeepsIt() {
        Designer designer(flatLevel(2, 2));
        openMap(designer, rowMap({{"Ground", "1,1,1"}, {"&lt;b&gt;Trees", "0,2,0"}}), [&] {
            QTRY_COMPARE(alarm(designer), "Nothing is blocked");
            tickName(designer, "<b>Trees");
            QTRY_COMPARE(tally(designer), "1 of 3 cells blocked");
            QCOMPARE(alarm(designer), "");
            QVERIFY(!designer.widget<QPlainTextEdit>("import.notes").toPlainText().contains("as walls"));
            auto& preview = designer.widget<QWidget>("import.preview");
            const auto redness = [&](int fromCentre) {
                const QImage picture = preview.grab().toImage();
                const QColor color = picture.pixelColor(picture.rect().center() + QPoint(fromCentre, 0));
                return color.red() - color.green();
            };
            QTRY_VERIFY(redness(0) > redness(64) + 30);
        });
        QCOMPARE(wallsOf(designer.level()), ".#.");
        designer.folder.write("map.tmx", rowMap({{"Ground", "1,1,1"}, {"&lt;b&gt;Trees", "0,2,2"}}));
        designer.answerReview();
        designer.press("Ctrl+I");
        QCOMPARE(wallsOf(designer.level()), ".##");
    }

    void aSourceIsStillWatchedAfterItWasDeleted() {
        Designer designer(flatLevel(2, 2));
        openMap(designer, rowMap({{"Ground", "1,1,1"}}), [&] { QTRY_COMPARE(alarm(designer), "Nothing is blocked"); });
        const auto& offer = designer.widget<QAbstractButton>("source.offer");
        designer.folder.write("map.tmx", rowMap({{"Grass", "1,1,1"}}));
        QTRY_VERIFY_WITH_TIMEOUT(offer.isVisible(), 60000);
        std::filesystem::remove(designer.folder / "map.tmx");
        QTRY_VERIFY_WITH_TIMEOUT(!offer.isVisible(), 60000);
        designer.folder.write("map.tmx", rowMap({{"Ground", "1,1,1"}, {"Walls", "0,2,0"}}));
        QTRY_VERIFY_WITH_TIMEOUT(offer.isVisible(), 60000);
    }

    void changeMappingShowsTheChoicesAndTurnsThem() {
        Designer designer(flatLevel(2, 2));
        openMap(designer, rowMap({{"Rocks", "1,0,0"}, {"Ground", "1,1,1"}, {"Walls", "2,0,2"}}), [&] {
            QTRY_COMPARE(tally(designer), "2 of 3 cells blocked");
            tickName(designer, "Walls");
            QTRY_COMPARE(alarm(designer), "Nothing is blocked");
        });
        QCOMPARE(wallsOf(designer.level()), "...");
        inDialog(designer, [&] {
            QTRY_COMPARE(alarm(designer), "Nothing is blocked");
            QCOMPARE(designer.widget<QTreeWidget>("import.walls").topLevelItem(0)->text(2), "no, your choice");
            tickName(designer, "Rocks");
            QTRY_COMPARE(tally(designer), "1 of 3 cells blocked");
        });
        designer.answerReview();
        designer.window.commands().find("source.mapping")->trigger();
        QCOMPARE(wallsOf(designer.level()), "#..");
    }

    void aClickedTileCanBeOpenedAlone() {
        Designer designer(flatLevel(2, 2));
        openMap(designer, rowMap({{"Rocks", "1,2,1"}, {"Ground", "1,1,1"}}), [&] {
            QTRY_COMPARE(alarm(designer), "Nothing is blocked");
            tickName(designer, "Rocks");
            QTRY_COMPARE(alarm(designer), "Everything is blocked");
            QTest::mouseClick(&designer.widget<QWidget>("import.preview"), Qt::LeftButton);
            auto& values = designer.widget<QTreeView>("import.values");
            QVERIFY(values.isVisible());
            QCOMPARE(values.currentIndex().data().toString(), "Rocks/land:1");
            clickBox(values, values.currentIndex());
            QTRY_COMPARE(tally(designer), "2 of 3 cells blocked");
        });
        QCOMPARE(wallsOf(designer.level()), "#.#");
    }

    void hundredsOfNamesCanBeSearchedInASmallWindow() {
        Designer designer(flatLevel(2, 2));
        std::string classes;
        for (int index = 0; index < 300; ++index)
            classes +=
                "<object x=\"9\" y=\"1\" width=\"6\" height=\"6\" type=\"thing " + std::to_string(index) + "\"/>";
        std::string map = rowMap({{"Ground", "1,1,1"}});
        map.insert(map.rfind("</map>"), "<objectgroup name=\"Props\">" + classes + "</objectgroup>");
        openMap(designer, map, [&] {
            QTRY_COMPARE(alarm(designer), "Nothing is blocked");
            auto& list = designer.widget<QTreeWidget>("import.walls");
            const QSize smallest = list.window()->minimumSizeHint();
            QVERIFY(smallest.width() < 1300 && smallest.height() < 680);
            QTest::keyClicks(&designer.widget<QLineEdit>("import.findWall"), "G 271");
            QCOMPARE(list.itemAt(20, 4)->text(0), "thing 271");
            tickName(designer, "thing 271");
            QTRY_COMPARE(tally(designer), "1 of 3 cells blocked");
            QCOMPARE(list.itemAt(20, 4)->text(2), "yes, your choice");
        });
        QCOMPARE(wallsOf(designer.level()), ".#.");
    }

    void wallsShowOnArtOfAnyColourAtAnySize() {
        Level level = flatLevel(4, 1);
        level.columns.edit(CellSet(level.grid.bounds()), [](Cell cell, Column& column) {
            if (cell.x == 0) column.back().layers = layerMask('w');
            if (cell.x == 2) column.back().barriers = Barriers().with({0, 'w'});
        });
        const Scene scene{std::make_shared<const Level>(level), {}, 0, {}};
        for (const QRgb art : {0xFF000000U, 0xFFFFFFFFU, importedWallColor}) {
            for (const int scale : {6, 32}) {
                QImage bare(4 * scale, scale, QImage::Format_RGB32);
                bare.fill(art);
                QImage marked = bare;
                paintImportedWalls(marked, TopProjection(scene, scale, QPointF(scale, scale) / 2, bare.rect()));
                const auto differs = [&](const QRect& part) { return marked.copy(part) != bare.copy(part); };
                QVERIFY(differs({0, 0, scale - 1, scale}));
                QVERIFY(differs({3 * scale - 3, 0, 6, scale}));
                QVERIFY(!differs({2 * scale - 2, 0, 4, scale}));
            }
        }
    }

    void aWorldGoesIntoAFolderAndOneLevelOpens() {
        Designer designer(flatLevel(2, 2));
        designer.folder.write("east.tmx", rowMap({{"Ground", "1,1,1"}, {"Walls", "0,0,2"}}));
        designer.folder.write("west.tmx", rowMap({{"Ground", "1,1,1"}}));
        designer.folder.write(
            "land.world",
            "{\"type\": \"world\", \"maps\": [{\"fileName\": \"lost.tmx\", \"x\": 0, \"y\": 8}, {\"fileName\": "
            "\"west.tmx\", \"x\": 0, \"y\": 0}, {\"fileName\": \"east.tmx\", \"x\": 24, \"y\": 0}]}");
        QVERIFY(QDir().mkdir(designer.pathOf("out")));
        designer.answerWithFile(designer.pathOf("land.world"));
        designer.answerWithFile(designer.pathOf("out"));
        QString summary, warning;
        designer.onDialog([&](QWidget& /*dialog*/) {
            summary = designer.widget<QLabel>("world.summary").text();
            warning = alarm(designer);
            QTest::keyClick(&designer.widget<QTreeWidget>("world.levels"), Qt::Key_End);
            designer.clickButton("world.open");
        });
        designer.press("Ctrl+O");
        QVERIFY2(summary.startsWith("2 of 3 levels were written"), qPrintable(summary));
        QCOMPARE(warning, "Check the walls in 1 of the levels");
        QCOMPARE(designer.workspace().document().file(), designer.pathOf("out/east.cairn"));
        QCOMPARE(wallsOf(designer.level()), "..#");
        QVERIFY(designer.level().backdrop.has_value());
        QVERIFY(QFile::exists(designer.pathOf("out/west.cairn")));
    }

    void allLevelsOfAProjectTakeTheChosenWalls() {
        const auto level = [](const std::string& name, const std::string& cells) {
            return "{\"identifier\": \"" + name +
                   "\", \"pxWid\": 24, \"pxHei\": 8, \"layerInstances\": [{\"__identifier\": \"Land\", \"__type\": "
                   "\"IntGrid\", \"__cWid\": 3, \"__cHei\": 1, \"__gridSize\": 8, \"layerDefUid\": 1, \"intGridCsv\": "
                   "[" +
                   cells + "]}]}";
        };
        Designer designer(flatLevel(2, 2));
        designer.folder.write(
            "game.ldtk",
            "{\"jsonVersion\": \"1.5.3\", \"defs\": {\"layers\": [{\"uid\": 1, \"identifier\": \"Land\", \"type\": "
            "\"IntGrid\", \"intGridValues\": [{\"value\": 1, \"identifier\": \"lava\"}]}]}, \"levels\": [" +
                level("One", "1,0,0") + "," + level("Two", "0,1,1") + "]}");
        QVERIFY(QDir().mkdir(designer.pathOf("out")));
        designer.answerWithFile(designer.pathOf("game.ldtk"));
        inDialog(designer, [&] {
            QTRY_COMPARE(alarm(designer), "Nothing is blocked");
            tickName(designer, "lava");
            QTRY_COMPARE(tally(designer), "1 of 3 cells blocked");
            designer.clickButton("import.allLevels");
        });
        designer.answerWithFile(designer.pathOf("out"));
        designer.onDialog([&](QWidget& /*dialog*/) {
            designer.clickRow("world.levels", "Two");
            designer.clickButton("world.open");
        });
        designer.press("Ctrl+O");
        QCOMPARE(wallsOf(designer.level()), ".##");
        QVERIFY(QFile::exists(designer.pathOf("out/One.cairn")));
    }
};
// NOLINTEND(modernize-raw-string-literal)

CAIRN_TEST(ImportWallsTest);

} // namespace cairn::test

#include "ImportWallsTest.moc"
