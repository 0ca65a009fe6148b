#include "editor/headless/import/Source.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/support/Levels.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QBuffer>
#include <QTest>

#include <cairn/Types.h>

namespace cairn::test {

class GridSourcesTest : public QObject {
    Q_OBJECT

    /// Each cell's height or topmost layer; "." is plain ground and "_" is empty.
    static QString spelled(const Source& source) {
        std::string text;
        for (std::size_t i = 0; i < source.grid.bounds().area(); ++i) {
            std::string cell = "_";
            for (const auto& plane : source.planes)
                if (plane[i] != 0)
                    cell = source.heights.empty() ? source.values[plane[i] - 1].rule.layer
                                                  : "h" + std::to_string(source.heights[i]);
            text += (i == 0 ? "" : i % source.grid.width == 0 ? "|" : " ") + (cell.empty() ? "." : cell);
        }
        return QString::fromStdString(text);
    }
    static QString outcome(Source (*reader)(const SourceRequest&), const std::string& bytes,
                           const SourceOptions& options = {}) {
        try {
            return spelled(reader({"in", bytes, options}));
        } catch (const FileError& error) {
            return error.what();
        }
    }
    static std::string png(const QImage& picture) {
        QBuffer buffer;
        picture.save(&buffer, "PNG");
        return buffer.data().toStdString();
    }
    static QImage strip(const std::vector<QRgb>& colours) {
        QImage picture(static_cast<int>(colours.size()), 1, QImage::Format_ARGB32);
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, 0, colours[x]);
        return picture;
    }

private slots:
    void csvAsPeopleSaveIt() {
        for (const char* text : {"1.5,2\n3,-4", "\357\273\2771,5;2;\r\n\r\n3;-4;\r\n;;\r\n",
                                 "Hills; in m\n\n1.5,2,\n3,-4,\n", "sep=;\nA;B\n1,5;2\n3;-4", "\"1,5\",\"2\"\n3, -4",
                                 "1,5\t2\n3\t-4\n", " 1.5  2\n3 -4", ",0,1\n0,1.5,2\n1,3,-4"})
            QCOMPARE(outcome(readCsv, text), "h2 h2|h3 h-4");
        QCOMPARE(outcome(readCsv, std::string("\xFF\xFE"
                                              "0\0,\0"
                                              "7\0",
                                              8)),
                 ". 7");
        QCOMPARE(outcome(readCsv, "-1,0\n3,-2147483645"), "_ 0|3 3");
        QCOMPARE(outcome(readCsv, "My map,\nwall,mud\n,mud"), "wall mud|_ mud");
        QCOMPARE(outcome(readCsv, "1,2", {.heightScale = 10}), "h10 h20");
        QVERIFY(readCsv({"in", "wall,mud"}).layers.back().blocked);
    }

    void doubtfulCsvGetsAMessage() {
        QVERIFY(outcome(readCsv, "1,2,3\n4,5").startsWith("in: line 2: this row has 2 values"));
        QVERIFY(outcome(readCsv, "1,5;1.234").contains("thousands"));
        QVERIFY(outcome(readCsv, "1,5 2,5").contains("not one number"));
        QVERIFY(outcome(readCsv, "1.5,2\n3,x").startsWith("in: line 2, column 2"));
        QVERIFY(outcome(readCsv, "0.5,40000").contains("30000"));
        QVERIFY(outcome(readCsv, ";;\n").contains("empty"));
        QVERIFY(readCsv({"in", "1,2"}).notes.at(0).find("heights") != std::string::npos);
    }

    void coloursBecomeLayers() {
        const QImage mask = strip({0xFF000000, 0xFFFFFFFF});
        QCOMPARE(outcome(readImage, png(mask.convertToFormat(QImage::Format_Mono))), "blocked .");
        QCOMPARE(outcome(readImage, png(strip({0xFFFF8000, 0, 0xFF000000}))), "#ff8000 _ blocked");
        // The centres of the shifted row lie half a cell further right.
        QCOMPARE(outcome(readImage, png(mask), {.shape = Shape::HexOddR, .size = std::pair(3, 2)}),
                 "blocked blocked .|blocked . .");
    }

    void heightsKeepSixteenBits() {
        QImage picture(2, 1, QImage::Format_Grayscale16);
        const std::array<quint16, 2> greys{1000, 1010};
        std::memcpy(picture.bits(), greys.data(), sizeof greys);
        QCOMPARE(outcome(readImage, png(picture), {.heightScale = 6553.5}), "h100 h101");
        QCOMPARE(outcome(readImage, png(picture)), "h4 h4");
        QCOMPARE(outcome(readImage, png(strip({0xFF0186A0, 0xFF018704, 0})), {.heightScale = 1}), "h0 h10 _");
    }

    void unfitPicturesGetAMessage() {
        std::vector<QRgb> colours;
        for (QRgb i = 0; i < 2000; ++i)
            colours.push_back(0xFF800000 + i);
        QVERIFY(outcome(readImage, png(strip(colours))).contains("photo"));
        QVERIFY(outcome(readImage, "P5 30000 30000 255 x").contains("4096"));
        QVERIFY(outcome(readImage, "hello").contains("not a picture"));
    }

    void ldtkValuesPathsAndArt() {
        const Scratch folder;
        folder.write("tiles.png", png(strip({0xFFFF0000, 0xFF0000FF}).scaled(16, 8)));
        const std::string text = readText(sourceFile("tests/data/keep.ldtk"));
        const Source source = readLdtk({folder / "keep.ldtk", text, {"Yard"}, true});
        QCOMPARE(spelled(source), "walls . Ground 1|. . walls");
        QVERIFY(source.layers.back().blocked && source.layers.back().color == "#102030");
        QVERIFY(source.routes.at(0).line.loop);
        QVERIFY((source.routes.at(0).line.points == std::vector<Place>{{1, 0}, {1, 1}}));
        QVERIFY(source.markers.size() == 2 && std::ranges::count(source.markers, "spawn", &Marker::kind) == 1);
        QCOMPARE(source.art.pixel(12, 4), 0xFF0000FF);
    }

    void aConflictMarkMayOpenTheFile() {
        for (const char* text : {"<<<<<<< ours", "<<<<<<< ours\n{}\n<<<<<<< ours\n"})
            QVERIFY(outcome(readLdtk, text).startsWith("in: line 1, column 1: this is a git conflict mark"));
    }

    void ldtkWorldsAndOldExternalLevels() {
        const Scratch folder;
        const std::string text = readText(sourceFile("tests/data/keep.ldtk"));
        QVERIFY_THROWS_EXCEPTION(WhichLevel, readLdtk({"in", text}));
        QVERIFY(outcome(readLdtk, text, {"Cellar"}).contains("missing"));
        std::filesystem::create_directory(folder / "keep");
        // Two coarse cells over a fine layer, in the sparse form.
        folder.write("keep/Cellar.ldtkl",
                     "{\"pxWid\":16,\"pxHei\":4,\"layerInstances\":["
                     "{\"__identifier\":\"Ground\",\"__type\":\"IntGrid\",\"__gridSize\":8,\"__cWid\":2,\"__cHei\":1,"
                     "\"layerDefUid\":1,\"intGrid\":[{\"coordId\":1,\"v\":2}]},"
                     "{\"__identifier\":\"Fine\",\"__type\":\"IntGrid\",\"__gridSize\":4,\"__cWid\":4,\"__cHei\":1,"
                     "\"intGrid\":[]}]}");
        const Source source = readLdtk({folder / "keep.ldtk", text, {"Cellar"}});
        QCOMPARE(spelled(source), ". . walls walls");
        QCOMPARE(source.alsoRead.size(), 1U);
    }
};

CAIRN_TEST(GridSourcesTest);

} // namespace cairn::test

#include "GridSourcesTest.moc"
