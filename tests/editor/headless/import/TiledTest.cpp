#include "editor/headless/import/Source.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/Types.h>

namespace cairn::test {
namespace tiled_fixtures {

using Plane = std::vector<std::uint32_t>;
using Places = std::vector<Place>;

constexpr const char* squares = "orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'";

std::string map(const std::string& body, const std::string& attributes = squares) {
    return "<map " + attributes + ">\n" + body + "</map>";
}

std::string layer(const std::string& name, const std::string& data, const std::string& format = "encoding='csv'") {
    return "<layer name='" + name + "'><data " + format + ">" + data + "</data></layer>";
}

std::string polyline(const std::string& attributes, const std::string& points) {
    return "<objectgroup><object " + attributes + "><polyline points='" + points + "'/></object></objectgroup>";
}

std::string zlibbed(const QByteArray& bytes) {
    return qCompress(bytes).mid(4).toBase64().toStdString();
}

Source load(const std::string& bytes, const std::filesystem::path& file = "a.tmx") {
    return readTiled({file, bytes, {}, true});
}

Places routeOf(const std::string& bytes) {
    return load(bytes).routes.at(0).line.points;
}

QString refusal(const std::string& bytes) {
    try {
        load(bytes);
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

} // namespace tiled_fixtures

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameCells() {
        using namespace tiled_fixtures;
        const std::string plain = map(layer("a", "1,0,\r\n2147483650,1"));
        std::string utf16 = "\xFF\xFE";
        for (const char letter : "<?xml version='1.0' encoding='UTF-16'?>" + plain)
            utf16 += {letter, '\0'};
        for (const std::string& text :
             {plain, utf16, "\xEF\xBB\xBF\n<?xml version='1.0'?>" + plain,
              map(layer("a", "<tile gid='1'/><tile/><tile gid='2'/><tile gid='1'/>", "")),
              map(layer("a", "AQAAAAAAAAACAACAAQAAAA==", "encoding='base64'")),
              map(layer("a", zlibbed(QByteArray::fromBase64("AQAAAAAAAAACAACAAQAAAA==")),
                        "encoding='base64' compression='zlib'")),
              map(layer("a", "H4sIAAAAAAACA2NkgAAmBoYGRiANAE4KrAkQAAAA", "encoding='base64' compression='gzip'")),
              map(layer("a", "KLUv/SAQgQAAAQAAAAAAAAACAACAAQAAAA==", "encoding='base64' compression='zstd'")),
              std::string(R"({"width":2,"height":2,"tilewidth":8,"tileheight":8,"layers":[{"data":[1,0,2,1]}]})")})
            QCOMPARE(load(text).planes.at(0), (Plane{1, 0, 2, 1}));
    }

    void namesClassesAndPropertiesMakeTheRules() {
        using namespace tiled_fixtures;
        const Source source = load(map("<tileset firstgid='1' name='t'><tile id='1' class='mud'><properties>"
                                       "<property name='Cost' value='7'/><property name='height' value='2'/>"
                                       "</properties></tile><tile id='2'><properties>"
                                       "<property name='collides' value='true'/></properties></tile></tileset>"
                                       "<group name='CollisionLayers' visible='0'>" +
                                       layer("Rocks", "0,0,0,1") + "</group>" + layer("Wallpaper", "1,2,3,0")));
        QStringList layers;
        for (const Layer& each : source.layers)
            layers << QString("%1 %2 %3").arg(each.name.c_str()).arg(each.penalty).arg(each.blocked);
        QCOMPARE(layers.join(", "), "Wallpaper 0 0, mud 7 0, Rocks 0 1, Wallpaper (blocked) 0 1");
        QCOMPARE(source.values.at(2).id, "Wallpaper/t:1");
        QCOMPARE(source.values.at(2).rule, (ValueRule{"mud", 2}));
    }

    void croppingAnOddRowSwapsOddAndEven() {
        using namespace tiled_fixtures;
        const Source source =
            load(map(layer("a", "<chunk x='-3' y='-2' width='3' height='2'>0,0,0,0,1,1</chunk>"),
                     "orientation='hexagonal' infinite='1' width='99999' tilewidth='14' tileheight='12' "
                     "hexsidelength='6' staggeraxis='y' staggerindex='odd'"));
        QCOMPARE(source.grid, (Grid{Shape::HexEvenR, 2, 1}));
        QCOMPARE(source.origin, (Cell{-2, -1}));
    }

    void polylinesLandOnTheirCells() {
        using namespace tiled_fixtures;
        const std::string size = " width='2' height='2' tilewidth='64' tileheight='32'";
        QCOMPARE(routeOf(map("<group offsetx='16'>" + polyline("x='8' y='8' rotation='90'", "0,0 16,0") + "</group>")),
                 (Places{{1, 0}, {1, 1}}));
        QCOMPARE(routeOf(map(
                     polyline("x='28' y='15'", "0,0 7,9"),
                     "orientation='hexagonal' width='4' height='4' tilewidth='14' tileheight='12' hexsidelength='6'")),
                 (Places{{1, 1}, {2, 2}}));
        QCOMPARE(routeOf(map(polyline("x='20' y='20' rotation='90'", "0,0 64,0"), "orientation='isometric'" + size)),
                 (Places{{0, 0}, {2, 3}}));
        QCOMPARE(routeOf(map(layer("a", "1,1,1,1") + polyline("x='32' y='16'", "0,0 96,16"),
                             "orientation='staggered'" + size)),
                 (Places{{0, 1}, {2, 0}}));
    }

    void templatesAreReadOnceAndMissingFilesNoted() {
        using namespace tiled_fixtures;
        const Scratch folder;
        std::filesystem::create_directory(folder / "parts");
        folder.write(
            "parts/p.tx",
            "<template><object name='patrol' template='p.tx'><polyline points='0,0 16,0'/></object></template>");
        const Source source =
            load(map("<tileset firstgid='1' source='gone.tsx'/>" + layer("a", "1,1,1,1") +
                     "<objectgroup><object template='parts\\p.tx' y='20'/><object template='parts/p.tx'/>"
                     "<object type='Spawn' x='20'><point/></object></objectgroup>"),
                 folder / "a.tmx");
        QCOMPARE(source.routes.at(0).line.points, (Places{{0, 1}, {1, 1}}));
        QCOMPARE(source.routes.at(1).name, "patrol 2");
        Marker withClass{"marker", "spawn", {1, 0}};
        withClass.properties = {{"class", "Spawn"}};
        QCOMPARE(source.markers.at(0), withClass);
        QCOMPARE(source.alsoRead.size(), 1U);
        QVERIFY(source.notes.at(0).find("gone.tsx") != std::string::npos);
        QVERIFY(source.notes.at(1).find("loop") != std::string::npos);
    }

    void artShowsFlippedTiles() {
        using namespace tiled_fixtures;
        const Scratch folder;
        QImage sheet(16, 16, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        sheet.setPixelColor(0, 0, Qt::blue);
        QVERIFY(sheet.save(QString::fromStdU16String((folder / "t.png").u16string())));
        const Source source =
            load(map("<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='t.png'/></tileset>" +
                     layer("a", "1,2147483649,2684354561,0")),
                 folder / "a.tmx");
        for (const QPoint corner : {QPoint(0, 0), QPoint(31, 0), QPoint(15, 16)})
            QCOMPARE(source.art.pixelColor(corner), QColor(Qt::blue));
        QCOMPARE(source.artBox, (std::array<Point, 2>{{{-0.5, -0.5}, {1.5, 1.5}}}));
        QCOMPARE(source.layers.at(0).color, "#fe0001");
    }

    void badFilesAreRefusedWithTheCause() {
        using namespace tiled_fixtures;
        QCOMPARE(refusal(map(layer("a", "1,2,3"))), "a.tmx: line 2: the data holds 3 tiles, but its size calls for 4");
        QVERIFY(refusal(map("", "width='100000' height='1' tilewidth='1' tileheight='1'")).contains("4096"));
        QVERIFY(refusal(map(layer("a", zlibbed(QByteArray(1 << 20, 1)), "encoding='base64' compression='zlib'")))
                    .contains("more than"));
        QVERIFY(refusal(map(QByteArray("<group>").repeated(100).toStdString())).contains("nested"));
        QVERIFY(refusal("<tileset/>").contains("expected a Tiled map"));
        QVERIFY(refusal(R"({"layers":[{"data":[-1]}]})").contains("layers[0].data"));
    }
};

CAIRN_TEST(TiledTest);

} // namespace cairn::test

#include "TiledTest.moc"
