#include "editor/headless/import/SourceKeys.h"

#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

constexpr char pendingMark = '\0'; ///< no map editor lets a text start with it

} // namespace

void SourceKeys::add(std::string_view noun, const std::string& name, const std::string& key) {
    if (key.empty()) return;
    const auto [entry, isNew] = source_->keys.try_emplace({std::string(noun), name});
    if (isNew) entry->second = unused_[noun].name(key);
}

std::string SourceKeys::of(std::string_view noun, const std::string& name) const {
    const auto found = source_->keys.find({std::string(noun), name});
    return found == source_->keys.end() ? "" : found->second;
}

PropertyValue pendingReference(const std::string& key) {
    return pendingMark + key;
}

bool isPendingReference(const PropertyValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text && text->starts_with(pendingMark);
}

void resolveSourceReferences(Source& source) {
    // The nouns come in the order of the alphabet, so an area is first.
    std::unordered_map<std::string_view, const std::pair<std::string, std::string>*> targets;
    for (const auto& [thing, key] : source.keys)
        if (thing.first == Area::noun || thing.first == Marker::noun || thing.first == Route::noun)
            targets.emplace(key, &thing);
    std::vector<std::string> lost;
    const auto resolve = [&](Properties& properties) {
        std::erase_if(properties, [](const auto& property) { return property.second == pendingReference({}); });
        for (auto& [name, value] : properties) {
            if (!isPendingReference(value)) continue;
            const std::string key = std::get<std::string>(value).substr(1);
            const auto target = targets.find(key);
            if (target == targets.end()) lost.push_back(excerpt(name) + " to " + excerpt(key));
            value = target == targets.end() ? key : Unused().id(target->second->first, target->second->second);
        }
    };
    resolve(source.properties);
    std::ranges::for_each(source.routes, resolve, &Object::properties);
    std::ranges::for_each(source.markers, resolve, &Object::properties);
    std::ranges::for_each(source.areas, resolve, &Object::properties);
    if (!lost.empty())
        source.notes.push_back("Found no marker, route or area of this level for " + counted(lost.size(), "reference") +
                               ", such as " + lost.front() + ".");
}

} // namespace cairn
