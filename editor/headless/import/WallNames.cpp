#include "editor/headless/import/WallNames.h"

#include "engine/runtime/support/Text.h"

#include <QRegularExpression>

namespace cairn {
namespace {

QString spacedWords(std::string_view name) {
    static const QRegularExpression wordBreak(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|\P{L}+)");
    return QString::fromUtf8(name.data(), std::ssize(name)).split(wordBreak, Qt::SkipEmptyParts).join(u' ').toLower();
}

/// Matches one of the words. Its first group holds the negation before it, if there is one.
QRegularExpression wordPattern(const QString& words) {
    return QRegularExpression(R"(\b(?:(no|non|not|un|without|ignores?|disabled?|cannot|can ?t) ?)?(?:is|has|can)?(?:)" +
                              words + R"()\b)");
}

} // namespace

std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words;
    for (const QString& word : spacedWords(name).split(u' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    return words;
}

bool isDecoration(std::string_view name) {
    static const QRegularExpression looks(
        R"(\b(shadows?|shade|shading|deco|decor\w*|decals?|details?|ornaments?|overlays?|colou?rs?)\b)");
    return spacedWords(name).contains(looks);
}

bool isPassedThrough(std::string_view name) {
    static const QRegularExpression passed(
        R"(\b(ladder|stair|rope|vine|climb|climbable|floor|path|road|bridge|shallow|ford|door|air|empty|none|open|free|)"
        R"(platform|oneway|way|trigger|spawn|exit|background|bg)s?\b)");
    return isDecoration(name) || spacedWords(name).contains(passed);
}

bool isHazard(std::string_view name) {
    static const QRegularExpression hazard(
        R"(\b(water|river|lake|sea|ocean|lava|magma|acid|pit|hole|chasm|abyss|spike|hazard)s?\b)");
    return spacedWords(name).contains(hazard) && !isPassedThrough(name);
}

bool isSpawnName(std::string_view name) {
    const QString letters = spacedWords(name).remove(u' ');
    return letters == u"player" || letters == u"hero" || letters == u"start" || letters.endsWith(u"playerstart") ||
           letters.contains(u"spawn");
}

unsigned sidesNamed(std::string_view text) {
    static const std::map<std::string, int> sideOf{{"right", 0}, {"east", 0}, {"down", 1}, {"bottom", 1}, {"south", 1},
                                                   {"left", 2},  {"west", 2}, {"up", 3},   {"top", 3},    {"north", 3}};
    unsigned sides = 0;
    for (const std::string& word : wordsOfName(text))
        if (const auto side = sideOf.find(word); side != sideOf.end()) sides |= 1U << side->second;
    return sides;
}

ShutSides sidesShutBy(std::string_view name, bool isFlag) {
    static const QRegularExpression thinWall(R"(\b(wall|barrier)\b)"), verbThenWord(R"(\b(?:colli|block)\w* (\w+)$)");
    const QString words = spacedWords(name);
    if (isFlag) return {sidesNamed(name), words.contains(thinWall)};
    return {sidesNamed(verbThenWord.match(words).captured(1).toStdString())};
}

std::string cornerNote(const std::string& name) {
    return "The property " + excerpt(name) + " was left out, as a corner cannot be shut by itself.";
}

std::optional<bool> flagIn(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    const std::optional<int> number = parseInt(word);
    return number ? std::optional(*number != 0) : std::nullopt;
}

WallNames::WallNames(const SourceOptions& options, Source& source) : source_(&source) {
    for (const auto& [name, isWall] : options.walls)
        chosen_[lowerCase(name)] = isWall;
}

WallNames::Sense WallNames::senseOf(std::string_view name) {
    static const QRegularExpression wall = wordPattern(
        R"(coll?isions?\w*|collid\w+|walls?|solids?|obstacles?|obstruct\w*|barriers?|boundar(y|ies)|block(ed|ing|ers?)|)"
        "blocks? ?(move|movement|path|walk|player)|impass[ai]ble");
    static const QRegularExpression walkable =
        wordPattern("walkable|pass[ai]ble|traversable|navigable|(?<=can |can|no |no)(walk|pass)");
    // What stops these need not stop a walker.
    static const QRegularExpression otherThings(
        R"(\b(sight|vision|view|lights?|camera|bullets?|projectiles?|sounds?|triggers?|sensors?|jump)\b)");
    if (name == "#") return Sense::Wall;
    const QString words = spacedWords(name);
    if (isDecoration(name) || words.contains(otherThings)) return Sense::Nothing;
    if (const auto match = wall.match(words); match.hasMatch())
        return match.hasCaptured(1) ? Sense::NoWall : Sense::Wall;
    if (const auto match = walkable.match(words); match.hasMatch())
        return match.hasCaptured(1) ? Sense::Wall : Sense::Walkable;
    return Sense::Nothing;
}

WallNames::Sense WallNames::judge(std::string_view what, const std::string& name, Sense otherwise) {
    if (name.empty()) return otherwise;
    const auto [entry, isNew] = judged_.try_emplace({std::string(what), name});
    Sense& sense = entry->second;
    if (!isNew) return sense;
    sense = senseOf(name);
    if (sense == Sense::Nothing) sense = otherwise;
    // A property such as `walkable` finds walls by being off.
    const auto findsWalls = [&] { return sense == Sense::Wall || (sense == Sense::Walkable && what == "property"); };
    const auto choice = chosen_.find(lowerCase(name));
    const bool hasChoice = choice != chosen_.end();
    if (hasChoice && choice->second != findsWalls())
        sense = choice->second ? Sense::Wall : what == "property" ? Sense::Nothing : Sense::NoWall;
    source_->clues.push_back({std::string(what), name, findsWalls(), hasChoice});
    return sense;
}

std::optional<bool> WallNames::ofName(std::string_view what, const std::string& name, std::optional<bool> otherwise) {
    const Sense sense = judge(what, name, otherwise == true ? Sense::Wall : Sense::Nothing);
    return sense == Sense::Nothing ? otherwise : sense == Sense::Wall;
}

std::optional<bool> WallNames::ofFlag(const std::string& name, bool value) {
    switch (judge("property", name, Sense::Nothing)) {
    case Sense::Wall: return value;
    case Sense::Walkable: return !value;
    case Sense::NoWall: return value ? std::optional(false) : std::nullopt;
    case Sense::Nothing: break;
    }
    return std::nullopt;
}

bool WallNames::isAboutWalls(const std::string& name) {
    const auto [entry, isNew] = aboutWalls_.try_emplace(name);
    if (isNew) entry->second = senseOf(name) != Sense::Nothing || isChosen(name);
    return entry->second;
}

bool WallNames::isChosen(const std::string& name) const {
    return chosen_.contains(lowerCase(name));
}

} // namespace cairn
