#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/checks/KeySearch.h"
#include "engine/runtime/support/Text.h"

#include <deque>
#include <functional>
#include <unordered_set>

namespace cairn {
namespace {

MissionStep missionStepAt(const Level& level, const Marker& marker) {
    return {marker.id, marker.name, marker.opens, level.spotOf(marker.place)};
}

class ReachProver {
public:
    explicit ReachProver(Findings& findings)
        : findings_(findings), level_(findings.level), mission_(findings.report.mission),
          earlierZones_(std::exchange(mission_.zones, {})) {
        for (const Marker& marker : level_.markers) {
            if (marker.kind == "spawn") spawns_.push_back(&marker);
            if (!marker.opens.empty()) keys_.push_back(&marker);
            if (!marker.opens.empty() || marker.kind == "goal") unproved_.push_back(&marker);
        }
    }

    void run() {
        // What no open door would help needs no search.
        std::erase_if(unproved_, [&](const Marker* marker) {
            const auto reaches = [&](const auto& survey) { return reachesWithDoorsOpen(*survey, *marker); };
            if (std::ranges::any_of(findings_.report.surveys, reaches)) return false;
            reportCutOff(*marker);
            return true;
        });
        if (keys_.size() > mostKeys)
            refuse();
        else if (!keys_.empty())
            tryOrders();
    }

private:
    bool reachesWithDoorsOpen(const Survey& survey, const Marker& marker) const {
        const NodeId node = survey.graph().nodeAt(marker.place);
        if (node == noNode || (spawns_.empty() && !keys_.empty())) return false;
        return isInReach(survey, node);
    }

    Problem& addProblem(const Marker& marker, const std::string& cause) {
        return findings_.report.problems.emplace_back(Problem{
            "out-of-reach",
            Severity::Warning,
            level_.spotOf(marker.place),
            (marker.opens.empty() ? "goal " : "key ") + jsonString(marker.name) + " cannot be reached: " + cause,
            {},
            marker.name});
    }

    void reportCutOff(const Marker& marker) {
        const auto& surveys = findings_.report.surveys;
        const auto stands = std::ranges::find_if(
            surveys, [&](const auto& survey) { return survey->graph().nodeAt(marker.place) != noNode; });
        if (stands == surveys.end()) {
            Problem& problem =
                addProblem(marker, obstacleAt(surveys.front()->graph(), marker.place).value_or(Obstacle{}).text);
            if (level_.grid.contains(marker.place.cell()))
                problem.fix = moveToFooting(&Level::markers, marker, &Marker::place, findings_.baked.graphs);
            return;
        }
        if (spawns_.empty() && !keys_.empty()) {
            addProblem(marker, "a level with keys needs a marker of the kind \"spawn\"");
            return;
        }
        Problem& problem = addProblem(marker, spawns_.empty() ? "no way leads there from the largest region"
                                                              : "no way leads there from a spawn");
        // Each closest way costs a sweep of the regions.
        if (const std::optional<Place> start = waysToExplain_-- > 0 ? startOf(**stands) : std::nullopt) {
            problem.agent = (*stands)->graph().agent();
            findings_.explainUnreachable(problem, *start, marker.place);
            problem.agent.clear();
        }
    }

    static std::optional<Place> startOf(const Survey& survey) {
        const auto& regions = survey.regions()->all();
        for (RegionId id = 0; id < regions.size(); ++id)
            if (survey.roleOf(id) == Survey::Role::Home && !survey.isCutOff(id))
                return placeOf(survey.graph().spot(regions[id].firstNode));
        return std::nullopt;
    }

    void refuse() {
        findings_.report.problems.push_back({"too-many-keys",
                                             Severity::Warning,
                                             level_.spotOf(keys_[mostKeys]->place),
                                             "the level has " + counted(keys_.size(), "key") +
                                                 ", and Cairn proves an order for at most " + std::to_string(mostKeys) +
                                                 "; keys and goals were checked with all doors open",
                                             {},
                                             "level"});
    }

    const DoorZones& zonesOf(const NavGraphPtr& graph, const Progress& progress) {
        LayerMask doors = 0;
        for (const Marker* key : keys_)
            doors |= graph->layerNamed(key->opens);
        const auto known =
            std::ranges::find_if(earlierZones_, [&](const auto& zones) { return zones->isOf(graph, doors); });
        return *mission_.zones.emplace_back(
            known != earlierZones_.end() ? *known : std::make_shared<const DoorZones>(graph, doors, progress));
    }

    void tryOrders() {
        std::deque<KeySearch> searches;
        const std::vector<NavGraphPtr>& graphs = findings_.baked.graphs;
        for (std::size_t agent = 0; agent < graphs.size(); ++agent) {
            KeySearch::Markers wanted = unproved_;
            std::erase_if(wanted, [&](const Marker* marker) {
                return !reachesWithDoorsOpen(*findings_.report.surveys[agent], *marker);
            });
            if (wanted.empty()) continue;
            const Progress part = partOf(findings_.progress, agent, graphs.size());
            KeySearch& search =
                searches.emplace_back(zonesOf(graphs[agent], stage(part, 0, 0.8)), level_, wanted, stage(part, 0.8, 1));
            const auto isReached = [&](const Marker* marker) { return search.keysOnTheWayTo(*marker).has_value(); };
            std::erase_if(wanted, std::not_fn(isReached));
            std::erase_if(unproved_, isReached);
            listOrders(search, graphs[agent]->agent(), std::move(wanted));
        }
        for (const Marker* marker : unproved_) {
            report(findings_.progress, 1, 1);
            reportLockedOut(*marker, searches);
        }
    }

    void listOrders(KeySearch& search, const std::string& agent, KeySearch::Markers left) {
        std::ranges::stable_sort(left, std::greater(), [&](const Marker* marker) {
            return std::pair(marker->kind == "goal", search.keysOnTheWayTo(*marker));
        });
        while (!left.empty() && mission_.orders.size() < mostOrders) {
            const KeySearch::Markers walk = search.walkTo(*left.front(), left);
            MissionOrder& order =
                mission_.orders.emplace_back(MissionOrder{agent, missionStepAt(level_, *walk.front())});
            for (const Marker* marker : std::span(walk).subspan(1))
                order.steps.push_back(missionStepAt(level_, *marker));
            const std::unordered_set<const Marker*> visited(walk.begin() + 1, walk.end());
            std::erase_if(left, [&](const Marker* marker) { return visited.contains(marker); });
        }
    }

    void reportLockedOut(const Marker& marker, std::deque<KeySearch>& searches) {
        for (KeySearch& search : searches) {
            const std::optional<KeySearch::Blockage> blockage = search.blockageBefore(marker);
            if (!blockage) continue;
            const std::string& layer = level_.terrainOf(blockage->layer)->name;
            const ShutDoor door{layer, blockage->spot, causeText(layer, blockage->cause)};
            addProblem(marker, jsonString(layer) + " at " + cellText(door.spot.cell()) + " stays locked, because " +
                                   door.cause);
            if (std::ranges::count(mission_.shutDoors, door) == 0) mission_.shutDoors.push_back(door);
            return;
        }
        addProblem(marker, "every spawn that leads there is on locked ground");
    }

    std::string causeText(const std::string& layer, KeySearch::Blockage::Cause cause) const {
        std::string names;
        int count = 0;
        for (const Marker* key : keys_)
            if (key->opens == layer) names += (count++ == 0 ? "" : ", ") + jsonString(key->name);
        const std::string keys = (count == 1 ? "its key " : "its keys ") + names, are = count == 1 ? " is " : " are ";
        using enum KeySearch::Blockage::Cause;
        switch (cause) {
        case KeyBehindIt: return keys + are + "behind it";
        case NoWayBack: return "there is no way back from " + keys;
        case KeysExclude: return "no one walk takes both " + keys + " and the other keys that are needed";
        case KeyOutOfReach: break;
        }
        return keys + are + "out of reach";
    }

    Findings& findings_;
    const Level& level_;
    Mission& mission_;
    std::vector<std::shared_ptr<const DoorZones>> earlierZones_;
    KeySearch::Markers spawns_;
    KeySearch::Markers keys_;
    KeySearch::Markers unproved_;
    int waysToExplain_ = 48;
};

} // namespace

void findOutOfReach(Findings& findings) {
    ReachProver(findings).run();
}

} // namespace cairn
