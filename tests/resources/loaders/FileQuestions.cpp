#include "tests/resources/loaders/FileQuestions.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/resources/loaders/LevelQuestions.h"
#include "tests/support/Levels.h"

#include <QJsonDocument>

#include <bit>

namespace cairn::test {
namespace {

std::string smallExport() {
    return navJsonOf(navSetOf(loadLevel(sourceFile("tests/data/version-1.cairn"))));
}

std::string withFirstReplaced(std::string text, const std::string& old, const std::string& replacement) {
    const std::size_t at = text.find(old);
    if (at == std::string::npos) throw std::runtime_error("the file has no " + old);
    return text.replace(at, old.size(), replacement);
}

struct Damage {
    const char* old;
    const char* replacement;
    const char* message;
};

constexpr Damage damages[] = {
    {R"("cairn-nav")", R"("cairn-level")", "format: not a .json from cairn export"},
    {R"("version": 1)", R"("version": 3)", "version: the file is newer than this loader"},
    {R"("version": 1)", R"("version": "1")", "version: of the wrong type"},
    {R"("grid")", R"("other")", "missing"},
    {"square-8", "triangle", "grid.shape: not a known choice"},
    {R"("corners": "one")", R"("corners": "few")", "grid.corners: not a known choice"},
    {R"("origin": [)", R"("origin": [1, )", "world.origin: expected 3 entries"},
    {R"("graphs": [)", R"("graphs": [null,)", "graphs: of the wrong type"},
    {R"("agent": "imp")", R"("agent": null)", "graphs[1].agent: of the wrong type"},
    {R"("turnCost": 0)", R"("turnCost": "0")", "graphs[0].mobility.turnCost: of the wrong type"},
    {R"("y": [0,)", R"("y": [)", "graphs[0].y: expected 6 entries"},
    {R"("layerIndex": [0)", R"("layerIndex": [3)", "graphs[0].layerIndex: out of range"},
    {R"("edgeTo": [1)", R"("edgeTo": [6)", "graphs[0].edgeTo: out of range"},
    {R"("edgeTo": [1)", R"("edgeTo": ["1")", "graphs[0].edgeTo: of the wrong type"},
    {R"("edgeCost": [)", R"("edgeCost": [-)", "graphs[0].edgeCost: out of range"},
    {R"("edgeCost")", R"("other")", "graphs[0].edgeCost: expected 14 entries"},
    {R"("edgeKind": [0)", R"("edgeKind": [5)", "graphs[0].edgeKind: out of range"},
    {R"("doors": [)", R"("doors": [{"layers": [0], "nodes": [], "edges": [14]}], "other": [)",
     "graphs[0].doors[0].edges: out of range"},
    {R"("moves": [0,)", R"("moves": [)", "routes[0].moves: expected 4 entries"},
};

} // namespace

void askAboutBadFiles(Exam& exam) {
    const std::string good = smallExport();
    const auto refuses = [&](const std::string& text, const char* message) {
        exam.ask(exam.load(text), startingWith("error", message));
    };
    for (const Damage& damage : damages)
        refuses(withFirstReplaced(good, damage.old, damage.replacement), damage.message);
    for (const char* text : {"<html>", "{\"a\": tru}", "{\"a\": \"\\u12\"}"})
        refuses(text, "not JSON: ");
    for (std::size_t length = 0; length + 2 < good.size(); length += 37)
        refuses(good.substr(0, length), "not JSON: ");
    for (const char* text : {"[]", "{}"})
        refuses(text, "format: ");
    refuses(readBytes(sourceFile("tests/data/version-1.cairnnav")), "not ");
}

void askAboutUnusualFiles(Exam& exam) {
    // The first release wrote no frame, so cellSize (2) and heightUnit (0.25) count, and no stacks or doors.
    const std::string first = readText(sourceFile("tests/data/version-1.nav.json"));
    exam.ask(exam.load(first), Words("ok", "", 1000, 3, 1, 1, 0, "sand", "lava", "planks"));
    exam.ask(Words("self-test"), Words(0));
    exam.ask(Words("agent", "cart"), Words(0));
    exam.ask(Words("path", 0, 0, "top", 1, 0, "top"), Words("start-blocked", 0));
    exam.ask(Words("agent", "miner"), Words(6));
    exam.ask(Words("world", 4.9, 1.1, 50.0), Words(Spot{2, 1, 1}, WorldPoint{4, 2, 0.25}));
    exam.ask(Words("path", 0, 0, "top", 3, 1, 4, "lava"), Words("not-supported", true));
    exam.ask(Words("path", 0, 0, "top", 3, 1, 4, "no such door"), startingWith("missing"));
    exam.ask(Words("marker", "nobody"), startingWith("missing", R"(there is no marker "nobody")"));
    for (const char* far : {"1e30", "-1e30", "NaN"})
        exam.ask(Words("world", far, 0.0, 0.0), Words("none"));

    const std::string good = smallExport();
    exam.ask(exam.load(withFirstReplaced(good, "43253", "43254")), startingWith("ok"));
    exam.ask(Words("self-test"), Words(1, "miner: node 0 to 5 should cost 43254"));

    const std::string reordered = QJsonDocument::fromJson(QByteArray::fromStdString(good)).toJson().toStdString();
    for (const std::string& text : {reordered, "\xEF\xBB\xBF" + good, withFirstReplaced(good, "\n", "\r\n\t"),
                                    withFirstReplaced(good, "11500,11000", "1.15e4 , 1100000E-2"),
                                    withFirstReplaced(good, R"("link"])", R"("link", "glide"])"),
                                    withFirstReplaced(good, "{", R"({"later": [{}, [2], null, false, -0.5e+3],)")}) {
        exam.ask(exam.load(text), startingWith("ok"));
        exam.ask(Words("self-test"), Words(0));
    }
    exam.ask(exam.load(withFirstReplaced(good, "planks", R"(\u00e9\/\u6A4b)")), startingWith("ok", "\té/橋"));
}

void askAboutObjects(Exam& exam) {
    Level level = loadLevel(sourceFile("tests/data/mission.cairn"));
    constexpr std::int64_t beyondDoubles = -(std::int64_t{1} << 62) - 1;
    level.properties = {{"é", std::string("\\ 🚪")}, {"seed", beyondDoubles}, {"speed", 0.1}, {"night", true}};
    level.agents.front().properties = {{"hp", std::int64_t{5}}};
    exam.ask(exam.load(navJsonOf(navSetOf(level))), startingWith("ok"));
    exam.ask(Words("property", "level", "-", "é"), Words("string", "\\ 🚪"));
    exam.ask(Words("property", "level", "-", "seed"), Words("int", beyondDoubles));
    exam.ask(Words("property", "level", "-", "speed"), Words("float", std::bit_cast<std::int64_t>(0.1)));
    exam.ask(Words("property", "level", "-", "night"), Words("bool", true));
    exam.ask(Words("property", "level", "-", "hp"), Words("none"));
    exam.ask(Words("property", "agent", "guard", "hp"), Words("int", 5));
    exam.ask(Words("property", "marker", "switch", "once"), Words("bool", false));

    constexpr double tolerance = 1e-4;
    exam.ask(Words("key", "switch"), Words("switch1", "door", 90, WorldPoint{0, 1, 0}), tolerance);
    exam.ask(Words("key", "start"), Words("start1", "", "none"));
    exam.ask(Words("check", "locked in"), Words("guard", "door", Spot{0, 0, 0}, Spot{8, 2, 0}));
    exam.ask(Words("area", "roof"), Words("", Spot{3, 0, 4}, Spot{4, 0, 4}, Spot{3, 1, 4}));
    const NavSet set = navSetOf(level);
    const auto& stops = set.routes.front().stops;
    exam.ask(Words("stops", "patrol"),
             Words(stops.at(0).point, stops.at(0).curvePoint, 2500, 1, 180, WorldPoint{-1, 0, 0}, stops.at(1).point,
                   stops.at(1).curvePoint, 4000, 0, "none"),
             tolerance);
}

} // namespace cairn::test
