#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/edit/objects/References.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/merge/MergeSteps.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {
namespace {

/// The name that one definition has in the base, in ours and in theirs, and the one that it is to have in all three.
struct NameClaim {
    enum Rank : std::uint8_t { OursAsItIs, OursRenamed, OnlyTheirs, Doomed };

    std::string id;
    std::array<std::optional<std::string>, 3> had = {};
    std::string name = {};
    Rank rank = OursAsItIs;

    const std::optional<std::string>& base() const { return had[0]; }
    const std::optional<std::string>& ours() const { return had[1]; }
    const std::optional<std::string>& theirs() const { return had[2]; }
    /// By the one side that still has it.
    bool renamedAndRemoved() const { return base() && ours().has_value() != theirs().has_value() && name != *base(); }
};
using NameClaims = std::vector<NameClaim>;

template <class Item>
NameClaims claimsOf(const std::array<std::vector<Item>*, 3>& lists) {
    NameClaims claims;
    std::unordered_map<std::string, std::size_t> positions;
    for (const std::size_t side : {1, 2, 0})
        for (const Item& item : *lists[side]) {
            const auto [position, isNew] = positions.emplace(item.id, claims.size());
            if (isNew) claims.push_back({.id = item.id, .name = item.name});
            claims[position->second].had[side] = item.name;
        }
    return claims;
}

class NameMerge {
public:
    NameMerge(MergeSides& sides, const std::set<std::string>& doomed)
        : sides_(sides), levels_{&sides.base, &sides.ours, &sides.theirs}, disputes_(sides.disputes()),
          doomed_(doomed) {}

    bool run() {
        share("layers", &Level::layers);
        share("agents", &Level::agents);
        share("kinds", &Level::kinds);
        share("prefabs", &Level::prefabs);
        for (Kind& mine : sides_.ours.kinds) {
            Kind *was = findById(sides_.base.kinds, mine.id), *other = findById(sides_.theirs.kinds, mine.id);
            std::vector<KindField> none;
            if (other)
                share<KindField>(
                    {"kinds", mine.id, "fields"}, {was ? &was->fields : &none, &mine.fields, &other->fields},
                    [&](Level& level, const Renames& renames) { renameFields(level, mine.name, renames); });
        }
        return crowded_;
    }

private:
    template <class Item>
    void share(const char* key, std::vector<Item> Level::*list) {
        share<Item>({key}, {&(sides_.base.*list), &(sides_.ours.*list), &(sides_.theirs.*list)},
                    [](Level& level, const Renames& renames) { renameAll(level, Of<Item>{}, renames); });
    }

    template <class Item>
    void share(const FieldPath& at, const std::array<std::vector<Item>*, 3>& lists,
               const std::function<void(Level&, const Renames&)>& rename) {
        NameClaims claims = claimsOf(lists);
        std::set<std::string> changed;
        for (const NameClaim& claim : claims)
            if (claim.renamedAndRemoved()) changed.insert(claim.id);
        settle(claims, at, Item::noun);
        for (std::size_t side = 0; side < lists.size(); ++side) {
            Renames renames;
            for (const NameClaim& claim : claims)
                if (claim.had[side] && claim.had[side] != claim.name) renames[*claim.had[side]] = claim.name;
            rename(*levels_[side], renames);
        }
        // A rename is a change too, so it must still clash with a removal.
        for (Item& item : *lists[0])
            if (changed.contains(item.id)) item.name += '\'';
    }

    void settle(NameClaims& claims, const FieldPath& at, std::string_view noun) {
        const auto pathOf = [&](const NameClaim& claim) {
            FieldPath path = at;
            path.insert(path.end(), {claim.id, "name"});
            return path;
        };
        const auto clash = [&](const NameClaim& claim, const std::string& what) {
            sides_.conflicts.push_back({.message = std::string(noun) + " " + excerpt(*claim.ours()) + ": " + what,
                                        .edits = {{pathOf(claim), jsonString(*claim.theirs())}}});
        };
        Unused spare;
        for (NameClaim& claim : claims) {
            if (claim.ours() && claim.theirs() && claim.ours() != claim.theirs() &&
                (!claim.base() || disputes_.covers(pathOf(claim)) ||
                 !mergeValue(*claim.base(), claim.name, *claim.theirs())))
                clash(claim, "both sides renamed it; theirs is " + excerpt(*claim.theirs()));
            claim.rank = doomed_.contains(claim.id) || (!claim.ours() && !claim.theirs()) ? NameClaim::Doomed
                         : !claim.ours()                                                  ? NameClaim::OnlyTheirs
                         : claim.ours() == claim.name                                     ? NameClaim::OursAsItIs
                                                                                          : NameClaim::OursRenamed;
            spare.reserve(claim.name);
        }
        std::ranges::stable_sort(claims, {}, &NameClaim::rank);
        std::unordered_set<std::string> held;
        for (NameClaim& claim : claims) {
            if (held.insert(claim.name).second) continue;
            crowded_ = crowded_ || claim.rank != NameClaim::Doomed;
            const std::string wanted = claim.name;
            claim.name = nameLike(spare, claim.rank == NameClaim::OursRenamed ? *claim.ours() : wanted);
            if (claim.rank == NameClaim::OursRenamed)
                clash(claim, "they renamed it to " + excerpt(wanted) + ", as another of ours is called");
            else if (claim.rank == NameClaim::OnlyTheirs)
                sides_.notes.push_back("both sides have a " + std::string(noun) + " " + excerpt(wanted) +
                                       "; theirs is now " + excerpt(claim.name));
        }
    }

    MergeSides& sides_;
    std::array<Level*, 3> levels_;
    Disputes disputes_;
    const std::set<std::string>& doomed_;
    bool crowded_ = false;
};

} // namespace

bool shareNames(MergeSides& sides, const std::set<std::string>& doomed) {
    return NameMerge(sides, doomed).run();
}

void renameNamesakes(MergeSides& sides, const Level& before) {
    const auto rename = [&]<class Item>(std::vector<Item>& items, const std::vector<Item>& our) {
        const ByIdentity<Item> inOurs(our);
        const auto keepsOurName = [&](const Item& item) {
            const Item* mine = inOurs.like(item);
            return mine && mine->name == item.name;
        };
        std::unordered_set<std::string> held;
        for (const Item& item : items)
            if (keepsOurName(item)) held.insert(item.name);
        Unused names(items, &Item::name);
        for (Item& item : items) {
            if (keepsOurName(item)) continue;
            const Item* mine = inOurs.like(item);
            const std::string old = mine ? mine->name : item.name;
            if (!held.insert(item.name).second) {
                sides.notes.push_back("both sides have a " + subjectText(item));
                item.name = nameLike(names, item.name);
                sides.notes.back() += "; theirs is now " + excerpt(item.name);
            }
            if (item.name != old) carryIntentions(sides.ours, old, item.name);
        }
    };
    forEachObjectList(rename, sides.ours, before);
}

} // namespace cairn
