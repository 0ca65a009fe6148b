#include "tests/resources/loaders/PropertyQuestions.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/resources/loaders/LevelQuestions.h"
#include "tests/support/Levels.h"

#include <bit>
#include <cmath>
#include <limits>

namespace cairn::test {
namespace {

constexpr std::int64_t largestSafeInJs = (std::int64_t{1} << 53) - 1;

/// JavaScript's driver gives a "number" as text, and the others give a "float" as its bits.
Exam::Judge isFloat(double wanted, double relativeError) {
    return [=](const QStringList& answer) {
        const bool isBits = answer.first() == "float";
        const double found = isBits ? std::bit_cast<double>(answer.last().toLongLong()) : answer.last().toDouble();
        const bool right =
            (isBits || answer.first() == "number") && std::abs(found - wanted) <= relativeError * std::abs(wanted);
        return right ? QString() : "expected the float " + QString::number(wanted, 'g', 17);
    };
}

Exam::Judge isProperty(const Properties::mapped_type& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        // Godot has no exact conversion, so its loader is only close for long or extreme numbers.
        const double size = std::abs(*number);
        const bool isPlain = QString::number(*number, 'g', 15).toDouble() == *number && size > 1e-7 && size < 1e15;
        return isFloat(*number, isPlain ? 0 : 1e-15);
    }
    return [=](const QStringList& answer) {
        if (const auto* text = std::get_if<std::string>(&value)) return differences(answer, Words("string", *text), 0);
        if (const auto* flag = std::get_if<bool>(&value)) return differences(answer, Words("bool", *flag), 0);
        const std::int64_t whole = std::get<std::int64_t>(value);
        const char* inJs = whole >= -largestSafeInJs && whole <= largestSafeInJs ? "number" : "bigint";
        return differences(answer, Words(answer.first() == "int" ? "int" : inJs, whole), 0);
    };
}

Properties awkwardProperties(const std::string& owner) {
    using Whole = std::numeric_limits<std::int64_t>;
    using Real = std::numeric_limits<double>;
    return {{"owner", owner},
            {"__proto__", std::string("plain")},
            {"é \"橋\"", std::string("\\ 🚪 %s")},
            {"empty", std::string()},
            {"digits", std::string("5")},
            {"hp", std::int64_t{-5}},
            {"zero", std::int64_t{0}},
            {"safe", largestSafeInJs},
            {"unsafe", largestSafeInJs + 2},
            {"least", Whole::min()},
            {"most", Whole::max()},
            {"tenth", 0.1},
            {"round", 3.0},
            {"speed", -1234.5678},
            {"small", 2.5e-7},
            {"third", 1.0 / 3},
            {"tiny", Real::min()},
            {"huge", Real::lowest()},
            {"yes", true},
            {"no", false}};
}

void askForProperties(Exam& exam, const char* kind, const std::string& owner, const Properties& properties) {
    exam.ask(Words("properties", kind, owner), Words(properties.size()));
    exam.ask(Words("property", kind, owner, "constructor"), Words("none"));
    for (const auto& [name, value] : properties)
        exam.ask(Words("property", kind, owner, name), isProperty(value));
}

Exam::Judge failsWith(const QString& first, const QString& message) {
    return [=](const QStringList& answer) {
        return answer.first() == first && answer.last().contains(message) ? QString() : "expected " + message;
    };
}

} // namespace

void askAboutProperties(Exam& exam) {
    Level level = loadLevel(sourceFile("tests/data/version-1.cairn"));
    const auto forEachList = [&](const auto& visit) {
        visit("layer", level.layers);
        visit("agent", level.agents);
        visit("route", level.routes);
        visit("marker", level.markers);
        visit("link", level.links);
        visit("check", level.checks);
    };
    level.properties = awkwardProperties("level");
    forEachList([](const char* kind, auto& items) {
        // The others have none, which shows if properties reach the wrong owner.
        items.back().properties = awkwardProperties(kind);
        for (auto& item : items)
            if constexpr (std::derived_from<std::remove_cvref_t<decltype(item)>, Object>) item.id = "é " + item.name;
    });

    exam.ask(exam.load(navJsonOf(navSetOf(level))), failsWith("ok", ""));
    askForProperties(exam, "level", "-", level.properties);
    forEachList([&](const char* kind, const auto& items) {
        for (const auto& item : items) {
            askForProperties(exam, kind, item.name, item.properties);
            if constexpr (std::derived_from<std::remove_cvref_t<decltype(item)>, Object>)
                exam.ask(Words("id", kind, item.name), Words(item.id));
        }
    });
    exam.ask(Words("check", "cut off"),
             Words("imp", Spot{3, 0, 4}, Spot{0, 0, 4}, WorldPoint{6, 0, 1}, WorldPoint{0, 0, 1}));
    exam.ask(Words("check", "nobody"), failsWith("missing", R"(no check "nobody"; the file has across, cut off)"));
    exam.ask(Words("properties", "layer", "ice"),
             failsWith("missing", R"(no layer "ice"; the file has sand, lava, planks)"));
}

void askAboutOddProperties(Exam& exam) {
    const std::string older = readText(sourceFile("tests/data/version-1.nav.json"));
    exam.ask(exam.load(older), failsWith("ok", ""));
    for (const auto& [kind, owner] :
         {std::pair("level", "-"), {"layer", "lava"}, {"agent", "imp"}, {"route", "shift"}, {"marker", "camp"}})
        askForProperties(exam, kind, owner, {});
    exam.ask(Words("id", "marker", "camp"), Words(""));
    exam.ask(Words("check", "across"), failsWith("missing", "the file has none"));

    const auto loadWith = [&](const std::string& member) { return exam.load("{" + member + "," + older.substr(1)); };
    const auto loadValue = [&](const std::string& type, const std::string& value) {
        return loadWith(R"("properties": [{"name": "p", "type": ")" + type + R"(", "value": ")" + value + "\"}]");
    };
    const auto reads = [&](const char* type, const char* text, const Properties::mapped_type& value) {
        exam.ask(loadValue(type, text), failsWith("ok", ""));
        askForProperties(exam, "level", "-", {{"p", value}});
    };
    reads("color", "12", std::string("12"));
    reads("int", "-007", std::int64_t{-7});
    reads("float", "0.000000000000000000001234E+21", 1.234);
    reads("float", "0e999", 0.0);
    reads("float", "1e-999", 0.0);

    const auto refuses = [&](const Words& load, const char* message) { exam.ask(load, failsWith("error", message)); };
    for (const char* text :
         {"", "-", "--1", "1.5", "1e3", "0x10", " 1", "1\\n", "9223372036854775808", "-9223372036854775809"})
        refuses(loadValue("int", text), "properties[0].value: expected a 64-bit whole number");
    for (const char* text : {"", "1,5", "1.2.3", ".", "1e", "1e+-2", "1 ", "NaN", "Infinity", "1e999", "1.8e308"})
        refuses(loadValue("float", text), "properties[0].value: expected a number");
    refuses(loadValue("bool", "1"), "properties[0].value: expected one of true, false");
    refuses(loadWith(R"("properties": {"hp": 5})"), "properties: expected an array");
    refuses(loadWith(R"("properties": [5])"), "properties[0]: expected an object");
    refuses(loadWith(R"("properties": [{"type": "int", "value": "5"}])"), "properties[0].name: expected text");
    refuses(loadWith(R"("properties": [{"name": "p", "type": "int", "value": 5}])"),
            "properties[0].value: expected text");
    refuses(loadWith(R"("layerProperties": [{}])"), "layerProperties: expected 3 entries, found 1");
    refuses(loadWith(R"("layerProperties": [{}, {"properties": [{"name": "p", "value": ""}]}, {}])"),
            "layerProperties[1].properties[0].type: expected text");
    refuses(loadWith(R"("checks": [{"name": "c", "id": 7}])"), "checks[0].id: expected text");
}

} // namespace cairn::test
