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
    const bool isChosen = choice != chosen_.end();
    if (isChosen && choice->second != findsWalls())
        sense = choice->second ? Sense::Wall : what == "property" ? Sense::Nothing : Sense::NoWall;
    source_->clues.push_back({std::string(what), name, findsWalls(), isChosen});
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
    if (isNew) entry->second = senseOf(name) != Sense::Nothing || chosen_.contains(lowerCase(name));
    return entry->second;
}

} // namespace cairn
