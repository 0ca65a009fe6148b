#include "engine/runtime/tables/Patches.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace cairn {

PatchGroups::PatchGroups(PatchId patches, const std::vector<std::pair<PatchId, PatchId>>& moves) : ofPatch(patches) {
    using PatchGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                          boost::no_property, PatchId, std::uint32_t>;
    count = boost::strong_components(
        PatchGraph(boost::edges_are_sorted, moves.begin(), moves.end(), patches),
        boost::make_iterator_property_map(ofPatch.begin(), boost::typed_identity_property_map<PatchId>()));
}

} // namespace cairn
