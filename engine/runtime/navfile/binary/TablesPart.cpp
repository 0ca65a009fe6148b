#include "engine/runtime/navfile/binary/TablesPart.h"

#include "engine/runtime/tables/Hierarchy.h"
#include "engine/runtime/tables/Landmarks.h"

namespace cairn {
namespace {

auto storeRegions(PartBuilder& builder, const NavGraph& graph, const Regions& regions) {
    std::vector<RegionId> labels;
    labels.reserve(graph.nodeCount());
    graph.forEachNode([&](NodeId node) { labels.push_back(regions.of(node)); });
    const auto count = static_cast<RegionId>(regions.all().size());
    std::vector<Regions::Join> joins;
    for (RegionId region = 0; region < count; ++region)
        for (const RegionId exit : regions.exitsOf(region))
            joins.push_back({region, exit});
    const auto storedLabels = storeArray<std::uint32_t>(builder, labels);
    const auto exits = storeArray<schema::RegionExit>(builder, joins);
    return schema::CreateRegions(builder, count, storedLabels, exits);
}

auto storeLandmarks(PartBuilder& builder, const Landmarks::Stored& table) {
    return schema::CreateLandmarks(builder, table.symmetric, static_cast<std::uint32_t>(table.lanes),
                                   storeArray<std::int32_t>(builder, table.values));
}

auto storeHierarchy(PartBuilder& builder, const Hierarchy::Stored& table) {
    const auto fronts = storeArray<schema::Front>(builder, table.fronts);
    const auto pivots = storeArray<std::uint32_t>(builder, table.pivots);
    const auto border = storeArray<std::uint16_t>(builder, table.borderInParent);
    const auto up = storeArray<std::uint32_t>(builder, table.weightsUp);
    const auto down = storeArray<std::uint32_t>(builder, table.weightsDown);
    const auto contents = storeArray<schema::ArcContent>(builder, table.contents);
    const auto bare = table.bare.empty() ? 0 : storeArray<std::uint8_t>(builder, table.bare);
    return schema::CreateHierarchy(builder, fronts, pivots, border, up, down, contents, bare);
}

Hierarchy::Stored viewHierarchy(const schema::Hierarchy& stored) {
    const auto fronts = viewArray<FrontOutline>(stored.fronts());
    const auto bare = stored.bare() ? viewArray<std::uint8_t>(stored.bare()) : std::span<const std::uint8_t>();
    return {{fronts.begin(), fronts.end()},
            viewArray<NodeId>(stored.pivots()),
            viewArray<std::uint16_t>(stored.border_in_parent()),
            viewArray<Weight>(stored.weights_up()),
            viewArray<Weight>(stored.weights_down()),
            viewArray<Hierarchy::ArcContent>(stored.contents()),
            {bare.begin(), bare.end()}};
}

} // namespace

void writeTablesPart(const NavGraph& graph, const SearchTables& tables, const JsonWriter::Sink& sink) {
    if (tables.bytes() > largestPart / 2) throw std::length_error("the search tables need more than 1 GiB");
    PartBuilder builder(tables.bytes() + 1024);
    const auto regions = tables.regions ? storeRegions(builder, graph, *tables.regions) : 0;
    const auto landmarks = tables.landmarks ? storeLandmarks(builder, tables.landmarks->stored()) : 0;
    const auto hierarchy = tables.hierarchy ? storeHierarchy(builder, tables.hierarchy->stored()) : 0;
    writePart(builder, schema::CreateSearchTables(builder, regions, landmarks, hierarchy), sink);
}

SearchTablesPtr readTablesPart(const PartReader& part, const NavGraph& graph,
                               const std::shared_ptr<const void>& storage) {
    const auto& stored = part.root<schema::SearchTables>();
    SearchTables tables{graph.revision(), {}, {}, {}};
    if (const schema::Regions* regions = stored.regions())
        tables.regions =
            std::make_shared<const Regions>(graph, regions->count(), viewArray<RegionId>(regions->region_of_node()),
                                            viewArray<Regions::Join>(regions->exits()));
    if (const schema::Landmarks* landmarks = stored.landmarks())
        tables.landmarks = Landmarks::restore(
            graph, {landmarks->symmetric(), landmarks->lanes(), viewArray<std::int32_t>(landmarks->values())}, storage);
    if (const schema::Hierarchy* hierarchy = stored.hierarchy() ? stored.hierarchy() : stored.cut_hierarchy())
        tables.hierarchy = Hierarchy::restore(graph, viewHierarchy(*hierarchy), storage);
    return std::make_shared<const SearchTables>(std::move(tables));
}

} // namespace cairn
