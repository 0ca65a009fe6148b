#include "engine/authoring/project/Drift.h"

#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/merge/ThreeWay.h"
#include "engine/authoring/project/ProjectView.h"
#include "engine/authoring/project/SharedItems.h"
#include "engine/runtime/support/Text.h"

#include <algorithm>

namespace cairn {
namespace {

/// Spells out how one item's settings differ from what they should be.
class SettingChanges {
public:
    template <class Item>
    SettingChanges(const Item& own, const Item& wanted, const std::string& prefix = {}) {
        const auto compareField = [&](const FieldInfo& info, const auto& one, const auto& other) {
            if (one != other) this->compare(prefix + info.label, one, other, info);
        };
        forEachField(compareField, own, wanted);
    }

    const std::string& text() const { return text_; }

private:
    void add(const std::string& change) { text_ += (text_.empty() ? "" : "; ") + change; }
    void add(const std::string& label, const std::string& own, const std::string& wanted) {
        add(own == wanted ? "its " + label + " changed" : label + " is " + own + ", not " + wanted);
    }

    template <class Value>
    void compare(const std::string& label, const Value& own, const Value& wanted, const FieldInfo& info) {
        if constexpr (isEntryMap<Value>) {
            Value all = own;
            all.insert(wanted.begin(), wanted.end());
            for (const auto& entry : all) {
                const auto *one = entryNamed(own, entry.first), *other = entryNamed(wanted, entry.first);
                if (!sameOrBothMissing(one, other))
                    add(label + " " + excerpt(entry.first), entryText(one), entryText(other));
            }
        } else if constexpr (NamedList<Value>) {
            compareLists(label, own, wanted);
        } else if constexpr (isOptional<Value>) {
            add(label, own ? fieldText(*own, info) : "none", wanted ? fieldText(*wanted, info) : "none");
        } else if (info.role == Role::JsonText) {
            add(label, {}, {});
        } else {
            add(label, fieldText(own, info), fieldText(wanted, info));
        }
    }

    template <class Item>
    void compareLists(const std::string& label, const std::vector<Item>& own, const std::vector<Item>& wanted) {
        const std::size_t before = text_.size();
        for (const Item& item : wanted) {
            const Item* mine = findById(own, item.id);
            if (!mine) add(subjectText(item) + " is missing");
            if (mine && *mine != item) add(SettingChanges(*mine, item, subjectText(item) + ": ").text());
        }
        for (const Item& item : own)
            if (!findById(wanted, item.id)) add(subjectText(item) + " is not in the project");
        if (text_.size() == before) add("its " + label + " are in another order");
    }

    std::string text_;
};

std::string layerOrderChange(const std::vector<Layer>& own, const std::vector<Layer>& shared) {
    std::vector<Layer> wanted = own;
    orderLayersLike(wanted, shared);
    const auto [lower, upper] = std::ranges::mismatch(own, wanted);
    return lower == own.end() ? "" : excerpt(lower->name) + " is under " + excerpt(upper->name) + ", not over it";
}

/// `named` is `shared` under the level's names, item for item.
template <class Item>
void compareShared(std::vector<Difference>& found, const Level& source, const std::vector<Item>& own,
                   const std::vector<Item>& named, const std::vector<Item>& shared, const std::vector<Item>& last) {
    for (std::size_t index = 0; index < shared.size(); ++index) {
        const Item& theirs = shared[index];
        const Item *mine = findById(own, theirs.id), *was = findById(last, theirs.id);
        const bool drift = !was || *was != theirs;
        if (!mine) {
            found.push_back({Difference::Sort::Lacking, Item::noun, theirs.name, {}, theirs.id, drift});
            continue;
        }
        Item wanted = adopted(*mine, named[index], source);
        wanted.name = theirs.name;
        if constexpr (std::same_as<Item, Kind>)
            for (std::size_t field = 0; field < theirs.fields.size(); ++field)
                wanted.fields[field].name = theirs.fields[field].name;
        if (wanted != *mine)
            found.push_back({Difference::Sort::Changed, Item::noun, mine->name, SettingChanges(*mine, wanted).text(),
                             mine->id, drift});
    }
    for (const Item& mine : own)
        if (!findById(shared, mine.id))
            found.push_back(
                {Difference::Sort::Extra, Item::noun, mine.name, {}, mine.id, findById(last, mine.id) != nullptr});
}

} // namespace

std::string Difference::subject() const {
    return std::string(noun) + (name.empty() ? "" : " " + excerpt(name));
}

std::string Difference::message() const {
    if (sort == Sort::Lacking) return "the project's " + subject() + (drift ? " is missing" : " was removed here");
    if (sort == Sort::Extra) return subject() + (drift ? " was removed from the project" : " is not in the project");
    return subject() + (noun == exportOptionsNoun ? " differ" : " differs") + " from the project's: " + detail;
}

std::vector<Difference> differencesOf(const Level& level, const Project& project) {
    const ProjectView view(level, project);
    Level named = view.now.shared;
    nameAsIn(named, view.own);
    std::vector<Difference> found;
    forEachDefinitionList([&](const auto&... lists) { compareShared(found, named, lists...); }, view.own, named,
                          view.now.shared, view.last.shared);
    if (const std::string change = layerOrderChange(view.own.layers, named.layers); !change.empty()) {
        const ByIdentity inOwn(view.own.layers);
        found.push_back(
            {Difference::Sort::Changed,
             layerOrderNoun,
             {},
             change,
             {},
             sharedIdentities(view.now.shared.layers, inOwn) != sharedIdentities(view.last.shared.layers, inOwn)});
    }
    const SharedExportOptions own = shareableOptions(level.exportOptions);
    if (const SharedExportOptions wanted = adopted(level, project.exportOptions); own != wanted)
        found.push_back({Difference::Sort::Changed,
                         exportOptionsNoun,
                         {},
                         SettingChanges(own, wanted).text(),
                         {},
                         project.exportOptions != view.last.exportOptions});
    else if (project.exportOptions == SharedExportOptions{})
        found.push_back({.sort = Difference::Sort::Extra, .noun = exportOptionsNoun, .drift = false});
    return found;
}

std::vector<Difference> driftOf(const Level& level, const Project& project) {
    std::vector<Difference> drift = differencesOf(level, project);
    std::erase_if(drift, [](const Difference& each) { return !each.drift; });
    return drift;
}

void warnOfDrift(LevelReport& report, const Level& level, const Project& project) {
    for (const Difference& difference : differencesOf(level, project)) {
        if (!difference.drift && difference.sort == Difference::Sort::Extra) continue;
        Problem problem{difference.drift ? "project-drift" : "own-setting",
                        difference.drift ? Severity::Warning : Severity::Info,
                        {},
                        difference.message()};
        problem.subject = difference.name;
        problem.placed = false;
        const auto rank = [](const Problem& each) { return std::tie(each.severity, each.intended, each.kind); };
        const auto place = std::ranges::upper_bound(report.problems, rank(problem), {}, rank);
        report.problems.insert(place, std::move(problem));
    }
}

} // namespace cairn
