#pragma once

// Which things in a new reading of a source are those that its last import gave the level.

#include "editor/headless/import/Mapping.h"

namespace cairn {

/// The source's own layers, for `SourceRecord::groups`.
Aliases groupsOf(const Source& source);
/// Makes a mapping follow the source's layers that have been renamed since it had these.
void followRenamedGroups(Mapping& mapping, const Aliases& groups, const Source& source);

/// Gives whatever the source has a key for an id that follows from that key, and not from its name.
void giveSourceIds(Level& built, const Source& source);

/// Gives the layers, kinds and objects of `fresh` the ids that they have in `base`, the last import. What the source or
/// that import knows by no key goes by its name, its place and its properties. `moved` is how far the cells have moved.
void recognise(Level& fresh, const Level& base, const SourceRecord& record, const Source& source, Cell moved);

/// An import from before the source's keys were used knew the level's layers by their letters.
void recogniseLayersByKey(Level& base, const Level& level);

/// Such an import also forgot the layers that the designer had removed. While the source is as it was, those are the
/// ones that neither it nor the level has.
void leaveOutRemovedLayers(Level& fresh, const Level& base, const Level& level, const Source& source);

} // namespace cairn
