#include "editor/headless/import/Recognition.h"

#include "editor/headless/import/SourceKeys.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/objects/References.h"
#include "engine/authoring/levelfile/FieldWriter.h"
#include "engine/authoring/merge/Pairing.h"

namespace cairn {
namespace {

const std::string* sourceKeyOf(const Source& source, std::string_view noun, const std::string& name) {
    const auto found = source.keys.find({std::string(noun), name});
    return found == source.keys.end() ? nullptr : &found->second;
}

template <class Value>
void renameMappingKey(std::map<std::string, Value>& entries, const std::map<std::string, std::string>& renames) {
    std::map<std::string, Value> moved;
    for (const auto& [old, name] : renames)
        for (auto entry = entries.begin(); entry != entries.end();) {
            const bool isOfIt = entry->first == old || entry->first.starts_with(old + '/');
            if (isOfIt) moved.emplace(name + entry->first.substr(old.size()), entry->second);
            entry = isOfIt ? entries.erase(entry) : std::next(entry);
        }
    entries.merge(moved);
}

/// Pairs the items of a new reading with those of the last import, one way of being alike after another.
template <class Item>
class Lookalikes {
public:
    using Likeness = std::function<std::string(const Item&)>;

    /// Those that `isSure` go by their ids alone.
    Lookalikes(const std::vector<Item>& fresh, const std::vector<Item>& base,
               const std::function<bool(const Item&)>& isSure) {
        std::unordered_set<std::string> claimed;
        for (const Item& item : fresh)
            isSure(item) ? void(claimed.insert(item.id)) : unpaired_.push_back(&item);
        for (const Item& item : base)
            if (!claimed.contains(item.id)) free_.push_back(&item);
    }

    /// Only where one of each has that likeness, unless `inOrder`. An empty one is like nothing.
    void pairBy(const Likeness& likeness, bool inOrder = false) {
        std::map<std::string, std::array<std::vector<const Item*>, 2>> alike;
        for (const Item* item : unpaired_)
            alike[likeness(*item)][0].push_back(item);
        for (const Item* item : free_)
            alike[likeness(*item)][1].push_back(item);
        alike.erase("");
        std::unordered_set<const Item*> done;
        for (const auto& [text, sides] : alike) {
            if (!inOrder && (sides[0].size() != 1 || sides[1].size() != 1)) continue;
            for (std::size_t index = 0; index < std::min(sides[0].size(), sides[1].size()); ++index) {
                pairs_.emplace_back(sides[0][index], sides[1][index]->id);
                done.insert({sides[0][index], sides[1][index]});
            }
        }
        for (auto* items : {&unpaired_, &free_})
            std::erase_if(*items, [&](const Item* item) { return done.contains(item); });
    }

    /// What is left is new, so it must not have the id of anything in the base. It gets one from its name.
    void addAliases(Aliases& aliases, const std::vector<Item>& fresh, const std::vector<Item>& base, bool keepsFreeId,
                    const std::string& owner = {}) {
        const ByIdentity inBase(base);
        Unused ids(base, &Item::id);
        const std::unordered_set<const Item*> left(unpaired_.begin(), unpaired_.end());
        for (const Item& item : fresh)
            if (keepsFreeId || !left.contains(&item)) ids.reserve(item.id);
        for (const Item* item : unpaired_)
            if (!keepsFreeId || inBase.like(*item)) pairs_.emplace_back(item, ids.id(Item::noun, item->name));
        for (const auto& [item, id] : pairs_)
            aliases.push_back({owner + std::string(Item::noun) + '/' + item->id, id});
    }

private:
    std::vector<const Item*> unpaired_;
    std::vector<const Item*> free_;
    std::vector<std::pair<const Item*, std::string>> pairs_;
};

/// The readers number the objects that share a name, or have none. Such a number says nothing about which is which.
template <class Item>
std::unordered_set<std::string> numberedStems(const std::vector<Item>& one, const std::vector<Item>& other) {
    std::unordered_set<std::string> names, stems;
    for (const auto* items : {&one, &other})
        for (const Item& item : *items)
            names.insert(item.name);
    for (const std::string& name : names)
        if (std::string stem = withoutCount(name); stem != name && names.contains(stem)) stems.insert(std::move(stem));
    return stems;
}

template <class Item>
void pairObjects(Lookalikes<Item>& lookalikes, const std::unordered_set<std::string>& numbered) {
    const auto stem = [&](const Item& item) { return jsonString(withoutCount(item.name)); };
    const auto where = [](const Item& item) {
        std::string text;
        forEachPlace(item, [&](const Place& place) { text += cellText(place.cell()); });
        return text;
    };
    const auto what = [](const Item& item) { return item.properties.empty() ? "" : jsonOf(item.properties); };
    lookalikes.pairBy([&](const Item& item) { return numbered.contains(withoutCount(item.name)) ? "" : item.name; });
    lookalikes.pairBy([&](const Item& item) { return stem(item) + where(item) + what(item); }, true);
    lookalikes.pairBy([&](const Item& item) { return what(item).empty() ? "" : stem(item) + what(item); });
    lookalikes.pairBy([&](const Item& item) { return stem(item) + where(item); });
    lookalikes.pairBy([&](const Item& item) { return where(item) + what(item); });
}

/// An object does not take the number of one that has gone before it.
template <class Item>
void keepNumbers(std::vector<Item>& fresh, const std::vector<Item>& base) {
    const std::unordered_set<std::string> numbered = numberedStems(fresh, base);
    const ByIdentity inBase(base);
    Unused names;
    std::vector<Item*> others;
    for (Item& item : fresh) {
        const Item* was = inBase.like(item);
        const std::string stem = withoutCount(item.name);
        if (was && (was->name == item.name || (numbered.contains(stem) && withoutCount(was->name) == stem)))
            names.reserve(item.name = was->name);
        else
            others.push_back(&item);
    }
    for (Item* item : others)
        item->name = nameLike(names, item->name);
}

/// For each layer of `one` by its bit, in how many cells each layer of `other` lies with it. The last counts all.
using LayerOverlaps = std::vector<std::array<std::size_t, maxLayers + 1>>;

LayerOverlaps overlapsOf(const Level& one, const Level& other, Cell moved) {
    std::map<std::pair<LayerMask, LayerMask>, std::size_t> counts;
    one.grid.bounds().forEach([&](Cell cell) {
        std::pair<LayerMask, LayerMask> masks;
        for (const Span& span : one.columns.at(cell))
            masks.first |= span.layersUsed();
        for (const Span& span : other.columns.at({cell.x + moved.x, cell.y + moved.y}))
            masks.second |= span.layersUsed();
        ++counts[masks];
    });
    LayerOverlaps overlaps(maxLayers);
    for (const auto& entry : counts)
        forEachLayerBit(entry.first.first, [&](int bit) {
            overlaps[bit].back() += entry.second;
            forEachLayerBit(entry.first.second, [&](int with) { overlaps[bit][with] += entry.second; });
        });
    return overlaps;
}

/// A layer of the source that lies nearly where one with a name that has gone did is that one, renamed.
void pairLayersByCells(Lookalikes<Layer>& lookalikes, const Level& fresh, const Level& base, const Source& source,
                       Cell moved) {
    const LayerOverlaps then = overlapsOf(base, fresh, moved), now = overlapsOf(fresh, base, {-moved.x, -moved.y});
    std::map<const Layer*, std::string> likeness;
    for (const Layer& was : base.layers)
        for (const Layer& layer : fresh.layers) {
            const int old = layerBit(was.key), bit = layerBit(layer.key);
            if (!findNamed(fresh.layers, was.name) && !findNamed(base.layers, layer.name) &&
                sourceKeyOf(source, Layer::noun, layer.name) &&
                2 * then[old][bit] > std::max(then[old].back(), now[bit].back()))
                likeness[&layer] = likeness[&was] = was.id;
        }
    lookalikes.pairBy([&](const Layer& layer) { return likeness[&layer]; });
}

} // namespace

Aliases groupsOf(const Source& source) {
    Aliases groups;
    for (const auto& [thing, key] : source.keys)
        if (thing.first == sourceGroupNoun) groups.push_back({key, thing.second});
    return groups;
}

void followRenamedGroups(Mapping& mapping, const Aliases& groups, const Source& source) {
    std::map<std::string, std::string> renames;
    for (const Alias& now : groupsOf(source))
        if (const auto was = std::ranges::find(groups, now.theirs, &Alias::theirs);
            was != groups.end() && was->ours != now.ours)
            renames[was->ours] = now.ours;
    renameMappingKey(mapping.values, renames);
    renameMappingKey(mapping.options.walls, renames);
    // A terrain that is named after such a layer.
    std::erase_if(renames, [&](const auto& rename) {
        return !sourceKeyOf(source, Layer::noun, rename.second) || findNamed(mapping.layers, rename.second);
    });
    const auto follow = [&](std::string& name) { name = renames.contains(name) ? renames.at(name) : name; };
    for (Layer& layer : mapping.layers)
        follow(layer.name);
    for (auto& entry : mapping.values)
        follow(entry.second.layer);
}

void giveSourceIds(Level& built, const Source& source) {
    Level keyed = built;
    const auto give = [&](auto& items, const std::string& owner = {}) {
        for (auto& item : items)
            if (const std::string* key = sourceKeyOf(source, item.noun, owner + item.name))
                item.id = Unused().id("source", std::string(item.noun) + '/' + *key);
    };
    forEachDefinitionList(give, keyed);
    forEachObjectList(give, keyed);
    for (Kind& kind : keyed.kinds)
        give(kind.fields, kind.name + '/');
    applyAliases(built, aliasesBetween(built, keyed));
}

void recognise(Level& fresh, const Level& base, const SourceRecord& record, const Source& source, Cell moved) {
    applyAliases(fresh, record.aliases);
    std::unordered_set<std::string> hadKeys;
    for (const Alias& alias : record.aliases)
        hadKeys.insert(alias.ours);
    Aliases found;
    // Every source has a "layer 1", so a definition's id comes from its name: a project must not take two for one.
    const auto pairDefinitions = [&]<class Item>(const std::vector<Item>& items, const std::vector<Item>& was,
                                                 const Kind* owner = nullptr) {
        const auto hasKey = [&](const Item& item) {
            return sourceKeyOf(source, Item::noun, (owner ? owner->name + '/' : "") + item.name) != nullptr;
        };
        Lookalikes<Item> lookalikes(items, was,
                                    [&](const Item& item) { return hasKey(item) && findById(was, item.id); });
        lookalikes.pairBy([&](const Item& item) {
            const Item* namesake = findNamed(items, item.name);
            return namesake && hasKey(*namesake) && hadKeys.contains(item.id) ? "" : item.name;
        });
        if constexpr (std::same_as<Item, Layer>)
            if (!record.keyed && !was.empty()) pairLayersByCells(lookalikes, fresh, base, source, moved);
        lookalikes.addAliases(found, items, was, false, owner ? owner->id + '/' : "");
    };
    forEachDefinitionList(pairDefinitions, fresh, base);
    applyAliases(fresh, std::exchange(found, {}));
    for (const Kind& kind : fresh.kinds) {
        const Kind* was = findById(base.kinds, kind.id);
        pairDefinitions(kind.fields, was ? was->fields : std::vector<KindField>(), &kind);
    }
    forEachObjectList(
        [&]<class Item>(const std::vector<Item>& items, std::vector<Item> was) {
            for (Item& item : was)
                forEachPlace(item, [&](Place& place) { place = {place.x + moved.x, place.y + moved.y, place.z}; });
            Lookalikes<Item> lookalikes(items, was, [&](const Item& item) {
                return record.keyed && sourceKeyOf(source, Item::noun, item.name);
            });
            pairObjects(lookalikes, numberedStems(items, was));
            lookalikes.addAliases(found, items, was, true);
        },
        fresh, base);
    applyAliases(fresh, found);
    forEachObjectList([](auto& items, const auto& was) { keepNumbers(items, was); }, fresh, base);
}

void recogniseLayersByKey(Level& base, const Level& level) {
    const LayerOverlaps overlaps = overlapsOf(base, level, level.source->origin);
    Aliases aliases;
    for (const Layer& was : base.layers) {
        const Layer *keyed = level.terrainOf(layerMask(was.key)), *named = findNamed(level.layers, was.name);
        const auto& shared = overlaps[layerBit(was.key)];
        // A layer that got the letter of one that was removed has none of its cells.
        const bool isSame = keyed && (shared[layerBit(was.key)] > 0 || (!named && shared.back() == 0)) &&
                            (!named || shared[layerBit(named->key)] <= shared[layerBit(was.key)]);
        if (isSame || named)
            aliases.push_back({std::string(Layer::noun) + '/' + was.id, isSame ? keyed->id : named->id});
    }
    applyAliases(base, aliases);
}

void leaveOutRemovedLayers(Level& fresh, const Level& base, const Level& level, const Source& source) {
    for (std::size_t index = fresh.layers.size(); index-- > 0;)
        if (const Layer& layer = fresh.layers[index]; sourceKeyOf(source, sourceGroupNoun, layer.name) &&
                                                      !findById(base.layers, layer.id) &&
                                                      !findById(level.layers, layer.id))
            removeLayer(fresh, index);
}

} // namespace cairn
