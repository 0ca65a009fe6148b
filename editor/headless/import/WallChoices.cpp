#include "editor/headless/import/WallChoices.h"

#include "editor/headless/import/ReadSource.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

bool blocksUnder(const Mapping& mapping, const Source& source, const SourceValue& value) {
    const ValueRule& rule = mapping.ruleFor(value);
    return !rule.empty && !rule.layer.empty() && mapping.layerNamed(source, rule.layer).blocked;
}

/// The values that are walls in one reading and not in the other.
std::vector<const SourceValue*> valuesChanged(const Source& before, const Source& now) {
    std::map<std::string_view, bool> blocked;
    for (const SourceValue& value : before.values)
        blocked[value.id] = blocksUnder({}, before, value);
    std::vector<const SourceValue*> changed;
    for (const SourceValue& value : now.values)
        if (blocked[value.id] != blocksUnder({}, now, value)) changed.push_back(&value);
    return changed;
}

/// Whether the source has the name, and judges it the other way.
bool contradicts(const Source& source, const std::pair<const std::string, bool>& choice) {
    const std::string name = lowerCase(choice.first);
    return std::ranges::any_of(source.clues, [&](const WallClue& clue) {
        return clue.isWall != choice.second && lowerCase(clue.name) == name;
    });
}

/// Lines that repeat a guess can hold every value of a layer against the choice that was made for the layer.
void dropStaleGuesses(SourceOptions& options, const Source& guessed, const std::filesystem::path& file) {
    SourceOptions overruling = options;
    std::erase_if(overruling.walls, [&](const auto& choice) { return !contradicts(guessed, choice); });
    if (overruling.walls.empty()) return;
    const LoadedSource held = loadSource(file, options);
    if (!valuesChanged(guessed, held).empty() || !valuesChanged(held, guessed).empty()) return;
    const LoadedSource released = loadSource(file, overruling);
    std::erase_if(options.walls, [&](const auto& choice) { return contradicts(released, choice); });
}

} // namespace

void chooseWall(SourceOptions& options, const std::string& name, bool isWall) {
    std::erase_if(options.walls, [&](const auto& choice) { return lowerCase(choice.first) == lowerCase(name); });
    options.walls[name] = isWall;
}

void spellOutWalls(SourceOptions& options, const Source& source) {
    std::map<std::string, std::vector<const WallClue*>> byName;
    for (const WallClue& clue : source.clues)
        byName[lowerCase(clue.name)].push_back(&clue);
    // One line cannot stand for a name that is a wall in one place and not in another.
    for (const auto& [name, clues] : byName)
        if (std::ranges::count(clues, clues[0]->isWall, &WallClue::isWall) == std::ssize(clues))
            chooseWall(options, clues[0]->name, clues[0]->isWall);
}

void letWallChoicesWin(Mapping& mapping, const std::filesystem::path& file) {
    if (mapping.options.walls.empty() || (mapping.values.empty() && mapping.layers.empty())) return;
    SourceOptions unchosen = mapping.options;
    unchosen.walls.clear();
    const LoadedSource guessed = loadSource(file, unchosen);
    dropStaleGuesses(mapping.options, guessed, file);
    const LoadedSource chosen = loadSource(file, mapping.options);
    for (const auto& choice : mapping.options.walls) {
        if (!contradicts(guessed, choice)) continue;
        SourceOptions others = mapping.options;
        others.walls.erase(choice.first);
        const auto changed = valuesChanged(loadSource(file, others), chosen);
        if (std::ranges::any_of(changed, [&](const SourceValue* value) {
                return blocksUnder(mapping, chosen, *value) == blocksUnder({}, chosen, *value);
            }))
            continue;
        for (const SourceValue* value : changed) {
            mapping.values.erase(value->id);
            for (Layer& layer : mapping.layers)
                if (layer.name == value->rule.layer) layer.blocked = blocksUnder({}, chosen, *value);
        }
    }
}

} // namespace cairn
