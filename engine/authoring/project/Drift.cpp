#include "engine/authoring/project/Drift.h"

#include "engine/authoring/merge/FieldText.h"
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
            const Item* mine = findNamed(own, item.name);
            if (!mine) add(subjectText(item) + " is missing");
            if (mine && *mine != item) add(SettingChanges(*mine, item, subjectText(item) + ": ").text());
        }
        for (const Item& item : own)
            if (!findNamed(wanted, item.name)) add(subjectText(item) + " is not in the project");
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

} // namespace

std::string Difference::subject() const {
    return std::string(noun) + (name.empty() ? "" : " " + excerpt(name));
}

std::string Difference::message() const {
    if (sort == Sort::Lacking) return "the project's " + subject() + " is missing";
    if (sort == Sort::Extra) return subject() + " is not in the project";
    return subject() + (noun == exportOptionsNoun ? " differ" : " differs") + " from the project's: " + detail;
}

std::vector<Difference> differencesOf(const Level& level, const Project& project) {
    using enum Difference::Sort;
    std::vector<Difference> found;
    const auto compareList = [&]<class Item>(const std::vector<Item>& own, const std::vector<Item>& shared) {
        for (const Item& theirs : shared) {
            const Item* mine = findNamed(own, theirs.name);
            if (!mine)
                found.push_back({Difference::Sort::Lacking, Item::noun, theirs.name});
            else if (const Item wanted = adopted(*mine, theirs, project.shared); wanted != *mine)
                found.push_back(
                    {Difference::Sort::Changed, Item::noun, theirs.name, SettingChanges(*mine, wanted).text()});
        }
        for (const Item& mine : own)
            if (!findNamed(shared, mine.name)) found.push_back({Difference::Sort::Extra, Item::noun, mine.name});
    };
    forEachSharedList(compareList, level, project.shared);
    if (const std::string change = layerOrderChange(level.layers, project.shared.layers); !change.empty())
        found.push_back({Changed, layerOrderNoun, {}, change});
    const SharedExportOptions own = shareableOptions(level.exportOptions);
    if (const SharedExportOptions wanted = adopted(level, project.exportOptions); own != wanted)
        found.push_back({Changed, exportOptionsNoun, {}, SettingChanges(own, wanted).text()});
    else if (project.exportOptions == SharedExportOptions{})
        found.push_back({Extra, exportOptionsNoun});
    return found;
}

std::vector<Difference> driftOf(const Level& level, const Project& project) {
    std::vector<Difference> drift = differencesOf(level, project);
    std::erase_if(drift, [](const Difference& each) { return each.sort == Difference::Sort::Extra; });
    return drift;
}

void warnOfDrift(LevelReport& report, const Level& level, const Project& project) {
    for (const Difference& difference : driftOf(level, project)) {
        Problem problem{"project-drift", Severity::Warning, {}, difference.message()};
        problem.subject = difference.name;
        problem.placed = false;
        const auto milder = std::ranges::upper_bound(report.problems, Severity::Warning, {}, &Problem::severity);
        report.problems.insert(milder, std::move(problem));
    }
}

} // namespace cairn
