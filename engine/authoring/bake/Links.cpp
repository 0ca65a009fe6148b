#include "engine/authoring/bake/Links.h"

#include <set>

namespace cairn {
namespace {

std::vector<NavLink> resolveLinks(const NavGraph& graph, const Level& level) {
    std::vector<NavLink> links;
    for (const Link& link : level.links) {
        const NodeId from = graph.nodeAt(link.from), to = graph.nodeAt(link.to);
        if (from == noNode || to == noNode || !link.admits(graph.agent())) continue;
        links.push_back({from, to, toCost(link.cost)});
        if (!link.oneWay) links.push_back({to, from, toCost(link.cost)});
    }
    std::ranges::sort(links);
    return links;
}

NavPage withLinks(const NavPage& page, NodeId firstNode, const std::vector<NavLink>& links) {
    NavPageData data;
    data.layerSets.assign(page.layerSets.begin(), page.layerSets.end());
    data.closers.assign(page.closers.begin(), page.closers.end());
    data.nodeClosers.assign(page.nodeClosers.begin(), page.nodeClosers.end());
    data.barriers.assign(page.barriers.begin(), page.barriers.end());
    data.undersides.assign(page.undersides.begin(), page.undersides.end());
    auto link = std::ranges::lower_bound(links, firstNode, {}, &NavLink::from);
    for (NodeId slot = 0; slot < chunkCells; ++slot) {
        for (const Edge& edge : page.edgesOf(slot)) {
            if (edge.kind() == MoveKind::Link) continue;
            data.edges.push_back(edge);
            if (page.edgeClosers.empty()) continue;
            data.edgeClosers.resize(data.edges.size());
            data.edgeClosers.back() = page.edgeClosers[&edge - page.edges];
        }
        for (; link != links.end() && link->from == firstNode + slot; ++link)
            data.edges.emplace_back(link->to, MoveKind::Link, false, link->cost);
        data.endCell(page.surface(slot));
    }
    return NavPage::owning(std::move(data));
}

bool carries(const NavGraph& graph, const NavLink& link) {
    return std::ranges::count(graph.edges(link.from), Edge(link.to, MoveKind::Link, false, link.cost)) > 0;
}

} // namespace

void bakeLinks(NavGraph::Parts& parts, const Level& level) {
    if (level.links.empty() && parts.links.empty()) return;
    const NavGraph graph(parts);
    const std::vector<NavLink> links = resolveLinks(graph, level);

    std::vector<NavLink> stale;
    std::ranges::set_symmetric_difference(links, parts.links, std::back_inserter(stale));
    std::ranges::copy_if(links, std::back_inserter(stale), [&](const NavLink& link) { return !carries(graph, link); });
    std::set<NodeId> firstNodes;
    for (const NavLink& link : stale)
        firstNodes.insert(link.from - indexInPage(link.from));

    for (const NodeId first : firstNodes) {
        auto& chunk = parts.chunks[parts.grid.chunks().chunkOf(cellOf(first))];
        std::vector<NavPage> pages = chunk->floors;
        if (floorOf(first) >= std::ssize(pages)) continue;
        pages[floorOf(first)] = withLinks(pages[floorOf(first)], first, links);
        chunk = std::make_shared<const NavChunk>(std::move(pages));
    }
    parts.links = links;
}

} // namespace cairn
