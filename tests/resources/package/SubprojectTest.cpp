#include "tests/resources/package/Tools.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

/// Only configures. `.ci/package` builds and plays a game that fetches Cairn.
class SubprojectTest : public QObject {
    Q_OBJECT

    static void writeGame(const Scratch& game) {
        game.write("CMakeLists.txt",
                   "cmake_minimum_required(VERSION 3.25)\n"
                   "project(Game VERSION 7 LANGUAGES CXX)\n"
                   "enable_testing()\n"
                   "add_subdirectory(\"" CAIRN_SOURCE_DIR "\" cairn)\n"
                   "add_executable(game game.cpp)\n"
                   "target_link_libraries(game PRIVATE Cairn::authoring)\n"
                   "get_directory_property(folders DIRECTORY \"" CAIRN_SOURCE_DIR "\" SUBDIRECTORIES)\n"
                   "file(GENERATE OUTPUT seen.txt CONTENT \"folders=${folders}\n"
                   "type=${CMAKE_BUILD_TYPE}\n"
                   "output=$<TARGET_FILE_DIR:game>\n"
                   "options=$<JOIN:$<TARGET_PROPERTY:game,COMPILE_OPTIONS>,>\n"
                   "definitions=$<JOIN:$<TARGET_PROPERTY:game,COMPILE_DEFINITIONS>,>\n"
                   "includes=$<JOIN:$<REMOVE_DUPLICATES:$<TARGET_PROPERTY:game,INCLUDE_DIRECTORIES>>,>\n\")\n");
        game.write("game.cpp", "int main() {}\n");
    }

private slots:
    void leavesTheGameAsItWas() {
        const Scratch game;
        writeGame(game);
        CAIRN_SUCCEEDS(configureGame(game, game.path(), {}));
        QCOMPARE(QString::fromStdString(game.read("build/seen.txt")),
                 "folders=" CAIRN_SOURCE_DIR "/engine\ntype=\noutput=" + named(canonical(game / "build")) +
                     "\noptions=\ndefinitions=\nincludes=" CAIRN_SOURCE_DIR "/engine/include\n");
        QVERIFY(game.read("build/CMakeCache.txt").find("\nCPACK_") == std::string::npos);
        QVERIFY(!exists(game / "build/CPackConfig.cmake"));
        CAIRN_SUCCEEDS(runTool(game, CAIRN_CMAKE, {"--install", "build", "--prefix", "installed"}));
        QVERIFY(!exists(game / "installed"));
    }

    void namesAllThatIsMissing() {
        const Scratch game;
        writeGame(game);
        const ToolRun run =
            configureGame(game, game.path(),
                          {"-DCMAKE_FIND_ROOT_PATH=" + named(game / "nothing"),
                           "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY", "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY"});
        QCOMPARE(run.status, 1);
        for (const char* package :
             {"libboost-graph-dev", "nlohmann-json3-dev", "libxxhash-dev", "libstb-dev", "libflatbuffers-dev"})
            QVERIFY2(run.output.contains(package), run.output.constData());
    }
};

CAIRN_TEST(SubprojectTest);

} // namespace cairn::test

#include "SubprojectTest.moc"
