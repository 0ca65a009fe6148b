#include "tests/resources/loaders/OddFiles.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/resources/loaders/LevelQuestions.h"
#include "tests/support/Levels.h"

#include <QJsonDocument>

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

Exam::Judge startingWith(const QString& first, const QString& phrase = {}) {
    return [=](const QStringList& answer) {
        const bool right = answer.first() == first && answer.join('\t').contains(phrase);
        return right ? QString() : "expected " + first + " and " + phrase;
    };
}

struct Damage {
    const char* old;
    const char* replacement;
    const char* message;
};

constexpr Damage damages[] = {
    {R"("cairn-nav")", R"("cairn-level")", R"(format: expected "cairn-nav")"},
    {R"("cairn-nav")", "7", R"(format: expected "cairn-nav")"},
    {R"("version": 1)", R"("version": 3)", "version: 3 is newer than this loader, which reads 2"},
    {R"("version": 1)", R"("version": "1")", "version: expected a whole number"},
    {R"("grid")", R"("other")", "grid: expected an object"},
    {"square-8", "triangle", "grid.shape: expected one of square-4, square-8, hex-odd-r"},
    {R"("corners": "one")", R"("corners": 1)", "grid.corners: expected one of any, one, strict"},
    {R"("width": 4)", R"("width": 3)", "graphs[0].x[3]: expected a whole number from 0 to 2"},
    {R"("right": [2)", R"("right": [0)", "world.right: expected a direction"},
    {R"("origin": [)", R"("origin": [1, )", "world.origin: expected 3 entries, found 4"},
    {R"("origin": [0)", R"("origin": [null)", "world.origin[0]: expected a number"},
    {R"("sand")", "5", "layers[0]: expected text"},
    {R"("graphs")", R"("other")", "graphs: expected an array"},
    {R"("graphs": [)", R"("graphs": [3,)", "graphs[0]: expected an object"},
    {R"("agent": "imp")", R"("agent": null)", "graphs[1].agent: expected text"},
    {R"("heuristicScale": )", R"("heuristicScale": -)", "graphs[0].heuristicScale: expected at least 0"},
    {R"("x": [0,1)", R"("x": [1,0)", "graphs[0].x[1]: the nodes are not sorted"},
    {R"("y": [0,)", R"("y": [)", "graphs[0].y: expected 6 entries, found 5"},
    {R"("z": [4)", R"("z": [4.5)", "graphs[0].z[0]: expected a whole number"},
    {R"("layerIndex": [0)", R"("layerIndex": [3)", "graphs[0].layerIndex[0]: expected a whole number from 0 to 2"},
    {R"("layerStart": [0)", R"("layerStart": [1)", "graphs[0].layerStart: expected numbers that rise from 0 to 5"},
    {R"("edgeTo")", R"("other")", "graphs[0].edgeTo: expected an array"},
    {R"("edgeTo": [1)", R"("edgeTo": [6)", "graphs[0].edgeTo[0]: expected a whole number from 0 to 5"},
    {R"("edgeTo": [1,2)", R"("edgeTo": [1,"2")", "graphs[0].edgeTo[1]: expected a whole number from 0 to 5"},
    {R"("edgeStart": [0,1,3)", R"("edgeStart": [0,3,1)",
     "graphs[0].edgeStart: expected numbers that rise from 0 to 14"},
    {R"("edgeCost": [)", R"("edgeCost": [-)", "graphs[0].edgeCost[0]: expected a whole number"},
    {R"("edgeCost": [)", R"("edgeCost": [1,)", "graphs[0].edgeCost: expected 14 entries, found 15"},
    {R"("edgeKind": [0)", R"("edgeKind": [5)", "graphs[0].edgeKind[0]: expected a whole number from 0 to 4"},
    {R"("kinds": [)", R"("kinds": [0, )", "kinds[0]: expected text"},
    {R"("turnCost": 0)", R"("turnCost": "0")", "graphs[0].mobility.turnCost: expected a number"},
    {R"("doors": [)", R"("doors": [{"layers": [3], "nodes": [], "edges": []}], "other": [)",
     "graphs[0].doors[0].layers[0]: expected a whole number from 0 to 2"},
    {R"("doors": [)", R"("doors": [{"layers": [0], "nodes": [6], "edges": []}], "other": [)",
     "graphs[0].doors[0].nodes[0]: expected a whole number from 0 to 5"},
    {R"("doors": [)", R"("doors": [{"layers": [0], "nodes": [], "edges": [14]}], "other": [)",
     "graphs[0].doors[0].edges[0]: expected a whole number from 0 to 13"},
    {R"("stackedNode": [)", R"("stackedNode": [9)", "graphs[0].stackedNode[0]: expected a whole number from 0 to 5"},
    {R"("stackedTo")", R"("other")", "graphs[0].stackedTo: expected an array"},
    {R"({"from": 0)", R"({"from": 6)", "graphs[0].samples[0].from: expected a whole number from 0 to 5"},
    {R"("status": "ok")", R"("status": "fine")", "routes[0].status: expected one of ok, detour, broken"},
    {R"("loop": true)", R"("loop": 1)", "routes[0].loop: expected true or false"},
    {R"("moves": [0,)", R"("moves": [)", "routes[0].moves: expected 4 entries, found 3"},
    {R"("oneWay")", R"("other")", "links[0].oneWay: expected true or false"},
    {R"("worldX": 0)", R"("worldX": [])", "markers[0].worldX: expected a number"},
};

} // namespace

void askAboutBadFiles(Exam& exam) {
    const std::string good = smallExport();
    const auto refuses = [&](const std::string& text, const char* message) {
        exam.ask(exam.load(text), startingWith("error", message));
    };
    for (const Damage& damage : damages)
        refuses(withFirstReplaced(good, damage.old, damage.replacement), damage.message);
    for (const char* text : {"", "<html>", "{\"a\" 1}", "{\"a\": tru}", "{\"a\": \"\\u12\"}"})
        refuses(text, "not JSON: ");
    for (std::size_t length = 1; length + 2 < good.size(); length += 37)
        refuses(good.substr(0, length), "not JSON: ");
    for (const char* text : {"[]", "null", "{}"})
        refuses(text, "format: expected");
    refuses(readText(sourceFile("tests/data/version-1.cairn")), "make the file with cairn export");
    refuses(readBytes(sourceFile("tests/data/version-1.cairnnav")), "this is a .cairnnav");
}

void askAboutUnusualFiles(Exam& exam) {
    // The first release wrote no frame, so cellSize (2) and heightUnit (0.25) count, and no stacks.
    const std::string first = readText(sourceFile("tests/data/version-1.nav.json"));
    exam.ask(exam.load(first), Words("ok", "", 1000, 3, 1, 1, 0, "sand", "lava", "planks"));
    exam.ask(Words("self-test"), Words(0));
    exam.ask(Words("marker", "camp"), Words("spawn", Spot{0, 0, 4}, WorldPoint{0, 0, 1}));
    exam.ask(Words("agent", "cart"), Words(0));
    exam.ask(Words("path", 0, 0, "top", 1, 0, "top"), Words("start-blocked", 0));
    exam.ask(Words("agent", "miner"), Words(6));
    exam.ask(Words("world", 4.9, 1.1, 50.0), Words(Spot{2, 1, 1}, WorldPoint{4, 2, 0.25}));
    exam.ask(Words("path", 0, 0, "top", 3, 1, 4), startingWith("ok", "\t43253\t"));
    for (const char* far : {"1e30", "-1e30", "NaN"})
        exam.ask(Words("world", far, 0.0, 0.0), Words("none"));
    // This cell would have the same number as (2, 1) if rows ran on.
    exam.ask(Words("place", 6, 0, "top"), Words("none"));
    for (const auto& [kind, known] :
         {std::pair("agent", "miner, imp, cart"), {"marker", "camp"}, {"link", "none"}, {"route", ""}})
        exam.ask(Words(kind, "nobody"),
                 startingWith("missing", QString("no %1 \"nobody\"; the file has %2").arg(kind, known)));
    exam.ask(Words("agent", "miner"), Words(6));
    exam.ask(Words("path", 0, 0, "top", 3, 1, 4, "sand", "no such door"), startingWith("missing"));

    // With no stacks, a position belongs to the nearest floor.
    const std::string bridge = navJsonOf(navSetOf(levelFromRows({"0|5..6"})));
    exam.ask(exam.load(withFirstReplaced(bridge, "stackedNode", "other")), startingWith("ok"));
    exam.ask(Words("agent", "agent"), Words(2));
    exam.ask(Words("world", 0.0, 0.0, 1.5), Words(Spot{0, 0, 0}, WorldPoint{0, 0, 0}));
    exam.ask(Words("world", 0.0, 0.0, 1.6), Words(Spot{0, 0, 6}, WorldPoint{0, 0, 3}));

    // An index means what the file's own list says, and a kind that the loader does not know is no error.
    const std::string flat = navJsonOf(navSetOf(levelFromRows({"0 0"})));
    exam.ask(exam.load(withFirstReplaced(flat, R"("walk")", R"("leap", "glide")")), startingWith("ok"));
    exam.ask(Words("agent", "agent"), Words(2));
    exam.ask(Words("path", 0, 0, "top", 1, 0, "top"), startingWith("ok", "\tleap\t"));

    const std::string good = smallExport();
    exam.ask(exam.load(withFirstReplaced(good, "43253", "43254")), startingWith("ok"));
    exam.ask(Words("self-test"), Words(1, "miner: node 0 to 5 should cost 43254, found 43253"));

    // As other tools may leave it: reordered, with a byte order mark, other spellings, or keys of a later release.
    const std::string reordered = QJsonDocument::fromJson(QByteArray::fromStdString(good)).toJson().toStdString();
    for (const std::string& text :
         {reordered, "\xEF\xBB\xBF" + good, withFirstReplaced(good, "\n", "\r\n\t"),
          withFirstReplaced(good, "11500,11000", "1.15e4 , 1100000E-2"),
          withFirstReplaced(good, "{", R"({"later": [1, [2, {}], null, false, "x", -0.5e+3],)")}) {
        exam.ask(exam.load(text), startingWith("ok"));
        exam.ask(Words("self-test"), Words(0));
    }
    exam.ask(exam.load(withFirstReplaced(good, "planks", R"(\u00e9\/\u6A4b)")), startingWith("ok", "\té/橋"));
}

} // namespace cairn::test
