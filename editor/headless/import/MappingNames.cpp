#include "editor/headless/import/MappingNames.h"

#include "engine/runtime/support/Text.h"

#include <QRegularExpression>

#include <set>

namespace cairn {
namespace {

class KnownNames {
public:
    void add(const std::string& name) {
        if (!name.empty()) spellings_[folded(name)].insert(name);
    }
    bool holds(const std::string& name) const {
        const auto found = spellings_.find(folded(name));
        return found != spellings_.end() && found->second.contains(name);
    }
    /// The one other spelling that the name can stand for, or else the name.
    std::string meantBy(const std::string& name) const {
        const auto found = spellings_.find(folded(name));
        return found != spellings_.end() && found->second.size() == 1 ? *found->second.begin() : name;
    }

private:
    static QString folded(const std::string& name) {
        static const QRegularExpression gaps(R"([\s_\x{a0}]|(?<=\p{L})-)");
        return QString::fromStdString(name).normalized(QString::NormalizationForm_C).toCaseFolded().remove(gaps);
    }

    std::map<QString, std::set<std::string>> spellings_;
};

std::string respeltNote(const std::string& written, const std::string& meant) {
    return "Took the mapping's " + excerpt(written) + " to mean " + excerpt(meant) + ".";
}

void matchValueNames(Mapping& mapping, const Source& source, std::set<std::string>& notes) {
    KnownNames known;
    for (const SourceValue& value : source.values) {
        known.add(value.id);
        known.add(value.group);
    }
    for (const auto& [id, rule] : std::map(mapping.values)) {
        const std::string meant = known.meantBy(id);
        if (!mapping.values.try_emplace(meant, rule).second) continue;
        mapping.values.erase(id);
        notes.insert(respeltNote(id, meant));
    }
}

void matchLayerNames(Mapping& mapping, const Source& source, std::set<std::string>& notes) {
    KnownNames own, declared;
    for (const Layer& layer : source.layers)
        own.add(layer.name);
    for (const Layer& layer : mapping.layers)
        declared.add(layer.name);
    std::set<std::string> used;
    for (auto& [id, rule] : mapping.values) {
        if (rule.layer.empty()) continue;
        const std::string written = rule.layer;
        if (!own.holds(rule.layer)) rule.layer = declared.meantBy(rule.layer);
        if (!declared.holds(rule.layer)) rule.layer = own.meantBy(rule.layer);
        if (rule.layer != written) notes.insert(respeltNote(written, rule.layer));
        if (!declared.holds(rule.layer) && !own.holds(rule.layer))
            notes.insert("The mapping does not declare the layer " + excerpt(rule.layer) +
                         ", so it is new, open and has no penalty.");
        used.insert(rule.layer);
    }
    for (Layer& layer : mapping.layers) {
        if (used.contains(layer.name) || own.holds(layer.name)) continue;
        if (const std::string meant = own.meantBy(layer.name); !findNamed(mapping.layers, meant)) {
            notes.insert(respeltNote(layer.name, meant));
            layer.name = meant;
        } else {
            notes.insert("The mapping declares the layer " + excerpt(layer.name) + ", but no value has it.");
        }
    }
}

} // namespace

Mapping withNamesMatched(Mapping mapping, const Source& source, std::vector<std::string>& notes) {
    std::set<std::string> found;
    if (!mapping.values.empty()) matchValueNames(mapping, source, found);
    matchLayerNames(mapping, source, found);
    notes.insert(notes.end(), found.begin(), found.end());
    return mapping;
}

} // namespace cairn
