#include "engine/authoring/checks/Finders.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

template <class Item>
void lookForForeignKeys(Findings& findings, const Item& item, const std::string& title, const std::string& subject) {
    const auto look = [&]<class Value>(const FieldInfo& /*info*/, const Value& value) {
        if constexpr (NamedList<Value>) {
            for (const auto& inner : value)
                lookForForeignKeys(findings, inner, std::string(inner.noun) + " " + jsonString(inner.name), inner.name);
        } else if constexpr (std::same_as<Value, UnknownKeys>) {
            for (const auto& [key, json] : value) {
                if (!key.starts_with(foreignKeyPrefix)) continue;
                Problem problem{"foreign-key",
                                Severity::Warning,
                                {},
                                title + ": its " + excerpt(key.substr(foreignKeyPrefix.size())) +
                                    " is not in a form that Cairn can use, so it is only kept, as " + excerpt(key)};
                problem.subject = subject;
                problem.placed = false;
                findings.report.problems.push_back(std::move(problem));
            }
        }
    };
    forEachField(look, item);
}

} // namespace

void findForeignKeys(Findings& findings) {
    lookForForeignKeys(findings, findings.level, "the level", "level");
}

} // namespace cairn
