// Bakes every agent of a level, so that what is equal between them is baked and held once.

#include "engine/authoring/bake/Bake.h"

#include <stdexcept>

namespace cairn {
namespace {

bool hasSameRules(const Agent& a, const Agent& b) {
    return a.mobility == b.mobility && a.layers == b.layers;
}

void refuseTooManyAgents(const Level& level) {
    if (level.agents.size() < 2) return;
    std::size_t surfaces = 0;
    for (const auto& chunk : level.columns.chunks())
        surfaces += std::max<std::size_t>(chunk->spans.size(), chunkCells / 4); // an empty cell takes room too
    std::uint64_t load = std::uint64_t{level.agents.size()} * level.columns.chunks().size();
    std::vector<const Agent*> different;
    for (const Agent& agent : level.agents) {
        if (std::ranges::any_of(different, [&](const Agent* other) { return hasSameRules(agent, *other); })) continue;
        different.push_back(&agent);
        load += surfaces;
        if (load > mostBakedSurfaces && different.size() > 1) break;
    }
    if (load <= mostBakedSurfaces || (different.size() == 1 && load - surfaces <= mostBakedSurfaces)) return;
    throw std::runtime_error("agents: " + std::to_string(level.agents.size()) + " agents are too many for a map of " +
                             std::to_string(surfaces) + " surfaces; the limit is " + std::to_string(mostBakedSurfaces) +
                             " surfaces, counted once for each agent with rules of its own. Remove agents, or give "
                             "them the same rules");
}

/// The graph of an agent with the same rules, or else with the same moves, or null.
NavGraphPtr likestGraph(const BakedLevel& baked, const Agent& agent) {
    NavGraphPtr likest;
    for (std::size_t index = 0; index < baked.graphs.size(); ++index) {
        const Agent& other = baked.level->agents[index];
        if (hasSameRules(agent, other)) return baked.graphs[index];
        if (!likest && hasSameMoves(agent.mobility, other.mobility)) likest = baked.graphs[index];
    }
    return likest;
}

/// The different chunks that the graphs so far have in each position.
class ChunkPool {
public:
    explicit ChunkPool(const Level& level) : known_(level.columns.chunks().size()) {}

    /// The graph, with known chunks in place of equal ones. What it took over from `base` has been through this before.
    NavGraphPtr share(const NavGraphPtr& graph, const NavGraphPtr& base) {
        NavGraph::Parts parts = graph->parts();
        for (std::size_t index = 0; index < known_.size(); ++index) {
            auto& chunk = parts.chunks[index];
            auto& known = known_[index];
            if (std::ranges::find(known, chunk) != known.end()) continue;
            const auto isEqual = [&](const auto& other) { return other->floors == chunk->floors; };
            const bool fresh = !base || base->parts().chunks[index] != chunk;
            if (const auto equal = fresh ? std::ranges::find_if(known, isEqual) : known.end(); equal != known.end())
                chunk = *equal;
            else
                known.push_back(chunk);
        }
        return parts.chunks == graph->parts().chunks ? graph : std::make_shared<const NavGraph>(std::move(parts));
    }

private:
    std::vector<std::vector<std::shared_ptr<const NavChunk>>> known_;
};

} // namespace

BakedLevel bakeAll(const LevelPtr& level, const BakedLevel& earlier, const Progress& progress) {
    refuseTooManyAgents(*level);
    BakedLevel baked{level, {}};
    std::optional<ChunkPool> pool;
    if (level->agents.size() > 1) pool.emplace(*level);
    const bool goesOn = earlier.level && earlier.level->grid == level->grid && earlier.level->blur == level->blur;
    const double share = 1.0 / static_cast<double>(level->agents.size());
    for (const Agent& agent : level->agents) {
        const double done = share * static_cast<double>(baked.graphs.size());
        const Progress part = stage(progress, done, done + share);
        NavGraphPtr base = goesOn ? earlier.graphOf(agent.name) : nullptr;
        const Level* before = earlier.level.get();
        if (base && !hasSameMoves(base->mobility(), agent.mobility)) base = nullptr;
        if (const NavGraphPtr likest = !base || base->agent() != agent.name ? likestGraph(baked, agent) : nullptr) {
            base = likest;
            before = level.get();
        }
        const NavGraphPtr graph = base ? rebake(*level, agent, *before, base, part) : bake(*level, agent, part);
        baked.graphs.push_back(pool ? pool->share(graph, base) : graph);
    }
    return baked;
}

} // namespace cairn
