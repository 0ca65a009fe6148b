// The calls of `LevelBuilder` that make and change a level.

#include "engine/authoring/api/Arguments.h"
#include "engine/authoring/api/BuilderState.h"
#include "engine/authoring/edit/ListEdits.h"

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
    if constexpr (std::derived_from<Item, Object>) item.id = std::move(old->id);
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
bool removeNamed(std::vector<Item>& items, const std::string& name) {
    return std::erase_if(items, [&](const Item& item) { return item.name == name; }) > 0;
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
    putChecked("setRoute", state_->level, state_->level.routes, Route{name, settings.agent, std::move(line)});
}

void LevelBuilder::setMarker(const std::string& name, const Place& place, const std::string& kind) {
    putChecked("setMarker", state_->level, state_->level.markers, Marker{name, kind, place});
}

void LevelBuilder::setLink(const std::string& name, const Place& from, const Place& to, double cost,
                           const LinkSettings& settings) {
    putChecked("setLink", state_->level, state_->level.links,
               Link{name, from, to, cost, settings.oneWay, settings.agents});
}

bool LevelBuilder::removeRoute(const std::string& name) {
    return removeNamed(state_->level.routes, name);
}

bool LevelBuilder::removeMarker(const std::string& name) {
    return removeNamed(state_->level.markers, name);
}

bool LevelBuilder::removeLink(const std::string& name) {
    return removeNamed(state_->level.links, name);
}

} // namespace cairn
