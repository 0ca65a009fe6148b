#include "engine/runtime/grid/Facing.h"
#include "engine/runtime/navfile/binary/OverviewPart.h"
#include "engine/runtime/support/PropertyText.h"

#include <set>
#include <tuple>

namespace cairn {
namespace {

/// False for a NaN too.
bool within(double value, double lowest, double highest) {
    return value >= lowest && value <= highest;
}

bool isScale(double value) {
    return within(value, smallestWorldScale, largestWorldScale);
}

Spot readSpot(const schema::Spot& spot) {
    return {spot.x(), spot.y(), spot.z()};
}

Grid readGrid(const schema::Grid& stored) {
    const Grid grid{readEnum<Shape>(stored.shape(), shapeNames, "the grid's shape is unknown"),
                    stored.width(),
                    stored.height(),
                    readEnum<Corners>(stored.corners(), cornersNames, "the rule for corners is unknown"),
                    stored.diagonal_cost(),
                    stored.cell_size(),
                    stored.height_unit(),
                    readEnum<Costs>(stored.costs(), costsNames, "the rule for costs is unknown")};
    verify(within(grid.width, 1, maxGridSide) && within(grid.height, 1, maxGridSide),
           "the grid's size is out of range");
    verify(within(grid.diagonalCost, 10, 20) && isScale(grid.cellSize) && isScale(grid.heightUnit),
           "one of the grid's measures is out of range");
    return grid;
}

WorldFrame readWorld(const schema::World& stored) {
    const WorldPoint origin{stored.origin()->x(), stored.origin()->y(), stored.origin()->z()};
    const auto isNear = [](double value) { return std::abs(value) <= farthestWorldOrigin; };
    verify(isScale(stored.scale()) && isNear(origin.x) && isNear(origin.y) && isNear(origin.z),
           "the world's scale or origin is out of range");
    return {readEnum<Axes>(stored.axes(), axesNames, "the world's axes are unknown"), stored.scale(), origin};
}

Point readPoint(const schema::Point& point) {
    return {point.x(), point.y()};
}

std::optional<PixelMap> readPixels(const schema::World& world) {
    const schema::PixelMap* stored = world.pixels();
    verify(stored || world.axes() != schema::Axes::Source, "the source's pixels are missing");
    if (!stored) return std::nullopt;
    const PixelMap pixels{readPoint(stored->origin()), readPoint(stored->right()), readPoint(stored->down()),
                          stored->hex_slope()};
    verify(pixels.isUsable(), "the source's pixels are out of range");
    return pixels;
}

Point readOffset(const schema::Marker& marker) {
    const Point offset = marker.offset() ? readPoint(*marker.offset()) : Point{};
    verify(within(offset.x, -farthestWorldOrigin, farthestWorldOrigin) &&
               within(offset.y, -farthestWorldOrigin, farthestWorldOrigin),
           "a marker's offset is out of range");
    return offset;
}

std::optional<double> readFacing(flatbuffers::Optional<double> stored) {
    if (!stored) return std::nullopt;
    verify(within(*stored, -widestFacing, widestFacing), "a facing is out of range");
    return *stored;
}

Mobility readMobility(const schema::Agent& stored) {
    const Mobility body{stored.height(), stored.step(),      stored.jump(),      stored.drop(),
                        stored.radius(), stored.step_cost(), stored.jump_cost(), stored.drop_cost(),
                        stored.size(),   stored.leap(),      stored.leap_cost(), stored.turn_cost()};
    verify(within(body.size, 1, maxAgentSize) && within(body.leap, 0, maxLeap),
           "an agent's size or leap is out of range");
    verify(body.height > 0 && std::min({body.step, body.jump, body.drop, body.radius}) >= 0,
           "an agent's measure is negative");
    for (const double surcharge : {body.stepCost, body.jumpCost, body.dropCost, body.leapCost, body.turnCost})
        verify(within(surcharge, 0, highestPenalty), "an agent's move cost is out of range");
    return body;
}

class OverviewReader {
public:
    explicit OverviewReader(const PartReader& part) : stored_(part.root<schema::Overview>()), allowance_(part.size()) {}

    StoredOverview read() {
        verify(stored_.version() > 0, "it has no version");
        StoredOverview overview;
        NavSet& set = overview.set;
        set.levelHash = text(stored_.level_hash());
        set.world = readWorld(*stored_.world());
        set.pixels = readPixels(*stored_.world());
        set.properties = propertiesOf(stored_);
        set.checkCount = stored_.check_count();
        const Grid grid = readGrid(*stored_.grid());
        overview.layers = readLayers(set.terrain);
        for (const schema::Agent* agent : *stored_.agents()) {
            overview.agents.push_back(
                {{grid, text(agent->name()), readMobility(*agent), {}, {}, {}}, agent->has_search_tables()});
            set.agentProperties.push_back(propertiesOf(*agent));
            verify(agents_.insert(overview.agents.back().parts.agent).second, "two agents have one name");
        }
        verify(!agents_.empty(), "it has no agent");
        for (const schema::Route* route : *stored_.routes())
            set.routes.push_back(readRoute(*route, grid));
        for (const schema::Marker* marker : *stored_.markers())
            set.markers.push_back({objectOf(*marker), text(marker->kind()), readSpot(*marker->spot()),
                                   readOffset(*marker), readFacing(marker->facing()),
                                   marker->opens() ? layerName(marker->opens()) : ""});
        for (const schema::Link* link : *stored_.links())
            set.links.push_back(readLink(*link));
        if (stored_.checks())
            for (const schema::Check* check : *stored_.checks())
                set.checks.push_back(readCheck(*check));
        if (stored_.areas())
            for (const schema::Area* area : *stored_.areas())
                set.areas.push_back(readArea(*area, grid));
        return overview;
    }

private:
    /// Many offsets may lead to one long string or array, which would let a small file fill the memory.
    void copying(std::size_t bytes) {
        verify(bytes <= allowance_, "it refers to the same data over and over");
        allowance_ -= bytes;
    }

    std::string text(const flatbuffers::String* stored) {
        if (!stored) return {};
        copying(stored->size() + 1);
        return stored->str();
    }

    PropertyValue valueOf(const schema::Property& stored) {
        verify(std::isfinite(stored.number()), "a property is not a finite number");
        switch (readEnum<schema::PropertyType>(stored.type(), propertyTypeNames, "a property's type is unknown")) {
        case schema::PropertyType::Whole: return stored.whole();
        case schema::PropertyType::Number: return stored.number();
        case schema::PropertyType::Flag: return stored.whole() != 0;
        default: return text(stored.text());
        }
    }

    template <class Table>
    Properties propertiesOf(const Table& holder) {
        Properties properties;
        if (!holder.properties()) return properties;
        copying(holder.properties()->size());
        for (const schema::Property* property : *holder.properties())
            properties[text(property->name())] = valueOf(*property);
        return properties;
    }

    template <class Table>
    NavObject objectOf(const Table& stored) {
        return {text(stored.name()), text(stored.id()), propertiesOf(stored)};
    }

    std::string agentName(const flatbuffers::String* stored) {
        std::string name = text(stored);
        verify(agents_.contains(name), "an object names an agent that is not there");
        return name;
    }

    std::string layerName(const flatbuffers::String* stored) {
        std::string name = text(stored);
        verify(layers_.contains(name), "an object names a layer that is not there");
        return name;
    }

    std::vector<NavLayer> readLayers(std::vector<NavTerrain>& terrain) {
        std::vector<NavLayer> layers;
        LayerMask used = 0;
        for (const schema::Layer* layer : *stored_.layers()) {
            verify(layer->bit() < maxLayers && (used >> layer->bit() & 1) == 0,
                   "a layer's bit is out of range or used twice");
            verify(within(layer->penalty(), lowestPenalty, highestPenalty), "a layer's penalty is out of range");
            used |= LayerMask{1} << layer->bit();
            layers.push_back({layerKey(layer->bit()), text(layer->name()), layer->blocked() && !layer->low()});
            layers_.insert(layers.back().name);
            terrain.push_back({layer->penalty(), layer->blocked(), propertiesOf(*layer)});
        }
        return layers;
    }

    NavRoute readRoute(const schema::Route& stored, const Grid& grid) {
        NavRoute route{objectOf(stored),
                       agentName(stored.agent()),
                       readEnum<RouteStatus>(stored.status(), routeStatusNames, "a route's status is unknown"),
                       stored.loop(),
                       {}};
        const auto points = viewArray<Spot>(stored.points());
        const auto curve = viewArray<schema::CurvePoint>(stored.curve());
        copying(points.size_bytes() + curve.size_bytes());
        verify(stored.moves()->size() + (points.empty() ? 0 : 1) == points.size(),
               "a route's moves do not match its points");
        verify(std::ranges::all_of(points, [&](Spot point) { return grid.contains(point.cell()); }),
               "a route leaves the map");
        route.smooth = {{points.begin(), points.end()}, {}, stored.cost()};
        const auto moveOf = [](auto move) {
            return readEnum<MoveKind>(move, moveKindNames, "a route's move is unknown");
        };
        for (const std::uint8_t move : viewArray<std::uint8_t>(stored.moves()))
            route.smooth.moves.push_back(moveOf(move));
        for (const schema::CurvePoint& at : curve) {
            verify(within(at.x(), -1, grid.width + 1) && within(at.y(), -1, grid.height + 1),
                   "a route's curve leaves the map");
            route.curve.push_back({{at.x(), at.y()}, at.z(), moveOf(at.arrival())});
        }
        if (stored.stops())
            for (const schema::Stop* stop : *stored.stops())
                route.stops.push_back(readStop(*stop, route));
        return route;
    }

    NavStop readStop(const schema::Stop& stored, const NavRoute& route) {
        copying(sizeof(flatbuffers::uoffset_t));
        verify(stored.point() < route.smooth.points.size() &&
                   stored.curve_point() < std::max<std::size_t>(route.curve.size(), 1),
               "a stop is at a point that its route does not have");
        verify(std::isfinite(stored.wait()) && stored.wait() >= 0, "a stop's wait is out of range");
        return {stored.point(), stored.curve_point(), stored.wait(), readFacing(stored.facing()), propertiesOf(stored)};
    }

    NavCheck readCheck(const schema::Check& stored) {
        NavCheck check{objectOf(stored), agentName(stored.agent()), readSpot(*stored.start()), readSpot(*stored.end())};
        if (stored.closed())
            for (const flatbuffers::String* layer : *stored.closed())
                check.closed.push_back(layerName(layer));
        return check;
    }

    NavArea readArea(const schema::Area& stored, const Grid& grid) {
        const auto runs = viewArray<SpotRun>(stored.runs());
        copying(runs.size_bytes());
        std::tuple lastEnd(-1, 0, 0);
        for (const auto& [first, count] : runs) {
            verify(grid.contains(first.cell()) && count > 0 && count <= grid.width - first.x, "an area leaves the map");
            verify(lastEnd <= std::tuple(first.y, first.z, first.x), "an area's runs are out of order");
            lastEnd = {first.y, first.z, first.x + count};
            areaSurfaces_ += count;
            verify(areaSurfaces_ <= mostAreaSurfaces, "the areas are too large");
        }
        return {objectOf(stored), text(stored.kind()), {runs.begin(), runs.end()}};
    }

    NavNamedLink readLink(const schema::Link& stored) {
        NavNamedLink link{objectOf(stored), readSpot(*stored.start()), readSpot(*stored.end()),
                          stored.cost(),    stored.one_way(),          {}};
        for (const flatbuffers::String* agent : *stored.agents())
            link.agents.push_back(agentName(agent));
        return link;
    }

    const schema::Overview& stored_;
    std::size_t allowance_;
    std::set<std::string> agents_;
    std::set<std::string> layers_;
    std::size_t areaSurfaces_ = 0;
};

} // namespace

StoredOverview readOverviewPart(const PartReader& part) {
    return OverviewReader(part).read();
}

} // namespace cairn
