#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

/// How a source becomes a level: the designer's choices over the source's own defaults.
struct Mapping {
    SourceOptions options;
    std::vector<Layer> layers;               ///< new ones, and settings that replace those of the source's own
    std::map<std::string, ValueRule> values; ///< by a value's id, or by a group's name for all its values

    const ValueRule& ruleFor(const SourceValue& value) const;
    /// This mapping's layer of that name, or else the source's, or else a new one.
    Layer layerNamed(const Source& source, const std::string& name) const;
    bool operator==(const Mapping&) const = default;
};

/// Throws `FileError`.
Mapping parseMapping(std::string_view text, const std::string& fileName);
std::string mappingText(const Mapping& mapping);
/// The same choices, with every value and layer of the source spelt out, ready to be edited.
Mapping spelledOut(const Mapping& mapping, const Source& source);

} // namespace cairn
