// The calls of `LevelBuilder` that make and change a level.

#include "engine/authoring/api/Arguments.h"
#include "engine/authoring/api/BuilderState.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/objects/AreaEdits.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/objects/RouteEdits.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

Level plainLevel(Shape shape, int width, int height, const std::string& firstAgent) {
    const Level none;
    const ArgumentCheck check("LevelBuilder", none);
    check.choice("shape", shape, shapeNames);
    check.number("width", width, 1, maxGridSide);
    check.number("height", height, 1, maxGridSide);
    check.name(firstAgent);
    Level level(Grid{shape, width, height}, {groundSpan(0)});
    level.agents.front().name = firstAgent;
    return level;
}

/// An item that is replaced keeps its position, its id, its properties, and the keys that this release does not know.
template <class Item>
void putNamed(std::vector<Item>& items, Item item) {
    Item* old = findNamed(items, item.name);
    if (!old) {
        items.push_back(std::move(item));
        return;
    }
    item.id = std::move(old->id);
    item.properties = std::move(old->properties);
    item.unknown = std::move(old->unknown);
    *old = std::move(item);
}

template <class Item>
void putChecked(const char* call, const Level& level, std::vector<Item>& items, Item item) {
    ArgumentCheck(call, level).fields(item);
    putNamed(items, std::move(item));
}

template <class Item>
bool removeNamed(Level& level, const std::vector<Item>& items, const std::string& name) {
    const Item* found = findNamed(items, name);
    if (!found) return false;
    giveIds(level);
    removeObjects(level, {keyOf(*found)});
    return true;
}

/// Changes a copy of an object, so that a bad argument leaves the level as it was.
template <class Item, class Change>
void changeNamed(const char* call, const Level& level, std::vector<Item>& items, const std::string& name,
                 Change change) {
    const ArgumentCheck check(call, level);
    Item* found = findNamed(items, name);
    if (!found) check.fail(noSuchName(Item::noun, name, {}));
    Item changed = *found;
    change(changed, check);
    check.fields(changed);
    *found = std::move(changed);
}

/// Changes the surface that a place on the map names, if there is one.
template <class Change>
void changeSurface(Level& level, PendingColumns& pending, const Place& place, Change change) {
    const ColumnView old = pending.at(level.columns, place.cell());
    if (old.empty()) return;
    Column column(old.begin(), old.end());
    change(column[floorAt(old, place.z)]);
    pending.set(level.columns, place.cell(), std::move(column));
}

ArgumentCheck checkAt(const char* call, const Level& level, const Place& place) {
    const ArgumentCheck check(call, level);
    check.onMap(place.cell());
    return check;
}

} // namespace

LevelBuilder::LevelBuilder(Shape shape, int width, int height, const std::string& firstAgent)
    : state_(std::make_unique<State>(plainLevel(shape, width, height, firstAgent))) {}

LevelBuilder::LevelBuilder(std::unique_ptr<State> state) : state_(std::move(state)) {}
LevelBuilder::LevelBuilder(const LevelBuilder& other) : state_(std::make_unique<State>(*other.state_)) {}
LevelBuilder::LevelBuilder(LevelBuilder&& other) noexcept = default;
LevelBuilder& LevelBuilder::operator=(LevelBuilder&& other) noexcept = default;
LevelBuilder::~LevelBuilder() = default;

LevelBuilder& LevelBuilder::operator=(const LevelBuilder& other) {
    if (this != &other) state_ = std::make_unique<State>(*other.state_);
    return *this;
}

Shape LevelBuilder::shape() const {
    return state_->level.grid.shape;
}

int LevelBuilder::width() const {
    return state_->level.grid.width;
}

int LevelBuilder::height() const {
    return state_->level.grid.height;
}

void LevelBuilder::setGrid(const GridSettings& settings) {
    const ArgumentCheck check("setGrid", state_->level);
    Grid grid{shape(),
              width(),
              height(),
              settings.corners,
              settings.diagonalCost,
              settings.cellSize,
              settings.heightUnit,
              settings.costs};
    check.fields(grid);
    state_->level.grid = grid;
}

void LevelBuilder::setWorldFrame(const WorldFrame& frame) {
    const ArgumentCheck check("setWorldFrame", state_->level);
    check.fields(frame);
    if (const std::string why = whyNotTheseAxes(state_->level, frame.axes); !why.empty()) check.fail(why);
    state_->level.exportOptions.world = frame;
}

void LevelBuilder::setBlur(int radius, double edgePenalty) {
    Blur blur{radius, edgePenalty, state_->level.blur.unknown};
    ArgumentCheck("setBlur", state_->level).fields(blur);
    state_->level.blur = std::move(blur);
}

void LevelBuilder::setLayer(const std::string& name, const LayerSettings& settings) {
    Level& level = state_->level;
    const ArgumentCheck check("setLayer", level);
    Layer layer{'a', name, settings.penalty, settings.blocked, settings.blur, settings.color};
    layer.low = settings.low;
    check.fields(layer);
    const Layer* old = findNamed(level.layers, name);
    if (!old) old = addLayer(level, name);
    if (!old) check.fail("a level may have at most " + std::to_string(maxLayers) + " layers");
    layer.key = old->key;
    layer.hidden = old->hidden;
    layer.locked = old->locked;
    putNamed(level.layers, std::move(layer));
}

void LevelBuilder::setAgent(const std::string& name, const AgentSettings& settings) {
    putChecked("setAgent", state_->level, state_->level.agents, Agent{name, settings.mobility, settings.penalties});
}

void LevelBuilder::setBody(const std::string& name, const std::string& like, double radius, double height) {
    Level& level = state_->level;
    const ArgumentCheck check("setBody", level);
    if (!like.empty()) check.agent(like);
    check.number("radius", radius, 0, 64);
    check.number("height", height, 0, 1000);
    const Agent& other = level.agents[level.agentIndex(like)];
    Agent agent{name, other.mobility, other.layers};
    Mobility& body = agent.mobility;
    constexpr int largest = 8;
    const int across = std::max(1, static_cast<int>(std::ceil(2 * radius - 0.05)));
    body.size = level.grid.isHex() || across > largest ? 1 : across;
    body.radius = body.size == across ? 0 : across / 2;
    body.bodyRadius = across == 1 ? std::min(radius, 0.5) : std::clamp(radius - (body.size - 1) / 2.0, 0.25, 0.5);
    if (across > 1) body.leap = 0;
    const double steps = std::min(1000.0, std::ceil(height * level.grid.cellSize / level.grid.heightUnit - 0.25));
    body.height = std::max(body.height, static_cast<int>(steps));
    putChecked("setBody", level, level.agents, std::move(agent));
}

std::vector<SolidSpan> LevelBuilder::column(Cell cell) const {
    const Level& level = state_->level;
    ArgumentCheck("column", level).onMap(cell);
    std::vector<SolidSpan> spans;
    for (const Span& span : state_->pending.at(level.columns, cell)) {
        spans.push_back({span.bottom == bedrock ? std::nullopt : std::optional<int>(span.bottom), span.top});
        for (const Layer& layer : level.layers)
            if ((span.layers & layerMask(layer.key)) != 0) spans.back().layers.push_back(layer.name);
        span.barriers.forEach([&](Barrier barrier) {
            spans.back().barriers.push_back({level.terrainOf(layerMask(barrier.key))->name,
                                             level.grid.neighbour(cell, barrier.side), barrier.oneWay});
        });
    }
    return spans;
}

void LevelBuilder::setColumn(Cell cell, const std::vector<SolidSpan>& spans) {
    state_->pending.set(state_->level.columns, cell, ArgumentCheck("setColumn", state_->level).column(cell, spans));
}

void LevelBuilder::paint(const Place& place, const std::string& layer) {
    const LayerMask mask = checkAt("paint", state_->level, place).layer(layer);
    changeSurface(state_->level, state_->pending, place, [mask](Span& span) { span.layers |= mask; });
}

void LevelBuilder::erase(const Place& place, const std::string& layer) {
    const LayerMask mask = checkAt("erase", state_->level, place).layer(layer);
    changeSurface(state_->level, state_->pending, place, [mask](Span& span) { span.layers &= ~mask; });
}

void LevelBuilder::setBarrier(const Place& place, const SideBarrier& barrier) {
    const Barrier added = checkAt("setBarrier", state_->level, place).barrier(place.cell(), barrier);
    changeSurface(state_->level, state_->pending, place, [added](Span& span) {
        span.barriers = span.barriers.without(added.side, layerMask(added.key)).with(added);
    });
}

void LevelBuilder::removeBarrier(const Place& place, Cell towards, const std::string& layer) {
    const ArgumentCheck check = checkAt("removeBarrier", state_->level, place);
    const int side = check.side(place.cell(), towards);
    const LayerMask layers = layer.empty() ? ~LayerMask{0} : check.layer(layer);
    changeSurface(state_->level, state_->pending, place,
                  [&](Span& span) { span.barriers = span.barriers.without(side, layers); });
}

void LevelBuilder::setRoute(const std::string& name, const std::vector<Place>& points, const RouteSettings& settings) {
    DrawnLine line{points, settings.loop, settings.tolerance, settings.heightTolerance, settings.rounded};
    line.smoothing = settings.smoothing;
    const Route* old = findNamed(state_->level.routes, name);
    if (old) {
        DrawnLine redrawn = old->line;
        replacePoints(redrawn, points);
        line.stops = std::move(redrawn.stops);
    }
    putChecked("setRoute", state_->level, state_->level.routes,
               Route{name, settings.agent, std::move(line), old ? old->sightRange : usualSightRange});
}

void LevelBuilder::setMarker(const std::string& name, const Place& place, const std::string& kind) {
    Marker marker{name, kind, place};
    if (const Marker* old = findNamed(state_->level.markers, name)) {
        marker.facing = old->facing;
        marker.opens = old->opens;
        marker.sightRange = old->sightRange;
        marker.sightAngle = old->sightAngle;
    }
    putChecked("setMarker", state_->level, state_->level.markers, std::move(marker));
}

void LevelBuilder::setLink(const std::string& name, const Place& from, const Place& to, double cost,
                           const LinkSettings& settings) {
    putChecked("setLink", state_->level, state_->level.links,
               Link{name, from, to, cost, settings.oneWay, settings.agents});
}

void LevelBuilder::setCheck(const std::string& name, const Place& from, const Place& to,
                            const CheckSettings& settings) {
    Level& level = state_->level;
    for (const Place& end : {from, to})
        ArgumentCheck("setCheck", level).place(end);
    Check check{name, settings.agent,      from,          to, settings.reachable, settings.maxCost,
                {},   settings.maxSeconds, settings.units};
    if (const Check* old = findNamed(level.checks, name)) check.closed = old->closed;
    putChecked("setCheck", level, level.checks, std::move(check));
}

void LevelBuilder::setArea(const std::string& name, const std::vector<Place>& cells, const std::string& kind) {
    Level& level = state_->level;
    const ArgumentCheck check("setArea", level);
    for (const Place& place : cells)
        check.place(place);
    Area area{name, kind, PlaceSet::of(cells)};
    const Area* old = findNamed(level.areas, name);
    if (placesInSets(level) - (old ? old->cells.size() : 0) + area.cells.size() > mostPlacesInSets)
        check.fail(tooManyPlacesText());
    putChecked("setArea", level, level.areas, std::move(area));
}

void LevelBuilder::setStop(const std::string& route, std::size_t point, const StopSettings& settings) {
    changeNamed("setStop", state_->level, state_->level.routes, route, [&](Route& own, const ArgumentCheck& check) {
        check.number("point", static_cast<double>(point), 0, static_cast<double>(own.line.points.size() - 1));
        LineStop stop{static_cast<int>(point), settings.wait, settings.facing, settings.properties};
        check.fields(stop);
        check.properties(stop.properties);
        std::erase_if(own.line.stops, [&](const LineStop& old) { return old.point == stop.point; });
        const auto next =
            std::ranges::find_if(own.line.stops, [&](const LineStop& old) { return old.point > stop.point; });
        own.line.stops.insert(next, std::move(stop));
    });
}

bool LevelBuilder::removeStop(const std::string& route, std::size_t point) {
    bool removed = false;
    changeNamed("removeStop", state_->level, state_->level.routes, route, [&](Route& own, const ArgumentCheck&) {
        removed =
            std::erase_if(own.line.stops, [&](const LineStop& stop) { return std::cmp_equal(stop.point, point); }) > 0;
    });
    return removed;
}

void LevelBuilder::setFacing(const std::string& marker, std::optional<double> facing) {
    changeNamed("setFacing", state_->level, state_->level.markers, marker,
                [&](Marker& own, const ArgumentCheck&) { own.facing = facing; });
}

void LevelBuilder::setOpens(const std::string& marker, const std::string& layer) {
    changeNamed("setOpens", state_->level, state_->level.markers, marker,
                [&](Marker& own, const ArgumentCheck&) { own.opens = layer; });
}

void LevelBuilder::setClosed(const std::string& check, const Doors& layers) {
    changeNamed("setClosed", state_->level, state_->level.checks, check,
                [&](Check& own, const ArgumentCheck& arguments) {
                    for (const std::string& layer : layers)
                        arguments.layer(layer);
                    own.closed = layers;
                });
}

bool LevelBuilder::removeCheck(const std::string& name) {
    return removeNamed(state_->level, state_->level.checks, name);
}

bool LevelBuilder::removeArea(const std::string& name) {
    return removeNamed(state_->level, state_->level.areas, name);
}

bool LevelBuilder::removeRoute(const std::string& name) {
    return removeNamed(state_->level, state_->level.routes, name);
}

bool LevelBuilder::removeMarker(const std::string& name) {
    return removeNamed(state_->level, state_->level.markers, name);
}

bool LevelBuilder::removeLink(const std::string& name) {
    return removeNamed(state_->level, state_->level.links, name);
}

} // namespace cairn
