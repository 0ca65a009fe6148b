#include "engine/authoring/checks/KeySearch.h"

#include "engine/runtime/graph/OpenGraph.h"

#include <algorithm>
#include <bit>

namespace cairn {

KeySearch::KeySearch(const DoorZones& zones, const Level& level, const Markers& wanted, Progress progress)
    : zones_(zones), progress_(std::move(progress)), bestState_(zones.count(), nowhere), rank_(zones.count(), nowhere) {
    for (const Marker* marker : wanted)
        missing_.insert(zones.at(marker->place));
    missing_.erase(noZone);
    std::vector<ZoneId> ends(missing_.begin(), missing_.end());
    for (const Marker& marker : level.markers) {
        const LayerMask layer = marker.opens.empty() ? 0 : zones.graph().layerNamed(marker.opens);
        if (layer == 0 || zones.at(marker.place) == noZone) continue;
        keys_.push_back({&marker, zones.at(marker.place), layer});
        ends.push_back(keys_.back().zone);
    }
    hopsToAny_ = hopsTo(std::move(ends), 0);
    const OpenGraph locked(zones.graph(), zones.doors());
    for (const Marker& marker : level.markers)
        if (marker.kind == "spawn" && locked.nodeAt(marker.place) != noNode)
            explore({&marker, zones.at(marker.place), zones.doors()});
}

void KeySearch::explore(const State& state) {
    if (finished_ || !tried_.emplace(state.zone, state.closed).second) return;
    report(progress_, states_.size(), states_.size() + 1000);
    const auto index = static_cast<std::uint32_t>(states_.size());
    states_.push_back(state);
    flood(state.zone, state.closed);
    for (const ZoneId zone : flooded_) {
        std::uint32_t& best = bestState_[zone];
        if (best == nowhere) missing_.erase(zone);
        if (best == nowhere || states_[best].keys < state.keys) best = index;
    }
    for (const Key& key : keysWorthTaking(state.closed))
        explore({key.marker, key.zone, state.closed & ~key.layer, index, state.keys + 1});
    finished_ = missing_.empty();
}

/// Of the keys in the last flood. A key never hurts, so one that can still be fetched after another need not come
/// first.
std::vector<KeySearch::Key> KeySearch::keysWorthTaking(LayerMask closed) {
    std::vector<Key> waiting, worthIt;
    for (const Key& key : keys_)
        if ((key.layer & closed) != 0 && isFlooded(key.zone)) waiting.push_back(key);
    std::ranges::stable_sort(waiting, {}, [&](const Key& key) { return rank_[key.zone]; });
    while (!waiting.empty()) {
        const Key first = waiting.front();
        waiting.erase(waiting.begin());
        flood(first.zone, closed & ~first.layer);
        for (std::vector<Key>* others : {&waiting, &worthIt})
            std::erase_if(*others, [&](const Key& key) { return isFlooded(key.zone); });
        worthIt.push_back(first);
    }
    return worthIt;
}

void KeySearch::flood(ZoneId from, LayerMask closed) {
    for (const ZoneId zone : flooded_)
        rank_[zone] = nowhere;
    flooded_ = {from};
    rank_[from] = 0;
    for (std::size_t next = 0; next < flooded_.size(); ++next)
        for (const DoorZones::Passage& passage : zones_.exitsOf(flooded_[next])) {
            if (isFlooded(passage.to) || hopsToAny_[passage.to] == nowhere || zones_.shutBy(passage, closed) != 0)
                continue;
            rank_[passage.to] = static_cast<std::uint32_t>(flooded_.size());
            flooded_.push_back(passage.to);
        }
}

std::vector<std::uint32_t> KeySearch::hopsTo(std::vector<ZoneId> ends, LayerMask closed, bool avoidsFlood) const {
    std::vector<std::uint32_t> hops(zones_.count(), nowhere);
    for (const ZoneId zone : ends)
        hops[zone] = 0;
    for (std::size_t next = 0; next < ends.size(); ++next)
        for (const DoorZones::Passage& passage : zones_.entriesOf(ends[next])) {
            if (hops[passage.from] != nowhere || zones_.shutBy(passage, closed) != 0) continue;
            if (avoidsFlood && isFlooded(passage.from)) continue;
            hops[passage.from] = hops[passage.to] + 1;
            ends.push_back(passage.from);
        }
    return hops;
}

std::optional<int> KeySearch::keysOnTheWayTo(const Marker& marker) const {
    const ZoneId zone = zones_.at(marker.place);
    if (zone == noZone || bestState_[zone] == nowhere) return std::nullopt;
    return states_[bestState_[zone]].keys;
}

KeySearch::Markers KeySearch::walkTo(const Marker& end, Markers others) {
    const auto zoneOf = [&](const Marker* marker) { return zones_.at(marker->place); };
    const std::uint32_t last = bestState_[zoneOf(&end)];
    Markers walk;
    for (std::uint32_t index = last; index != nowhere; index = states_[index].before)
        walk.insert(walk.begin(), states_[index].marker);
    std::erase(others, &end);
    others.insert(others.begin(), &end);
    std::erase_if(others,
                  [&](const Marker* other) { return std::find(walk.begin() + 1, walk.end(), other) != walk.end(); });

    const LayerMask closed = states_[last].closed;
    const auto visitAll = [&](const auto& isDue) {
        while (true) {
            flood(zoneOf(walk.back()), closed);
            std::uint32_t nearest = nowhere;
            for (const Marker* other : others)
                if (isFlooded(zoneOf(other)) && isDue(other)) nearest = std::min(nearest, rank_[zoneOf(other)]);
            if (nearest == nowhere) return;
            const auto taken = std::ranges::stable_partition(
                others, [&](const Marker* other) { return zoneOf(other) != flooded_[nearest] || !isDue(other); });
            walk.insert(walk.end(), taken.begin(), taken.end());
            others.erase(taken.begin(), taken.end());
        }
    };
    const std::vector<std::uint32_t> hops = hopsTo({zoneOf(&end)}, closed);
    visitAll([&](const Marker* other) { return !other->opens.empty() && hops[zoneOf(other)] != nowhere; });
    visitAll([&](const Marker* other) { return other == &end; });
    visitAll([](const Marker* /*other*/) { return true; });
    return walk;
}

std::optional<KeySearch::Blockage> KeySearch::blockageBefore(const Marker& marker) {
    const ZoneId end = zones_.at(marker.place);
    if (end == noZone) return std::nullopt;
    const std::vector<std::uint32_t> hops = hopsTo({end}, 0);
    const State* best = nullptr;
    for (const State& state : states_)
        if (hops[state.zone] != nowhere && (!best || state.keys > best->keys)) best = &state;
    if (!best) return std::nullopt;
    flood(best->zone, best->closed);
    // A door that only leads back to where the agent has been is no help.
    const std::vector<std::uint32_t> onward = hopsTo({end}, 0, true);
    const DoorZones::Passage* door = nullptr;
    const auto rankOf = [&](const DoorZones::Passage& passage) {
        return std::pair(passage.diagonal, onward[passage.to]);
    };
    for (const ZoneId zone : flooded_)
        for (const DoorZones::Passage& passage : zones_.exitsOf(zone))
            if (onward[passage.to] != nowhere && (!door || rankOf(passage) < rankOf(*door))) door = &passage;
    if (!door) return std::nullopt;
    const LayerMask layer = std::bit_floor(zones_.shutBy(*door, best->closed));
    return Blockage{layer, zones_.graph().spot(door->node), causeOf(layer, hops)};
}

KeySearch::Blockage::Cause KeySearch::causeOf(LayerMask layer, const std::vector<std::uint32_t>& hopsToEnd) {
    using enum Blockage::Cause;
    bool opened = false;
    for (const State& state : states_) {
        if ((state.closed & layer) != 0) continue;
        if (hopsToEnd[state.zone] != nowhere) return KeysExclude;
        opened = true;
    }
    if (opened) return NoWayBack;
    std::vector<ZoneId> ends;
    for (const Key& key : keys_)
        if (key.layer == layer) ends.push_back(key.zone);
    const auto leadsToAKey = [&](LayerMask closed) {
        const std::vector<std::uint32_t> hops = hopsTo(ends, closed);
        return std::ranges::any_of(states_, [&](const State& state) { return hops[state.zone] != nowhere; });
    };
    return leadsToAKey(0) && !leadsToAKey(layer) ? KeyBehindIt : KeyOutOfReach;
}

} // namespace cairn
