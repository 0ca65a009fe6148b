#include "editor/headless/import/WallDoubts.h"

#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

bool hasWordStarting(const std::string& name, std::string_view start) {
    return std::ranges::any_of(wordsOfName(name), [&](const std::string& word) { return word.starts_with(start); });
}

class WallDoubter {
public:
    WallDoubter(Source& source, const WallNames& names) : source_(source), blocked_(blockedValues(source)) {
        guessed_.push_back(false);
        for (const SourceValue& value : source.values)
            guessed_.push_back(blocked_[guessed_.size()] && !value.cause.name.empty() &&
                               !names.isChosen(value.cause.name));
    }

    /// A game that marks its walls tile by tile, or has a layer for collisions, may well use "Walls" for art alone.
    void weighWholeLayers() {
        const std::map<std::string, std::string> rivals = rivalsOfLayers();
        if (rivals.empty()) return;
        std::vector<Tally*> tallyOf(blocked_.size());
        std::map<std::string, Tally> tallies;
        for (std::size_t number = 1; number < blocked_.size(); ++number)
            if (isWholeLayer(number) && rivals.contains(valueOf(number).group))
                tallyOf[number] = &tallies[valueOf(number).cause.name];
        for (std::size_t index = 0; index < source_.grid.bounds().area(); ++index) {
            const auto isSure = [&](const auto& plane) { return blocked_[plane[index]] && !tallyOf[plane[index]]; };
            if (std::ranges::any_of(source_.planes, isSure)) continue;
            if (const std::uint32_t number = topmostWall(index)) tallyOf[number]->add(valueOf(number));
        }
        for (const auto& [name, tally] : tallies)
            if (tally.count > 0)
                doubt(name, *tally.example,
                      excerpt(name) + " blocks " + counted(tally.count, "cell") + " that " +
                          excerpt(rivals.at(tally.example->group)) + " leaves open");
    }

    void weighMarkers(const std::set<std::string>& solid) {
        const CellRect bounds = source_.grid.bounds();
        std::map<std::string, Tally> spawns, objects;
        std::size_t total = 0;
        for (const Marker& marker : source_.markers) {
            if (!bounds.contains(marker.place.cell()) || solid.contains(marker.name)) continue;
            ++total;
            const std::uint32_t number = topmostWall(bounds.indexOf(marker.place.cell()));
            if (!guessed_[number]) continue;
            const SourceValue& wall = valueOf(number);
            objects[wall.cause.name].add(wall);
            if (marker.kind == "spawn") spawns[wall.cause.name].add(wall);
        }
        for (const auto& [name, tally] : spawns)
            doubt(name, *tally.example, excerpt(name) + " makes a wall under " + counted(tally.count, "spawn"));
        constexpr std::size_t several = 3; // a torch or two may well hang on a wall
        for (const auto& [name, tally] : objects)
            if (tally.count >= several && 2 * tally.count >= total)
                doubt(name, *tally.example,
                      excerpt(name) + " makes a wall under " + std::to_string(tally.count) + " of the " +
                          counted(total, "object"));
    }

    void weighParallax(const std::map<std::string, std::string>& layers, const WallNames& names) {
        for (std::size_t number = 1; number < blocked_.size(); ++number) {
            const auto layer = layers.find(valueOf(number).group);
            if (blocked_[number] && layer != layers.end() && !names.isChosen(layer->second))
                doubt(layer->second, valueOf(number),
                      "the layer " + excerpt(layer->first) + " has walls, but scrolls with parallax as scenery does");
        }
    }

private:
    struct Tally {
        std::size_t count = 0;
        const SourceValue* example = nullptr;

        void add(const SourceValue& value) {
            ++count;
            example = &value;
        }
    };

    const SourceValue& valueOf(std::size_t number) const { return source_.values[number - 1]; }
    bool isWholeLayer(std::size_t number) const {
        return guessed_[number] && valueOf(number).cause.by == WallCause::By::Layer;
    }

    /// 0 for none.
    std::uint32_t topmostWall(std::size_t index) const {
        std::uint32_t number = 0;
        for (const auto& plane : source_.planes)
            if (blocked_[plane[index]]) number = plane[index];
        return number;
    }

    /// For each of the source's layers that is a wall by its name or a property, the name of better evidence.
    std::map<std::string, std::string> rivalsOfLayers() const {
        using By = WallCause::By;
        std::map<std::string, std::string> marks, guesses, rivals;
        std::set<std::pair<std::string, By>> seen;
        std::string better;
        for (std::size_t number = 1; number < blocked_.size(); ++number) {
            const SourceValue& value = valueOf(number);
            const By by = value.cause.by;
            if (isWholeLayer(number)) guesses.emplace(value.group, value.cause.name);
            if (!blocked_[number] || by == By::Other || !seen.emplace(value.group, by).second) continue;
            if (by == By::Mark)
                better = marks[value.group] = value.cause.name;
            else if (hasWordStarting(value.group, "colli") ||
                     (by == By::Drawing && hasWordStarting(value.group, "obstacle")))
                better = value.group;
        }
        for (const auto& [group, name] : guesses)
            if (marks.contains(group))
                rivals[group] = marks[group];
            else if (!better.empty() && !hasWordStarting(group, "colli") && !hasWordStarting(name, "colli"))
                rivals[group] = better;
        return rivals;
    }

    /// One pair of flags settles all that speaks against a name, so it is brought up once.
    void doubt(const std::string& name, const SourceValue& wall, const std::string& what) {
        if (doubted_.insert(name).second) source_.doubts.push_back({withSettlingFlags(what, name), wall.rule.layer});
    }

    Source& source_;
    std::vector<bool> blocked_;
    std::vector<bool> guessed_; ///< blocked, and not by the designer's choice
    std::set<std::string> doubted_;
};

} // namespace

void doubtWalls(Source& source, const WallNames& names, const WallEvidence& evidence) {
    WallDoubter doubter(source, names);
    doubter.weighParallax(evidence.parallaxLayers, names);
    doubter.weighWholeLayers();
    doubter.weighMarkers(evidence.solidMarkers);
}

std::string withSettlingFlags(const std::string& what, const std::string& name) {
    return what + ", so give --not-wall " + jsonString(name) + " or --wall " + jsonString(name);
}

std::string parallaxNote(const std::string& layer) {
    return "The layer " + excerpt(layer) + " scrolls with parallax, so it is scenery and was left out.";
}

std::vector<bool> blockedValues(const Source& source) {
    std::set<std::string_view> terrains;
    for (const Layer& layer : source.layers)
        if (layer.blocked) terrains.insert(layer.name);
    std::vector<bool> blocked(1);
    for (const SourceValue& value : source.values)
        blocked.push_back(terrains.contains(value.rule.layer));
    return blocked;
}

} // namespace cairn
