#include "tests/resources/package/Tools.h"
#include "tests/support/Levels.h"
#include "tests/support/Manual.h"
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace cairn::test {

class InstallTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    std::filesystem::path prefix_ = scratch_ / "moved here";

    QStringList onlyCairn() const {
        return {"-DCMAKE_PREFIX_PATH=" + named(prefix_), "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON",
                "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_FlatBuffers=ON"};
    }

    static void writeProject(const Scratch& game, const std::string& body) {
        game.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.16)\nproject(Game CXX)\n" + body);
    }

private slots:
    void initTestCase() {
        // Naming the component keeps the manifest of a real installation as it is.
        CAIRN_SUCCEEDS(runTool(scratch_, CAIRN_CMAKE,
                               {"-E", "env", "DESTDIR=" + named(scratch_ / "stage"), CAIRN_CMAKE, "--install",
                                CAIRN_BUILD_DIR, "--prefix", "/opt/cairn", "--component", "Unspecified"}));
        rename(scratch_ / "stage/opt/cairn", prefix_);
    }

    void holdsWhatIsPromised() {
        for (const char* file :
             {"bin/cairn", "share/cairn/samples/river-crossing.cairn", "share/cairn/cairnnav.fbs",
              "share/cairn/loaders/CairnNav.cs", "share/cairn/loaders/cairn_nav.gd", "share/doc/cairn/README.md",
              "share/doc/cairn/docs/install.md", "share/doc/cairn/copyright"})
            QVERIFY2(exists(prefix_ / file), file);
        QCOMPARE(QDir(named(prefix_ / "include")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), {"cairn"});
    }

    void packageNamesNothingOutsideItself() {
        const QRegularExpression outside("boost|nlohmann|flatbuffers|xxhash|Qt6|/opt/cairn|" +
                                             QRegularExpression::escape(CAIRN_SOURCE_DIR "/"),
                                         QRegularExpression::CaseInsensitiveOption);
        int count = 0;
        for (QDirIterator files(named(prefix_), {"*.cmake"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(outside.match(file.readAll()).captured(), "");
        }
        QVERIFY(count >= 3);
    }

    void eachHeaderCompilesAloneWithOnlyTheStandardLibrary() {
        const QStringList headers = QDir(named(prefix_ / "include/cairn")).entryList(QDir::Files);
        QCOMPARE(headers, QDir(named(sourceFile("engine/include/cairn"))).entryList({"*.h"}));
        const QRegularExpression foreign("/(boost|nlohmann|flatbuffers|Qt[A-Z]\\w+)/|xxhash");
        for (const QString& header : headers) {
            // As after <windows.h>.
            scratch_.write("alone.cpp", "#include <algorithm>\n#define near\n#define far\n#define small char\n"
                                        "#include <cairn/" +
                                            header.toStdString() + ">\n");
            const ToolRun run = runTool(scratch_, CAIRN_COMPILER,
                                        {"-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Wconversion", "-Werror",
                                         "-MD", "-MF", "alone.d", "-I", named(prefix_ / "include"), "alone.cpp"});
            CAIRN_SUCCEEDS(run);
            const QString included = QString::fromStdString(scratch_.read("alone.d"));
            QVERIFY(included.contains("here/include/cairn/" + header));
            QCOMPARE(foreign.match(included).captured(), "");
        }
    }

    void gamesBuildAndPlay() {
        const Scratch game;
        // These lie in the system's own folders, so they are put out of reach by standing in front of them.
        for (const std::string header : {"boost/config.hpp", "nlohmann/json.hpp", "flatbuffers/base.h", "./xxhash.h"}) {
            create_directories((game / ("fence/" + header)).parent_path());
            game.write("fence/" + header, "#error out of reach\n");
        }
        copy(prefix_ / "share/cairn/games", game / "source", std::filesystem::copy_options::recursive);
        CAIRN_SUCCEEDS(configureGame(game, game / "source", onlyCairn(),
                                     "-Wall -Wextra -Wshadow -Werror -I" + named(game / "fence")));
        CAIRN_SUCCEEDS(buildGame(game));
        CAIRN_SUCCEEDS(runTool(game, named(game / "build/courier"), {"build/assets"}));

        const ToolRun caves = runTool(game, named(game / "build/caves"), {"."});
        CAIRN_SUCCEEDS(caves);
        const ToolRun path = runTool(game, named(prefix_ / "bin/cairn"),
                                     {"path", "caves.cairn", "--from", "2,2,0", "--to", "69,21,0", "--json"});
        CAIRN_SUCCEEDS(path);
        const double cost = QJsonDocument::fromJson(path.output)["cost"].toDouble();
        QVERIFY(caves.output.endsWith("at a cost of " + QByteArray::number(cost) + ".\n"));

        const ToolRun towers = runTool(game, named(game / "build/towers"), {});
        CAIRN_SUCCEEDS(towers);
        QVERIFY(towers.output.contains("115 towers built, 5 refused"));
        QVERIFY(towers.output.endsWith(" got through.\n"));

        game.write("build/assets/rain.answers", game.read("build/assets/day.answers"));
        const ToolRun misled = runTool(game, named(game / "build/courier"), {"build/assets"});
        QCOMPARE(misled.status, 1);
        QVERIFY(misled.output.contains("expected that the cost is"));
    }

    void theManualsExamplesRun() {
        const Scratch game;
        game.write("CMakeLists.txt", exampleIn("docs/runtime.md", "cmake") +
                                         "add_executable(author author.cpp)\n"
                                         "target_link_libraries(author PRIVATE Cairn::authoring)\n");
        game.write("main.cpp", exampleIn("docs/runtime.md", "cpp"));
        game.write("author.cpp", exampleIn("docs/authoring.md", "cpp"));
        CAIRN_SUCCEEDS(configureGame(game, game.path(), onlyCairn(), "-Wall -Werror"));
        CAIRN_SUCCEEDS(buildGame(game));
        const QString cairn = named(prefix_ / "bin/cairn");
        const QString sample = named(prefix_ / "share/cairn/samples/river-crossing.cairn");
        CAIRN_SUCCEEDS(runTool(game, cairn, {"export", sample, "-o", "level.cairnnav"}));
        QVERIFY(runTool(game, named(game / "build/game"), {}).output.endsWith("\n49 3.4641 5.5\n"));
        QVERIFY(runTool(game, named(game / "build/author"), {}).output.contains("water at (15, 8) is blocked"));
        QCOMPARE(runTool(game, cairn, {"check", "river.cairn"}).status, 1);
    }

    void cFindsTheLibraryEitherWay() {
        const Scratch game;
        game.write("CMakeLists.txt", exampleIn("docs/c.md", "cmake"));
        game.write("walk.c", exampleIn("docs/c.md", "c"));
        CAIRN_SUCCEEDS(configureGame(game, game.path(), onlyCairn()));
        CAIRN_SUCCEEDS(buildGame(game));
        QCOMPARE(runTool(game, named(game / "build/walk"), {}).status, 1);

        // The shell would split the prefix's name at its space.
        create_directory_symlink(prefix_, game / "prefix");
        game.write("start.sh",
                   "export PKG_CONFIG_PATH=$(dirname $(find prefix/ -name cairn.pc))\n"
                   "cc -std=c99 -Wall -Werror walk.c $(pkg-config --cflags --libs cairn) -o walk "
                   "-Wl,-rpath,$(pkg-config --variable=libdir cairn)\n"
                   "prefix/bin/cairn export prefix/share/cairn/samples/river-crossing.cairn -o level.cairnnav\n");
        CAIRN_SUCCEEDS(runTool(game, "sh", {"-e", "start.sh"}));
        for (const char* program : {"walk", "build/walk"})
            QVERIFY(runTool(game, named(game / program), {}).output.endsWith("\n49, 3.4641\n"));
    }

    void theCLibraryShowsOnlyItsHeadersFunctions() {
        QDirIterator found(named(prefix_), {"libcairn_c.so"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(found.hasNext());
        const QString library = found.next();
        const QString header = QString::fromStdString(readText(prefix_ / "include/cairn/cairn.h"));
        QStringList declared;
        for (const auto& match : QRegularExpression("\nCAIRN_API [^(]* (\\w+)[(]").globalMatch(header))
            declared << match.captured(1);
        QStringList shown =
            QString(runTool(scratch_, "nm", {"-Dj", "--defined-only", library}).output.trimmed()).split('\n');
        declared.sort();
        shown.sort();
        QCOMPARE(shown, declared);
        const QByteArray needed = runTool(scratch_, "readelf", {"--dynamic", library}).output;
        QVERIFY(needed.contains("[libcairn_c.so.1]") && !needed.contains("Qt"));
    }

    void linksIntoAPlugin() {
        const Scratch game;
        writeProject(game, "find_package(Cairn 0.1 REQUIRED COMPONENTS runtime authoring)\n"
                           "add_library(plugin SHARED plugin.cpp)\n"
                           "target_link_libraries(plugin PRIVATE Cairn::authoring)\n"
                           "add_executable(host host.cpp)\n"
                           "target_link_libraries(host PRIVATE plugin)\n");
        game.write("plugin.cpp",
                   "#include <cairn/LevelBuilder.h>\n"
                   "double cost() {\n"
                   "    auto navigator = cairn::LevelBuilder(cairn::Shape::Square4, 4, 3).bake().navigator();\n"
                   "    return navigator.findPath(cairn::Place{0, 0}, cairn::Place{3, 2}).cost;\n"
                   "}\n");
        game.write("host.cpp", "double cost();\nint main() { return static_cast<int>(cost()); }\n");
        CAIRN_SUCCEEDS(configureGame(game, game.path(), onlyCairn()));
        CAIRN_SUCCEEDS(buildGame(game));
        QCOMPARE(runTool(game, named(game / "build/host"), {}).status, 50);
    }

    void satisfiesEarlierRequestsOnly() {
        const Scratch game;
        const auto finds = [&](const std::string& request) {
            writeProject(game, "find_package(Cairn " + request + " REQUIRED)\n");
            return configureGame(game, game.path(), onlyCairn()).status == 0;
        };
        QVERIFY(finds("0.0.1"));
        QVERIFY(finds("0.1"));
        QVERIFY(!finds("0.1 COMPONENTS editor"));
        QVERIFY(!finds("999"));
    }
};

CAIRN_TEST(InstallTest);

} // namespace cairn::test

#include "InstallTest.moc"
