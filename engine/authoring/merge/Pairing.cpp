#include "engine/authoring/merge/Pairing.h"

#include "engine/authoring/edit/objects/References.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// `wanted` has an id for each item, or nothing for one that keeps its own if that is free. Returns what changed.
template <class Item>
NewIds assignIds(std::vector<Item>& items, const std::vector<std::string>& wanted, Unused spare = {}) {
    std::unordered_set<std::string> taken(wanted.begin(), wanted.end());
    for (std::size_t index = 0; index < items.size(); ++index) {
        spare.reserve(items[index].id);
        spare.reserve(wanted[index]);
    }
    NewIds changed;
    for (std::size_t index = 0; index < items.size(); ++index) {
        Item& item = items[index];
        const std::string id = !wanted[index].empty()    ? wanted[index]
                               : taken.contains(item.id) ? spare.id(Item::noun, item.id)
                                                         : item.id;
        if (id != item.id) changed.add({Item::noun, std::exchange(item.id, id)}, id);
    }
    return changed;
}

void followNewIds(Level& level, const NewIds& ids) {
    if (ids.empty()) return;
    const ReferenceFields references(level.kinds);
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items)
                ids.follow(item, references);
        },
        level);
}

template <class Item>
void pairNewItems(const std::vector<Item>& base, const std::vector<Item>& ours, std::vector<Item>& theirs) {
    const ByIdentity inBase(base);
    std::vector<std::string> wanted(theirs.size());
    std::unordered_set<std::string> paired;
    const auto pairBy = [&](const std::function<std::string(const Item&)>& likeness) {
        std::unordered_map<std::string, std::string> free;
        for (const Item& mine : ours)
            if (!inBase.like(mine) && !paired.contains(mine.id)) free.emplace(likeness(mine), mine.id);
        for (std::size_t index = 0; index < theirs.size(); ++index)
            if (wanted[index].empty() && !inBase.like(theirs[index]))
                if (auto twin = free.extract(likeness(theirs[index]))) paired.insert(wanted[index] = twin.mapped());
    };
    pairBy([](const Item& item) { return item.name; });
    pairBy([](const Item& item) { return lowerCase(tidyName(item.name)); });
    pairBy([](const Item& item) { return item.id; });
    assignIds(theirs, wanted, Unused(ours, &Item::id));
}

template <class Item>
std::string aliasKey(const Item& item, const std::string& owner) {
    return owner + std::string(Item::noun) + '/' + item.id;
}

} // namespace

std::string tidyName(std::string name) {
    for (const auto& [odd, plain] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{{"\xC2\xA0", " "},
                                                                              {"\xE2\x80\x87", " "},
                                                                              {"\xE2\x80\x89", " "},
                                                                              {"\xE2\x80\xAF", " "},
                                                                              {"\xE3\x80\x80", " "},
                                                                              {"\xE2\x80\x8B", ""},
                                                                              {"\xEF\xBB\xBF", ""}})
        for (std::size_t at = 0; (at = name.find(odd, at)) != std::string::npos;)
            name.replace(at, odd.size(), plain);
    std::string tidy;
    for (const std::string_view word : splitWords(name, " \t\r\n"))
        tidy.append(tidy.empty() ? "" : " ").append(word);
    return tidy;
}

void pairNewDefinitions(const Level& base, const Level& ours, Level& theirs) {
    forEachDefinitionList([](const auto& was, const auto& our, auto& their) { pairNewItems(was, our, their); }, base,
                          ours, theirs);
    for (Kind& kind : theirs.kinds) {
        const Kind *was = findById(base.kinds, kind.id), *mine = findById(ours.kinds, kind.id);
        if (mine) pairNewItems(was ? was->fields : std::vector<KindField>(), mine->fields, kind.fields);
    }
}

void tellNewObjectsApart(const Level& base, const Level& ours, Level& theirs) {
    const auto tellApart = [&]<class Item>(std::vector<Item>& their, const std::vector<Item>& was,
                                           const std::vector<Item>& our) {
        const ByIdentity<Item> inBase(was), inOurs(our), inTheirs(their);
        Unused ids(their, &Item::id);
        std::unordered_map<std::string_view, const Item*> onlyOurs; // by name
        for (const Item& item : our)
            if (!inBase.like(item) && !inTheirs.like(item)) onlyOurs.emplace(item.name, &item);
        for (const auto* list : {&was, &our})
            for (const Item& item : *list)
                ids.reserve(item.id);
        std::vector<std::string> wanted(their.size());
        for (std::size_t index = 0; index < their.size(); ++index) {
            if (inBase.like(their[index])) continue;
            Item item = their[index];
            if (const Item* mine = inOurs.like(item)) {
                if (*mine != item && item.id == Unused().id(Item::noun, item.name))
                    wanted[index] = ids.id(Item::noun, item.name);
            } else if (const auto twin = onlyOurs.find(item.name); twin != onlyOurs.end()) {
                item.id = twin->second->id;
                if (item == *twin->second) wanted[index] = item.id;
            }
        }
        // At once, so that the lists that come later are compared with their references right.
        if (!std::ranges::all_of(wanted, &std::string::empty)) followNewIds(theirs, assignIds(their, wanted));
    };
    forEachObjectList(tellApart, theirs, base, ours);
}

void applyAliases(Level& theirs, const Aliases& aliases) {
    if (aliases.empty()) return;
    std::unordered_map<std::string, std::string> ours;
    for (const Alias& alias : aliases)
        ours.emplace(alias.theirs, alias.ours);
    const auto apply = [&](auto& items, const std::string& owner) {
        std::vector<std::string> wanted;
        std::unordered_set<std::string> used; // a damaged record must not give two the same id
        for (const auto& item : items) {
            const auto found = ours.find(aliasKey(item, owner));
            const bool fits = found != ours.end() && found->second.size() <= longestId;
            wanted.push_back(fits && used.insert(found->second).second ? found->second : std::string());
        }
        return assignIds(items, wanted);
    };
    for (Kind& kind : theirs.kinds)
        apply(kind.fields, kind.id + '/');
    forEachDefinitionList([&](auto& items) { apply(items, {}); }, theirs);
    forEachObjectList(
        [&](auto& items) {
            if (const NewIds ids = apply(items, {}); !ids.empty())
                forEachValue<Properties>(theirs,
                                         [&](Properties& all, const FieldInfo& /*info*/) { ids.followInAny(all); });
        },
        theirs);
}

Aliases aliasesBetween(const Level& given, const Level& taken) {
    Aliases aliases;
    const auto compare = [&](const auto& theirs, const auto& ours, const std::string& owner = {}) {
        for (std::size_t index = 0; index < theirs.size(); ++index)
            if (theirs[index].id != ours[index].id) aliases.push_back({aliasKey(theirs[index], owner), ours[index].id});
    };
    forEachDefinitionList(compare, given, taken);
    for (std::size_t index = 0; index < given.kinds.size(); ++index)
        compare(given.kinds[index].fields, taken.kinds[index].fields, given.kinds[index].id + '/');
    forEachObjectList(compare, given, taken);
    return aliases;
}

} // namespace cairn
