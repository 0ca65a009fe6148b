#include "engine/runtime/crowd/Saving.h"

#include "engine/runtime/crowd/Errands.h"
#include "engine/runtime/crowd/Placing.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/JsonWriter.h"
#include "engine/runtime/support/Text.h"

namespace cairn::crowds {
namespace {

template <class Given, class Type>
concept Some = std::same_as<std::remove_const_t<Given>, Type>;

// Each lists a type's members once, for writing and for reading.

void members(Some<Aim> auto& it, auto each) {
    each("x", it.spot.x, "y", it.spot.y, "z", it.spot.z, "point", it.point);
}
void members(Some<WayPoint> auto& it, auto each) {
    each("at", it.at, "arrival", it.arrival, "isCrossed", it.isCrossed, "halts", it.halts, "linePoint", it.linePoint,
         "mileage", it.mileage);
}
void members(Some<Way> auto& it, auto each) {
    each("points", it.points, "next", it.next, "mileage", it.mileage, "lead", it.lead, "untilLook", it.untilLook);
}
void members(Some<LinePoint> auto& it, auto each) {
    each("at", it.at, "arrival", it.arrival, "halts", it.halts, "stop", it.stop, "wait", it.wait, "facing", it.facing);
}
void members(Some<Line> auto& it, auto each) {
    each("points", it.points, "repeats", it.repeats, "isCut", it.isCut, "resumeAt", it.resumeAt);
}
void members(Some<Crossing> auto& it, auto each) {
    each("from", it.from, "to", it.to, "kind", it.kind, "done", it.done, "linkSeconds", it.linkSeconds);
}
void members(Some<Debt> auto& it, auto each) {
    each("to", it.to, "mileage", it.mileage);
}
void members(Some<Yield> auto& it, auto each) {
    each("way", it.way, "episode", it.episode, "serial", it.serial, "winner", it.winner, "asker", it.asker,
         "askerSerial", it.askerSerial, "exit", it.exit, "heading", it.heading, "waited", it.waited);
}
void members(Some<Happening> auto& it, auto each) {
    each("unit", it.unit, "kind", it.kind, "at", it.at, "move", it.move, "stop", it.stop);
}
void members(Some<Unit> auto& it, auto each) {
    each("id", it.id, "isQueued", it.isQueued);
    if (it.id == 0) return;
    each("agent", it.agent, "ownSpeed", it.ownSpeed, "keys", it.keys, "holdsGround", it.holdsGround, "playsMoves",
         it.playsMoves);
    each("at", it.at, "z", it.z, "velocity", it.velocity, "wish", it.wish, "facing", it.facing);
    each("errand", it.errand, "aim", it.aim, "line", it.line, "quarry", it.quarry, "drive", it.drive, "hasReported",
         it.hasReported, "fallsShort", it.fallsShort, "nearest", it.nearest, "home", it.home, "choosesWithin",
         it.choosesWithin);
    each("plan", it.plan, "way", it.way, "crossing", it.crossing, "yield", it.yield, "pause", it.pause, "stopAt",
         it.stopAt);
    each("stuck", it.stuck, "blocker", it.blocker, "record", it.record, "waitingSince", it.waitingSince, "nextAsk",
         it.nextAsk, "asks", it.asks, "obstacles", it.obstacles, "isObstacle", it.isObstacle, "isInThrong",
         it.isInThrong);
}
void members(Some<CrowdState> auto& it, auto each) {
    each("now", it.now, "lastId", it.lastId, "lastSerial", it.lastSerial, "widestRadius", it.widestRadius, "units",
         it.units, "awake", it.awake, "planQueue", it.planQueue, "events", it.happenings);
}

constexpr std::array<std::string_view, 4> errandNames{"go-to", "follow", "chase", "drive"};
constexpr std::array<std::string_view, 3> planNames{"none", "whole", "rejoin"};
constexpr const auto& namesOf(Errand /*kind*/) {
    return errandNames;
}
constexpr const auto& namesOf(Plan /*kind*/) {
    return planNames;
}
constexpr const auto& namesOf(MoveKind /*kind*/) {
    return moveKindNames;
}
constexpr const auto& namesOf(UnitEventKind /*kind*/) {
    return unitEventKindNames;
}

struct UnitWriter {
    JsonWriter& out;
    const Ground& ground;

    template <class Value, class... Rest>
    void operator()(const char* name, const Value& value, const Rest&... rest) const {
        out.key(name);
        write(value);
        if constexpr (sizeof...(rest) > 0) (*this)(rest...);
    }

    template <class Value>
    void write(const Value& value) const {
        if constexpr (std::is_enum_v<Value>) {
            out.value(nameIn(namesOf(value), value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            out.value(value);
        } else if constexpr (std::same_as<Value, Point>) {
            write(std::array{value.x, value.y});
        } else if constexpr (std::same_as<Value, Stance>) {
            write(ground.aimAt(value));
        } else if constexpr (std::ranges::range<Value>) {
            out.beginArray(JsonWriter::Layout::Packed);
            for (const auto& item : value)
                write(item);
            out.end();
        } else if constexpr (requires { value.has_value(); }) {
            value ? write(*value) : static_cast<void>(out.raw("null"));
        } else {
            out.beginObject(JsonWriter::Layout::Packed);
            members(value, *this);
            out.end();
        }
    }
};

struct UnitReader {
    const JsonField& object;
    /// Null on another level. A stance then has only its point.
    const Ground* ground;

    template <class Value, class... Rest>
    void operator()(const char* name, Value& value, Rest&... rest) const {
        if constexpr (requires { value.has_value(); }) {
            if (const std::optional<JsonField> field = object.find(name)) read(*field, value.emplace());
        } else {
            read(object.require(name), value);
        }
        if constexpr (sizeof...(rest) > 0) (*this)(rest...);
    }

    template <class Value>
    void read(const JsonField& field, Value& value) const {
        constexpr double largest = 1e15;
        if constexpr (std::is_enum_v<Value>) {
            value = field.choice<Value>(namesOf(value));
        } else if constexpr (std::same_as<Value, bool>) {
            value = field.flag();
        } else if constexpr (std::same_as<Value, int>) {
            value = field.whole(-farthestPlace, farthestPlace);
        } else if constexpr (std::is_unsigned_v<Value>) {
            if (!field.json().is_number_unsigned()) field.fail("expected a whole number that is 0 or more");
            value = field.json().get<Value>();
        } else if constexpr (std::same_as<Value, double>) {
            value = field.number(-largest, largest);
        } else if constexpr (std::same_as<Value, Point>) {
            const std::vector<JsonField> parts = field.items();
            if (parts.size() != 2) field.fail("expected [x, y]");
            value = {parts[0].number(-farthestPlace, farthestPlace), parts[1].number(-farthestPlace, farthestPlace)};
        } else if constexpr (std::same_as<Value, Stance>) {
            Aim aim;
            read(field, aim);
            value = {ground ? ground->graphs.front()->surfaceAt(placeOf(aim.spot)) : noNode, aim.point};
            if (ground && value.node == noNode) field.fail("the level has no ground there");
        } else if constexpr (std::ranges::range<Value>) {
            for (const JsonField& item : field.items())
                read(item, value.emplace_back());
        } else {
            members(value, UnitReader{field, ground});
        }
    }
};

bool fitsTogether(const CrowdState& crowd, const Unit& unit) {
    const auto isOnLine = [&](int index) { return index >= 0 && index < std::ssize(unit.line.points); };
    const auto isSound = [&](const Way& way) {
        return way.next <= way.points.size() && std::ranges::all_of(way.points, [&](const WayPoint& point) {
                   return isOnLine(point.linePoint) || (point.linePoint == noLinePoint && !point.halts);
               });
    };
    return unit.id <= crowd.lastId && unit.blocker + 1 <= crowd.units.size() && isSound(unit.way) &&
           (unit.choosesWithin == 0 || (unit.choosesWithin > 0 && unit.home && !unit.way.isDone())) &&
           (!unit.yield || isSound(unit.yield->way)) && (unit.stopAt == noLinePoint || isOnLine(unit.stopAt)) &&
           (unit.errand == Errand::Follow ? isOnLine(unit.line.resumeAt) : unit.line.points.empty()) &&
           unit.ownSpeed == std::clamp(unit.ownSpeed, {}, std::optional(highestSpeed)) &&
           unit.ownSpeed.value_or(1) >= lowestSpeed && (!unit.crossing || std::abs(unit.crossing->done - 0.5) <= 0.5);
}

void startAnew(CrowdState& crowd, Unit& unit) {
    const Cell cell = crowd.ground.grid().cellAt(unit.at.point);
    const Aim at{{cell.x, cell.y, static_cast<int>(std::round(unit.z))}, unit.at.point};
    if (unit.errand == Errand::Follow) aimAtLine(unit);
    unit.way.restart({});
    unit.crossing.reset();
    unit.yield.reset();
    unit.home.reset();
    unit.choosesWithin = 0;
    crowd.slots[unit.id] = unit.slot;
    if (placeUnit(crowd, unit, at)) return;
    crowd.happenings.push_back({unit.id, UnitEventKind::Removed, at});
    removeUnit(crowd, unit);
}

} // namespace

void writeUnits(JsonWriter& out, const CrowdState& crowd) {
    out.list("agents", crowd.ground.graphs, [&](const NavGraphPtr& graph) { out.value(graph->agent()); });
    members(crowd, UnitWriter{out, crowd.ground});
}

void readUnits(const JsonField& saved, CrowdState& crowd, bool isSameLevel) {
    members(crowd, UnitReader{saved, isSameLevel ? &crowd.ground : nullptr});
    const std::size_t count = crowd.units.size();
    if (count > mostUnits || crowd.awake.size() != count || crowd.widestRadius > maxAgentSize ||
        std::ranges::any_of(crowd.planQueue, [&](Slot slot) { return slot >= count; }))
        saved.require("units").fail("they do not fit the rest of the crowd");
    const std::vector<JsonField> agents = saved.list("agents"), fields = saved.list("units");
    const std::vector<NavGraphPtr>& graphs = crowd.ground.graphs;
    std::unordered_set<UnitId> ids;
    for (Slot slot = 0; slot < count; ++slot) {
        Unit& unit = crowd.units[slot];
        unit.slot = slot;
        if (unit.id == 0) continue;
        if (!ids.insert(unit.id).second || unit.agent >= agents.size() || std::abs(unit.z) > 4.0 * sky ||
            !fitsTogether(crowd, unit))
            fields[slot].fail("its parts do not fit together");
        const JsonField& agent = agents[unit.agent];
        const auto graph = std::ranges::find(graphs, agent.text(), &NavGraph::agent);
        if (graph == graphs.end()) agent.fail("the level has no agent named " + excerpt(agent.text()));
        unit.agent = static_cast<std::uint32_t>(graph - graphs.begin());
        unit.build = crowd.ground.buildOf(unit, crowd.onePerCell);
        crowd.widestRadius = std::max(crowd.widestRadius, unit.build.radius);
        if (isSameLevel) unit.around = crowd.ground.surroundingsOf(unit, unit.at.node);
    }
    if (isSameLevel) {
        crowd.reindex();
        return;
    }
    for (Unit& unit : crowd.units)
        unit.id == 0 ? static_cast<void>(crowd.freeSlots.insert(unit.slot)) : startAnew(crowd, unit);
}

} // namespace cairn::crowds
