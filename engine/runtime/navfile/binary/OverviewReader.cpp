#include "engine/runtime/grid/Facing.h"
#include "engine/runtime/navfile/ObjectFields.h"
#include "engine/runtime/navfile/binary/OverviewPart.h"
#include "engine/runtime/support/PropertyText.h"

#include <set>
#include <tuple>

namespace cairn {
namespace {

template <class Stored>
using ListOf = flatbuffers::Vector<flatbuffers::Offset<Stored>>;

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

Mobility readMobility(const schema::Agent& stored) {
    const Mobility body{stored.height(),    stored.step(),      stored.jump(),        stored.drop(), stored.radius(),
                        stored.step_cost(), stored.jump_cost(), stored.drop_cost(),   stored.size(), stored.leap(),
                        stored.leap_cost(), stored.turn_cost(), stored.body_radius(), stored.speed()};
    verify(within(body.speed, lowestSpeed, highestSpeed), "an agent's speed is out of range");
    verify(within(body.bodyRadius, 0, 0.5), "an agent's body radius is out of range");
    verify(within(body.size, 1, maxAgentSize) && within(body.leap, 0, maxLeap),
           "an agent's size or leap is out of range");
    verify(body.height > 0 && std::min({body.step, body.jump, body.drop, body.radius}) >= 0,
           "an agent's measure is negative");
    for (const double surcharge : {body.stepCost, body.jumpCost, body.dropCost, body.leapCost, body.turnCost})
        verify(within(surcharge, 0, highestPenalty), "an agent's move cost is out of range");
    return body;
}

std::vector<Penalty> readLayerPenalties(const schema::Agent& stored, std::span<const NavTerrain> terrain) {
    const auto* own = stored.layer_penalties();
    verify(!own || own->size() == terrain.size(), "an agent does not have one penalty for each layer");
    std::vector<Penalty> penalties(terrain.size());
    for (flatbuffers::uoffset_t index = 0; index < penalties.size(); ++index) {
        penalties[index] = own ? own->Get(index) : toPenalty(terrain[index].penalty);
        verify(within(penaltyValue(penalties[index]), lowestPenalty, highestPenalty),
               "an agent's penalty is out of range");
    }
    return penalties;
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
        set.properties = propertiesOf(stored_.properties());
        set.checkCount = stored_.check_count();
        const Grid grid = readGrid(*stored_.grid());
        overview.layers = readLayers(set.terrain);
        for (const schema::Agent* agent : *stored_.agents()) {
            overview.agents.push_back(
                {{grid, text(agent->name()), readMobility(*agent), {}, {}, {}}, agent->has_search_tables()});
            overview.agents.back().parts.layerPenalties = readLayerPenalties(*agent, set.terrain);
            set.agentProperties.push_back(propertiesOf(agent->properties()));
            verify(agents_.insert(overview.agents.back().parts.agent).second, "two agents have one name");
        }
        verify(!agents_.empty(), "it has no agent");
        const WorldMapping world(grid, set.world, set.pixels);
        const TableReader fields{*this, grid, world, *reinterpret_cast<const flatbuffers::Table*>(&stored_)};
        forEachExportedList(
            set, [&](const ExportedField& field, auto& objects) { fields.list(field, objects, describeAnyExported); });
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

    Properties propertiesOf(const ListOf<schema::Property>* stored) {
        Properties properties;
        if (!stored) return properties;
        copying(stored->size());
        for (const schema::Property* property : *stored)
            properties[text(property->name())] = valueOf(*property);
        return properties;
    }

    std::string textOf(const ExportedField& field, const flatbuffers::String* stored) {
        if (!stored) return {};
        std::string name = text(stored);
        verify(!field.is(ExportedField::NamesAgent) || agents_.contains(name),
               "an object names an agent that is not there");
        verify(!field.is(ExportedField::NamesLayer) || layers_.contains(name),
               "an object names a layer that is not there");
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
            terrain.push_back({layer->penalty(), layer->blocked(), propertiesOf(layer->properties())});
        }
        return layers;
    }

    /// Reads what a description lists from one table, which the schema's verifier has passed.
    struct TableReader {
        using Slot = flatbuffers::voffset_t;

        OverviewReader& file;
        const Grid& grid;
        const WorldMapping& world;
        const flatbuffers::Table& table;

        template <class Stored>
        const Stored* pointer(Slot slot) const {
            return table.GetPointer<const Stored*>(slot);
        }
        template <class Stored>
        const Stored& typed() const {
            return *reinterpret_cast<const Stored*>(&table);
        }

        void operator()(const ExportedField& field, bool& flag) const {
            flag = table.GetField<std::uint8_t>(field.slot, 0) != 0;
        }
        void operator()(const ExportedField& field, double& number) const {
            number = table.GetField<double>(field.slot, 0);
            verify(std::isfinite(number) && (number >= 0 || !field.is(ExportedField::NotNegative)),
                   "an object's number is out of range");
        }
        void operator()(const ExportedField& field, RouteStatus& status) const {
            status = readEnum<RouteStatus>(table.GetField<std::uint8_t>(field.slot, 0), routeStatusNames,
                                           "a route's status is unknown");
        }
        void operator()(const ExportedField& field, Properties& properties) const {
            properties = file.propertiesOf(pointer<ListOf<schema::Property>>(field.slot));
        }
        void operator()(const ExportedField& field, std::string& value) const {
            value = file.textOf(field, pointer<flatbuffers::String>(field.slot));
        }
        void operator()(const ExportedField& field, std::vector<std::string>& names) const {
            if (const auto* stored = pointer<ListOf<flatbuffers::String>>(field.slot))
                for (const flatbuffers::String* name : *stored)
                    names.push_back(file.textOf(field, name));
        }
        void operator()(const ExportedField& field, std::optional<PlacedFacing>& facing) const {
            if (!table.CheckField(field.slot)) return;
            const auto degrees = table.GetField<double>(field.slot, 0);
            verify(within(degrees, -widestFacing, widestFacing), "a facing is out of range");
            facing = facingIn(world, degrees);
        }
        void cost(const ExportedField& field, double& value) const {
            value = costValue(table.GetField<Cost>(field.slot, 0));
        }
        void index(const ExportedField& field, std::size_t& value, std::size_t count) const {
            value = table.GetField<std::uint32_t>(field.slot, 0);
            verify(value < count, "an object refers to a point that it does not have");
        }

        void list(const ExportedField& field, auto& items, auto describeItem) const {
            const auto* stored = pointer<ListOf<flatbuffers::Table>>(field.slot);
            if (!stored) return;
            file.copying(stored->size() * sizeof(flatbuffers::uoffset_t));
            for (const flatbuffers::Table* item : *stored) {
                const TableReader inner{file, grid, world, *item};
                describeItem(inner, items.emplace_back());
            }
        }

        void path(NavRoute& route) const {
            const auto& stored = typed<schema::Route>();
            const auto points = viewArray<Spot>(stored.points());
            const auto curve = viewArray<schema::CurvePoint>(stored.curve());
            file.copying(points.size_bytes() + curve.size_bytes());
            verify(stored.moves()->size() + (points.empty() ? 0 : 1) == points.size(),
                   "a route's moves do not match its points");
            verify(std::ranges::all_of(points, [&](Spot point) { return grid.contains(point.cell()); }),
                   "a route leaves the map");
            const auto moveOf = [](auto move) {
                return readEnum<MoveKind>(move, moveKindNames, "a route's move is unknown");
            };
            std::vector<MoveKind> moves;
            for (const std::uint8_t move : viewArray<std::uint8_t>(stored.moves()))
                moves.push_back(moveOf(move));
            std::vector<CurvePoint> rounded;
            for (const schema::CurvePoint& at : curve) {
                verify(within(at.x(), -1, grid.width + 1) && within(at.y(), -1, grid.height + 1),
                       "a route's curve leaves the map");
                rounded.push_back({{at.x(), at.y()}, at.z(), moveOf(at.arrival())});
            }
            route.setPath(world, grid, points, moves, std::move(rounded));
        }

        void position(NavMarker& marker) const {
            const auto& stored = typed<schema::Marker>();
            marker.spot = readSpot(*stored.spot());
            if (stored.offset()) marker.offset = readPoint(*stored.offset());
            verify(std::abs(marker.offset.x) <= farthestWorldOrigin && std::abs(marker.offset.y) <= farthestWorldOrigin,
                   "a marker's offset is out of range");
            marker.position = world.toWorld(marker.spot, marker.offset);
        }

        void surfaces(NavArea& area) const {
            const auto runs = viewArray<SpotRun>(typed<schema::Area>().runs());
            file.copying(runs.size_bytes());
            std::tuple lastEnd(-1, 0, 0);
            for (const auto& [first, count] : runs) {
                verify(grid.contains(first.cell()) && count > 0 && count <= grid.width - first.x,
                       "an area leaves the map");
                verify(lastEnd <= std::tuple(first.y, first.z, first.x), "an area's runs are out of order");
                lastEnd = {first.y, first.z, first.x + count};
                file.areaSurfaces_ += count;
                verify(file.areaSurfaces_ <= mostAreaSurfaces, "the areas are too large");
                area.addRun({first, count});
            }
        }

        void ends(Slot fromSlot, Slot toSlot, auto& object, MoveKind arrival) const {
            object.from = waypointIn(world, readSpot(*table.GetStruct<const schema::Spot*>(fromSlot)));
            object.to = waypointIn(world, readSpot(*table.GetStruct<const schema::Spot*>(toSlot)), arrival);
        }
    };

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
