#include "engine/runtime/crowd/Placing.h"

#include "engine/runtime/crowd/Errands.h"
#include "engine/runtime/queries/NearestNode.h"
#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn::crowds {
namespace {

/// The unit itself must be hidden.
std::optional<Stance> freeGroundNear(CrowdState& crowd, const Unit& unit, const Aim& at) {
    const OpenGraph view = crowd.ground.viewOf(unit);
    const Grid& grid = crowd.ground.grid();
    const auto [first, last] = grid.boxOf(grid.bounds());
    const Point point{std::clamp(at.point.x, first.x, last.x), std::clamp(at.point.y, first.y, last.y)};
    Stance wanted{view.nodeAt(placeOf(at.spot)), point};
    if (wanted.node == noNode) {
        wanted.node = nearestNode(view, point, at.spot.z, std::numeric_limits<double>::infinity());
        if (wanted.node == noNode) return std::nullopt;
    }
    const Point centre = grid.centre(cellOf(wanted.node));
    wanted.point = crowd.onePerCell || grid.cellAt(point) != cellOf(wanted.node) ? centre : clearOfWalls(view, wanted);
    return crowd.freeOfBodies.nearest(crowd.ground, unit, wanted, crowd.onePerCell, [&](const Stance& place) {
        const Body body = crowd.ground.bodyAt(unit, place);
        bool free = true;
        crowd.bodies.forEachNear(
            body.centre, body.radius + crowd.widestRadius + 1, [&](BodyGrid::Index /*index*/, const Body& other) {
                free = free && (!body.isLevelWith(other) || distance(body.centre, other.nearestTo(body.centre)) >=
                                                                crowd.comfort() * (body.radius + other.radius));
            });
        return free;
    });
}

void standOn(CrowdState& crowd, Unit& unit, const Stance& stance) {
    unit.at = stance;
    unit.around = crowd.ground.surroundingsOf(unit, stance.node);
    unit.z = unit.around.top;
    unit.velocity = {};
    unit.crossing.reset();
}

void carryOn(CrowdState& crowd, Unit& unit) {
    if (unit.yield) crowd.setYield(unit, std::nullopt);
    if (unit.errand == Errand::GoTo && unit.hasReported && !unit.fallsShort)
        halt(crowd, unit);
    else
        planAfresh(crowd, unit);
    crowd.wake(unit.slot);
    crowd.show(unit);
}

/// Carries one unit from how it saw the ground to how it sees it now.
class Carrier {
public:
    Carrier(CrowdState& crowd, Unit& unit, const OpenGraph& before, const std::vector<bool>& touchedChunks)
        : crowd_(crowd), unit_(unit), before_(before), now_(crowd.ground.viewOf(unit)), touched_(touchedChunks) {}

    /// Gives where the unit should be put, if it cannot stay. It then holds nothing of the old ground.
    std::optional<Aim> carry() {
        const Aim footing{before_.graph().spot(unit_.footing().node), unit_.footing().point};
        const bool keepsWay = carry(unit_.way) && (!unit_.home || carryResting(*unit_.home));
        const bool keepsYield = !unit_.yield || carry(unit_.yield->way);
        const bool isTouched = touches(unit_.at, unit_.footing());
        bool stays = carry(unit_.at);
        if (unit_.crossing)
            stays = carry(unit_.crossing->from) && carry(unit_.crossing->to) && stays;
        else if (stays && isTouched)
            stays = distance(clearOfWalls(now_, unit_.at), unit_.at.point) < 0.015;
        if (!stays) {
            crowd_.hide(unit_);
            unit_.crossing.reset();
        } else if (isTouched) {
            unit_.around = crowd_.ground.surroundingsOf(unit_, unit_.at.node);
            crowd_.wake(unit_.slot);
        }
        if (!stays || !keepsYield) {
            unit_.yield.reset();
            crowd_.claims.remove(CrowdState::secondOf(unit_));
        }
        if (!stays || !keepsWay) {
            if (unit_.errand == Errand::Follow) aimAtLine(unit_);
            unit_.way.restart({});
            crowd_.setHome(unit_, std::nullopt);
        }
        if (!stays) return footing;
        if (unit_.home) crowd_.claims.put(CrowdState::firstOf(unit_), crowd_.ground.bodyAt(unit_, *unit_.home));
        needsWay_ = !keepsWay;
        crowd_.show(unit_);
        return std::nullopt;
    }

    bool needsWay() const { return needsWay_; }

private:
    bool touches(const Stance& one, const Stance& other) const {
        if (touched_.empty()) return true;
        const CellRect cells = CellRect::of(cellOf(one.node)).united(CellRect::of(cellOf(other.node)));
        bool found = false;
        now_.graph().grid().chunks().forEachChunkIn(cells.grown(2 * maxAgentSize),
                                                    [&](int chunk) { found = found || touched_[chunk]; });
        return found;
    }

    /// False, with nothing changed, if its surface is gone or closed.
    bool carry(Stance& stance) const {
        if (!touches(stance, stance)) return true;
        const NodeId node = now_.nodeAt(placeOf(before_.graph().spot(stance.node)));
        if (node == noNode || now_.graph().grid().shape != before_.graph().grid().shape) return false;
        stance.node = node;
        return true;
    }

    bool carryResting(Stance& stance) const {
        return !touches(stance, stance) ||
               (carry(stance) && distance(clearOfWalls(now_, stance), stance.point) < 0.005);
    }

    /// False if the rest of the way is cut, or has become dearer.
    bool carry(Way& way) const {
        if (way.isDone()) way.restart({});
        if (way.isDone()) return true;
        way.extend(std::span(&way.points.back(), 1));
        // The unit may have passed what has changed.
        if (way.next == 1 && !way.points[1].isCrossed && !unit_.crossing && touches(way.points[0].at, way.points[1].at))
            way.points[0].at = unit_.at;
        Stance from = way.points[0].at;
        if (!carry(way.points[0].at)) return false;
        for (std::size_t index = 1; index < way.points.size(); ++index) {
            WayPoint& to = way.points[index];
            const Stance start = std::exchange(from, to.at);
            if (!touches(start, from)) continue;
            if (!carry(to.at)) return false;
            const Stance& carried = way.points[index - 1].at;
            if (to.isCrossed ? !leadsTo(now_, carried, to, false)
                             : carried.node != to.at.node && straightWalkCost(now_, carried, to.at) >
                                                                 straightWalkCost(before_, start, from) * 1.05 + 1)
                return false;
        }
        return true;
    }

    CrowdState& crowd_;
    Unit& unit_;
    const OpenGraph& before_;
    OpenGraph now_;
    const std::vector<bool>& touched_; ///< empty for all
    bool needsWay_ = false;
};

std::vector<bool> touchedChunks(const Ground& before, const NavGraph& old, const Ground& now, const NavGraph& graph) {
    if (old.grid() != graph.grid() || old.mobility() != graph.mobility() ||
        old.parts().layers != graph.parts().layers || old.parts().layerPenalties != graph.parts().layerPenalties ||
        old.parts().links != graph.parts().links)
        return {};
    std::vector<bool> touched(graph.parts().chunks.size());
    for (std::size_t chunk = 0; chunk < touched.size(); ++chunk)
        touched[chunk] = old.parts().chunks[chunk] != graph.parts().chunks[chunk] ||
                         (graph.parts().chunks[chunk]->doorLayers & (before.closed ^ now.closed)) != 0;
    const Conditions none;
    for (const CellRect cells :
         (before.conditions ? *before.conditions : none).differences(now.conditions ? *now.conditions : none))
        graph.grid().chunks().forEachChunkIn(cells, [&](int chunk) { touched[chunk] = true; });
    return touched;
}

/// A layer is the same by its name.
LayerMask sameLayers(LayerMask layers, const NavGraph& before, const NavGraph& now) {
    LayerMask same = 0;
    if (layers == 0) return same;
    for (const NavLayer& layer : before.parts().layers)
        if ((layers & layerMask(layer.key)) != 0) same |= now.layerNamed(layer.name);
    return same;
}

void finishCarrying(CrowdState& crowd, Unit& unit, const std::optional<Aim>& moved, bool needsWay) {
    if (moved && !placeUnit(crowd, unit, *moved)) {
        crowd.happenings.push_back({unit.id, UnitEventKind::Removed, *moved});
        removeUnit(crowd, unit);
    } else if (needsWay) {
        carryOn(crowd, unit);
    } else if (unit.fallsShort) {
        crowd.askForPlan(unit, Plan::Whole);
    }
}

} // namespace

Unit* addUnit(CrowdState& crowd, std::uint32_t agent, const Aim& at) {
    Unit fresh;
    fresh.agent = agent;
    fresh.build = crowd.ground.buildOf(fresh, crowd.onePerCell);
    crowd.widestRadius = std::max(crowd.widestRadius, fresh.build.radius);
    const std::optional<Stance> stance = freeGroundNear(crowd, fresh, at);
    if (!stance) return nullptr;
    if (crowd.freeSlots.empty()) {
        fresh.slot = static_cast<Slot>(crowd.units.size());
        crowd.units.emplace_back();
        crowd.awake.push_back(0);
    } else {
        fresh.slot = crowd.freeSlots.extract(crowd.freeSlots.begin()).value();
    }
    fresh.id = ++crowd.lastId;
    crowd.slots[fresh.id] = fresh.slot;
    Unit& unit = crowd.units[fresh.slot];
    fresh.isQueued = unit.isQueued;
    unit = std::move(fresh);
    standOn(crowd, unit, *stance);
    carryOn(crowd, unit);
    return &unit;
}

void removeUnit(CrowdState& crowd, Unit& unit) {
    if (unit.isObstacle) retryBehind(crowd, unit);
    crowd.hide(unit);
    crowd.setHome(unit, std::nullopt);
    crowd.claims.remove(CrowdState::secondOf(unit));
    crowd.slots.erase(unit.id);
    crowd.freeSlots.insert(unit.slot);
    crowd.awake[unit.slot] = 0;
    Unit blank;
    blank.slot = unit.slot;
    blank.isQueued = unit.isQueued;
    unit = std::move(blank);
}

bool placeUnit(CrowdState& crowd, Unit& unit, const Aim& at) {
    crowd.hide(unit);
    const std::optional<Stance> stance = freeGroundNear(crowd, unit, at);
    if (!stance) return false;
    standOn(crowd, unit, *stance);
    carryOn(crowd, unit);
    return true;
}

void changeGround(CrowdState& crowd, Ground ground) {
    const Ground before = std::exchange(crowd.ground, std::move(ground));
    const std::vector<NavGraphPtr>& graphs = crowd.ground.graphs;
    std::vector<std::uint32_t> agents;
    std::vector<std::vector<bool>> touched;
    for (const NavGraphPtr& old : before.graphs) {
        const auto same = std::ranges::find(graphs, old->agent(), &NavGraph::agent);
        agents.push_back(static_cast<std::uint32_t>(same - graphs.begin()));
        touched.push_back(same == graphs.end() ? std::vector<bool>()
                                               : touchedChunks(before, *old, crowd.ground, **same));
    }
    crowd.freeOfBodies.forget();
    crowd.freeOfHomes.forget();
    if (before.grid() != crowd.ground.grid())
        crowd.bodies = crowd.claims = BodyGrid(crowd.ground.grid(), 2 * crowd.units.size());
    // All that can stay are carried over first, so that the others are put where there is room.
    std::vector<std::tuple<Slot, std::optional<Aim>, bool>> unfinished;
    for (Unit& unit : crowd.units) {
        if (unit.id == 0) continue;
        const OpenGraph old = before.viewOf(unit);
        const std::vector<bool>& chunks = touched[std::exchange(unit.agent, agents[unit.agent])];
        unit.keys = sameLayers(unit.keys, old.graph(), *graphs.front());
        unit.build = crowd.ground.buildOf(unit, crowd.onePerCell);
        crowd.widestRadius = std::max(crowd.widestRadius, unit.build.radius);
        Carrier carrier(crowd, unit, old, chunks);
        if (const std::optional<Aim> moved = carrier.carry(); moved || carrier.needsWay() || unit.fallsShort)
            unfinished.emplace_back(unit.slot, moved, carrier.needsWay());
    }
    for (const auto& [slot, moved, needsWay] : unfinished)
        finishCarrying(crowd, crowd.units[slot], moved, needsWay);
}

void changeKeys(CrowdState& crowd, Unit& unit, LayerMask keys) {
    if (keys == unit.keys) return;
    const OpenGraph before = crowd.ground.viewOf(unit);
    const bool opensMore = (keys & ~unit.keys & crowd.ground.closed) != 0;
    unit.keys = keys;
    const std::vector<bool> everywhere;
    Carrier carrier(crowd, unit, before, everywhere);
    const std::optional<Aim> moved = carrier.carry();
    finishCarrying(crowd, unit, moved,
                   !moved && (carrier.needsWay() || (opensMore && unit.errand == Errand::GoTo && !unit.hasReported)));
}

} // namespace cairn::crowds
