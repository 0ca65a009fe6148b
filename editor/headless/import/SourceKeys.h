#pragma once

#include "editor/headless/import/Source.h"
#include "engine/authoring/level/Identity.h"

namespace cairn {

inline constexpr std::string_view sourceGroupNoun = "group";

/// Fills in `Source::keys`.
class SourceKeys {
public:
    explicit SourceKeys(Source& source) : source_(&source) {}

    /// An empty key is none, and a name keeps its first. A key that is given again gets a number.
    void add(std::string_view noun, const std::string& name, const std::string& key);
    /// Empty if it has none.
    std::string of(std::string_view noun, const std::string& name) const;

private:
    Source* source_;
    std::map<std::string_view, Unused> unused_;
};

/// What a property holds for the object with this key, until `resolveSourceReferences`. An empty key means no object.
PropertyValue pendingReference(const std::string& key);
bool isPendingReference(const PropertyValue& value);

/// Gives each pending reference the id that `giveIds` will give its target; of an area and a marker with one key, the
/// area's. Where there is no target it leaves the key, with a note. Such an id is a property's whole value, and may be
/// on a route, the map or an object with no kind too, where no field says that it is one.
void resolveSourceReferences(Source& source);

} // namespace cairn
