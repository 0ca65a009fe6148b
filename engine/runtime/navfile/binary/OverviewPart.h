#pragma once

#include "engine/runtime/navfile/NavSet.h"
#include "engine/runtime/navfile/binary/Parts.h"

namespace cairn {

struct StoredAgent {
    NavGraph::Parts parts;  ///< without layers, chunks or links
    bool hasTables = false; ///< an earlier release put a part with them after its graph
};

struct StoredOverview {
    NavSet set; ///< without graphs
    std::vector<NavLayer> layers;
    std::vector<StoredAgent> agents;
};

void writeOverviewPart(const NavSet& set, const JsonWriter::Sink& sink);
StoredOverview readOverviewPart(const PartReader& part);

} // namespace cairn
