#include "editor/headless/import/MappingNames.h"
#include "editor/headless/import/Source.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/support/Levels.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QBuffer>
#include <QImageReader>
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

    static bool mentions(const std::vector<std::string>& notes, std::string_view words) {
        return std::ranges::any_of(notes, [&](const auto& note) { return note.find(words) != std::string::npos; });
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
        QVERIFY(mentions(readCsv({"in", "mud,Mud,mud"}).notes, "spell them alike"));
        QVERIFY(readCsv({"in", "wall,mud"}).layers.back().blocked);
    }

    void aQuotedFieldMayHoldLineBreaks() {
        for (const char* text : {"\"deep\nwater\",mud\nmud,mud", "\"deep\r\n\r\nwater\";mud\r\nmud;\"mud\n\"\r\n",
                                 "\"A \"\"map\"\",\nof mud\"\n\"deep\nwater\",mud\nmud,mud"})
            QCOMPARE(outcome(readCsv, text), "deep water mud|mud mud");
        QVERIFY(!mentions(readCsv({"in", "\"a\nb\",c\nc,c"}).notes, "Skipped"));
        QVERIFY(outcome(readCsv, "c,c\n\"a\nb\",c\nc").startsWith("in: line 4: this row has 1 value"));
        QCOMPARE(outcome(readCsv, "a,a\n\"a,a\n\"a\",a"), "in: line 2: a quote is opened but not closed");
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

    void rowsKeepTheirPlaceOrANoteSaysOtherwise() {
        QCOMPARE(outcome(readCsv, ",\n,\n,1\n,\n2,1\n,\n"), "_ _|_ _|_ 1|_ _|2 1");
        QCOMPARE(outcome(readCsv, ",\nMy map,\n,\n1,2\n3,4"), "1 2|3 4");
        QVERIFY(mentions(readCsv({"in", ",\nMy map,\n,\n1,2\n3,4"}).notes, "y = 0, is line 4"));
        QVERIFY(mentions(readCsv({"in", "\n\n1,2\n3,4"}).notes, "y = 0, is line 3"));
        QVERIFY(mentions(readCsv({"in", "1,2\n\n3,4"}).notes, "first line 2"));
        QVERIFY(!mentions(readCsv({"in", "1,2\n3,4\n\n"}).notes, "line"));
    }

    void aWordAmongNumbersIsNeverTakenInSilence() {
        QVERIFY(mentions(readCsv({"in", "10,20\n30,x"}).notes, "line 2, column 2"));
        QVERIFY(mentions(readCsv({"in", "1,x,2,\n3,4,5,6"}).notes, "line 1, column 2"));
        QVERIFY(outcome(readCsv, "10,20\n30,#N/A").startsWith("in: line 2, column 2"));
        QCOMPARE(outcome(readCsv, "1,2\n3,NA", {.reading = SourceOptions::Reading::Terrain}), "1 2|3 NA");
        std::string heights = "0";
        for (int i = 1; i < 70; ++i)
            heights += "," + (i < 60 ? std::to_string(i) : "?");
        QVERIFY(outcome(readCsv, heights).startsWith("in: line 1, column 61"));
    }

    void wordsAndColoursMayBeWalls() {
        const auto blocked = [](const Source& source) {
            QStringList names;
            for (const Layer& layer : source.layers)
                if (layer.blocked) names << QString::fromStdString(layer.name);
            return names.join(' ');
        };
        QCOMPARE(blocked(readCsv({"in", "impassable,no_collision,Wall shadows,#"})), "impassable #");
        QCOMPARE(blocked(readCsv({"in", "0,1", {.walls = {{"0", true}}}})), "0");
        const std::string picture = png(strip({0xFF000000, 0xFFFFFFFF, 0xFFFF0000}));
        QCOMPARE(blocked(readImage({"in", picture})), "blocked");
        QCOMPARE(blocked(readImage({"in", picture, {.walls = {{"#000000", false}, {"#FFFFFF", true}}}})), "#ffffff");
    }

    void aMappingsNamesAreMatchedOrNoted() {
        const Source source = readCsv({"in", "water,mud,wall,sand,rock"});
        const Mapping written = parseMapping(R"({"layers": [{"name": "deep_lake", "blocked": true},
            {"name": "Mud", "penalty": 5}, {"name": "cliff", "blocked": true}],
            "values": {"Water": {"layer": "Deep Lake"}, "sand": {"layer": "WALL"}, "rock": {"layer": "clif"}}})",
                                             "m");
        std::vector<std::string> notes;
        for (const Mapping& meant : {withNamesMatched(written, source, notes), spelledOut(written, source)}) {
            const auto layerOf = [&](int value) {
                return meant.layerNamed(source, meant.ruleFor(source.values[value]).layer);
            };
            QVERIFY(layerOf(0).blocked && layerOf(1).penalty > 0 && layerOf(3).blocked && !layerOf(4).blocked);
        }
        QVERIFY(mentions(notes, "\"Deep Lake\" to mean \"deep_lake\""));
        QVERIFY(mentions(notes, "does not declare the layer \"clif\"") && mentions(notes, "\"cliff\", but no value"));

        const Source twins = readCsv({"in", "a,A,a"});
        const Mapping full = spelledOut({}, twins);
        notes.clear();
        QVERIFY(withNamesMatched(full, twins, notes) == full && notes.empty());
    }

    void netpbmKeepsEveryBit() {
        QCOMPARE(outcome(readImage, "P2 # hills\n3 1\n4095\n1 2049 4095\n", {.heightScale = 4095}), "h1 h2049 h4095");
        QCOMPARE(outcome(readImage, "P5 2 1 4095\n\x0A\x01\x0F\xFF", {.heightScale = 4095}), "h2561 h4095");
        QCOMPARE(outcome(readImage, "P5 2 1 65535\n\x03\xE8\x03\xF2", {.heightScale = 6553.5}), "h100 h101");
        QCOMPARE(outcome(readImage, "P3 1 1 1023 501 501 501", {.heightScale = 1023}), "h501");
        QVERIFY(outcome(readImage, "P5 2 1 4095\n\x0A\x01").contains("ends before"));
        QVERIFY(outcome(readImage, "P2 2 1 4095 1 4096").contains("from 0 to 4095"));
        QVERIFY(outcome(readImage, "P5 30000 30000 4095 x").contains("4096"));
    }

    void theLargestPictureOfTheManualIsSampled() {
        const auto blank = [](int side) {
            return "P4 " + std::to_string(side) + " " + std::to_string(side) + "\n" +
                   std::string(static_cast<std::size_t>((side + 7) / 8) * side, '\0');
        };
        const int usual = QImageReader::allocationLimit();
        QCOMPARE(outcome(readImage, blank(8193), {.size = std::pair(2, 1)}), ". .");
        QCOMPARE(QImageReader::allocationLimit(), usual);
        QVERIFY(outcome(readImage, blank(8194), {.size = std::pair(2, 1)}).contains("8193"));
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
