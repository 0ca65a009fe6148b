// Bakes every agent of a level, so that what is equal between them is baked and held once.

#include "engine/authoring/bake/Bake.h"

#include <stdexcept>

namespace cairn {
namespace {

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

/// The different chunks that the graphs so far have in each position. Only positions that were baked are looked at.
class ChunkPool {
public:
    /// The graph, with known chunks in place of equal ones. What it took over from `base` has been through this before.
    NavGraphPtr share(const NavGraphPtr& graph, const NavGraphPtr& base, std::span<const NavGraphPtr> others) {
        std::optional<NavGraph::Parts> parts;
        for (std::size_t index = 0; !others.empty() && index < graph->parts().chunks.size(); ++index) {
            const ChunkPtr& chunk = graph->parts().chunks[index];
            if (base && base->parts().chunks[index] == chunk) continue;
            const std::vector<ChunkPtr>& known = knownAt(index, others);
            const auto equal = std::ranges::find(known, chunk->floors, &NavChunk::floors);
            if (equal == known.end()) continue;
            if (!parts) parts = graph->parts();
            parts->chunks[index] = *equal;
        }
        return parts ? std::make_shared<const NavGraph>(std::move(*parts)) : graph;
    }

private:
    using ChunkPtr = std::shared_ptr<const NavChunk>;
    struct Position {
        std::vector<ChunkPtr> chunks;
        std::size_t graphsSeen = 0;
    };

    const std::vector<ChunkPtr>& knownAt(std::size_t index, std::span<const NavGraphPtr> graphs) {
        auto& [chunks, seen] = positions_[index];
        for (; seen < graphs.size(); ++seen)
            if (const ChunkPtr& chunk = graphs[seen]->parts().chunks[index]; std::ranges::count(chunks, chunk) == 0)
                chunks.push_back(chunk);
        return chunks;
    }

    std::map<std::size_t, Position> positions_;
};

} // namespace

BakedLevel bakeAll(const LevelPtr& level, const BakedLevel& earlier, const Progress& progress) {
    refuseTooManyAgents(*level);
    BakedLevel baked{level, {}};
    ChunkPool pool;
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
        baked.graphs.push_back(pool.share(graph, base, baked.graphs));
    }
    return baked;
}

} // namespace cairn
