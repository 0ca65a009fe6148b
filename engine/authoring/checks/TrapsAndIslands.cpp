#include "engine/authoring/checks/Finders.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// A trap or an island, and the move that comes closest to fixing it.
struct Pocket {
    NodeId node = noNode;
    std::size_t cells = 0;
    const NearMiss* miss = nullptr;
    bool direct = false; ///< the miss joins it with good ground, and not with another pocket
    bool intended = false;

    void offer(const NearMiss& other, bool otherIsDirect) {
        if (miss && std::pair(!direct, miss->effort) <= std::pair(!otherIsDirect, other.effort)) return;
        miss = &other;
        direct = otherIsDirect;
    }
};

struct PocketWords {
    const char* kind;
    Severity severity;
    const char* lack;
    const char* closest;
};

/// `pocketOf` gives a node's index into `pockets`, in which those with no cells are passed over.
template <class PocketOf>
void reportPockets(Findings& findings, const Survey& survey, std::vector<Pocket> pockets, const PocketWords& words,
                   PocketOf pocketOf) {
    const NavGraph& graph = survey.graph();
    for (const Intended& intended : findings.level.intended)
        if (const NodeId node = graph.nodeAt(intended.place);
            node != noNode && intended.kind == words.kind && intended.agent == graph.agent())
            pockets[pocketOf(node)].intended = true;
    std::erase_if(pockets, [](const Pocket& pocket) { return pocket.cells == 0; });
    std::ranges::stable_sort(pockets, std::greater(), &Pocket::cells);
    for (std::size_t index = 0; index < pockets.size(); ++index) {
        if (index % 1024 == 0) report(findings.progress, index, pockets.size());
        const Pocket& pocket = pockets[index];
        NodeId node = pocket.node;
        if (pocket.miss) node = pocketOf(pocket.miss->from) == pocketOf(node) ? pocket.miss->from : pocket.miss->to;
        Problem problem{words.kind,
                        words.severity,
                        graph.spot(node),
                        graph.agent() + words.lack + counted(pocket.cells, "cell") + " at " + cellText(cellOf(node)),
                        graph.agent(),
                        {},
                        pocket.cells,
                        pocket.intended};
        if (pocket.miss) problem.message += words.closest + survey.causeOf(*pocket.miss);
        if (pocket.miss && pocket.direct && !pocket.intended)
            problem.fix = findings.fixFinder.forMiss(findings.baked.graphOf(graph.agent()), *pocket.miss);
        findings.report.problems.push_back(std::move(problem));
    }
}

} // namespace

void findTraps(Findings& findings) {
    for (const auto& survey : findings.report.surveys) {
        const Regions& regions = *survey->regions();
        std::vector<Pocket> traps(regions.all().size());
        std::vector<bool> leadsHome(traps.size());
        for (RegionId id = 0; id < traps.size(); ++id) {
            if (survey->roleOf(id) == Survey::Role::Trap)
                traps[id] = {regions.all()[id].firstNode, regions.all()[id].size};
            leadsHome[id] = survey->roleOf(id) == Survey::Role::Home ||
                            std::ranges::any_of(regions.exitsOf(id), [&](RegionId exit) { return leadsHome[exit]; });
        }
        for (const NearMiss& miss : survey->nearMisses()) {
            const RegionId from = regions.of(miss.from), to = regions.of(miss.to);
            if (leadsHome[to] || (to > from && survey->roleOf(to) == Survey::Role::Trap))
                traps[from].offer(miss, leadsHome[to]);
        }
        reportPockets(findings, *survey, std::move(traps),
                      {"trap", Severity::Warning, " cannot get back from ", ". Closest way out: "},
                      [&](NodeId node) { return regions.of(node); });
    }
}

void findIslands(Findings& findings) {
    for (const auto& survey : findings.report.surveys) {
        const Regions& regions = *survey->regions();
        const auto islandOf = [&](NodeId node) { return regions.all()[regions.of(node)].island; };
        std::vector<Pocket> islands(regions.islandCount());
        for (RegionId id = 0; id < regions.all().size(); ++id) {
            const Regions::Region& region = regions.all()[id];
            if (survey->isCutOff(id))
                islands[region.island] = {region.firstNode, islands[region.island].cells + region.size};
        }
        for (const NearMiss& miss : survey->nearMisses())
            if (islandOf(miss.from) != islandOf(miss.to))
                islands[islandOf(miss.to)].offer(miss, !survey->isCutOff(regions.of(miss.from)));
        reportPockets(findings, *survey, std::move(islands),
                      {"island", Severity::Info, " cannot reach ", ". Closest way in: "}, islandOf);
    }
}

} // namespace cairn
