#include "engine/runtime/navfile/ObjectFields.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/navfile/binary/OverviewPart.h"

namespace cairn {
namespace {

// Strings and arrays are made in statements of their own, since the order of a call's arguments differs between
// compilers and would change the bytes.

template <class Items, class Store>
auto storeEach(PartBuilder& builder, const Items& items, Store store) {
    std::vector<decltype(store(*items.begin()))> offsets;
    offsets.reserve(items.size());
    for (const auto& item : items)
        offsets.push_back(store(item));
    return builder.CreateVector(offsets);
}

schema::Spot storedSpot(Spot spot) {
    return {spot.x, spot.y, spot.z};
}

schema::Point storedPoint(Point point) {
    return {point.x, point.y};
}

auto storeWorld(PartBuilder& builder, const NavSet& set) {
    const schema::WorldPoint origin(set.world.origin.x, set.world.origin.y, set.world.origin.z);
    const PixelMap map = set.pixels.value_or(PixelMap{});
    const schema::PixelMap pixels(storedPoint(map.origin), storedPoint(map.right), storedPoint(map.down), map.hexSlope);
    return schema::CreateWorld(builder, static_cast<schema::Axes>(set.world.axes), set.world.scale, &origin,
                               set.pixels ? &pixels : nullptr);
}

using StoredProperties = flatbuffers::Offset<flatbuffers::Vector<flatbuffers::Offset<schema::Property>>>;

StoredProperties storeProperties(PartBuilder& builder, const Properties& properties) {
    if (properties.empty()) return {};
    return storeEach(builder, properties, [&](const auto& entry) {
        const PropertyValue& value = entry.second;
        const auto name = builder.CreateString(entry.first);
        const auto* text = std::get_if<std::string>(&value);
        const auto* whole = std::get_if<std::int64_t>(&value);
        const auto* number = std::get_if<double>(&value);
        return schema::CreateProperty(builder, name, static_cast<schema::PropertyType>(value.index()),
                                      text ? builder.CreateString(*text) : 0,
                                      whole ? *whole : value == PropertyValue(true), number ? *number : 0);
    });
}

auto storeAgent(PartBuilder& builder, const NavSet& set, std::size_t index) {
    const NavGraph& graph = *set.graphs[index];
    const StoredProperties properties = storeProperties(builder, set.propertiesOf(index));
    const auto penalties = builder.CreateVector(graph.parts().layerPenalties);
    const Mobility& body = graph.mobility();
    return schema::CreateAgent(builder, builder.CreateString(graph.agent()), body.height, body.step, body.jump,
                               body.drop, body.radius, body.stepCost, body.jumpCost, body.dropCost, false, properties,
                               body.size, body.leap, body.leapCost, body.turnCost, body.bodyRadius, body.speed,
                               penalties);
}

/// Stores what a description lists as one table. The fields wait, since no string or array can be made within a table.
class TableWriter {
public:
    using Slot = flatbuffers::voffset_t;

    explicit TableWriter(PartBuilder& builder) : builder_(builder) {}

    template <class Number>
    void scalar(Slot slot, Number value) {
        later(sizeof value, slot, [this, slot, value] { builder_.AddElement(slot, value, Number{}); });
    }
    template <class Stored>
    void offset(Slot slot, flatbuffers::Offset<Stored> stored) {
        later(sizeof stored, slot, [this, slot, stored] { builder_.AddOffset(slot, stored); });
    }

    void operator()(const ExportedField& field, bool flag) { scalar<std::uint8_t>(field.slot, flag ? 1 : 0); }
    void operator()(const ExportedField& field, double number) { scalar(field.slot, number); }
    void operator()(const ExportedField& field, RouteStatus status) {
        scalar(field.slot, static_cast<std::uint8_t>(status));
    }
    void operator()(const ExportedField& field, const Properties& properties) {
        offset(field.slot, storeProperties(builder_, properties));
    }
    void operator()(const ExportedField& field, const std::string& text) {
        if (!field.leavesOut(text)) offset(field.slot, builder_.CreateString(text));
    }
    void operator()(const ExportedField& field, const std::vector<std::string>& names) {
        const auto store = [&](const std::string& name) { return builder_.CreateString(name); };
        if (!field.leavesOut(names)) offset(field.slot, storeEach(builder_, names, store));
    }
    void operator()(const ExportedField& field, const std::optional<PlacedFacing>& facing) {
        if (!facing) return;
        later(sizeof(double), field.slot,
              [this, slot = field.slot, degrees = facing->degrees] { builder_.AddElement(slot, degrees); });
    }
    void cost(const ExportedField& field, double value) { scalar(field.slot, toCost(value)); }
    void index(const ExportedField& field, std::size_t value, std::size_t /*count*/) {
        scalar(field.slot, static_cast<std::uint32_t>(value));
    }

    void list(const ExportedField& field, const auto& items, auto describeItem) {
        const auto store = [&](const auto& item) {
            TableWriter table(builder_);
            describeItem(table, item);
            return table.finish();
        };
        if (!field.leavesOut(items)) offset(field.slot, storeEach(builder_, items, store));
    }

    void path(const NavRoute& route) {
        std::vector<Spot> points;
        std::vector<MoveKind> moves;
        for (const Waypoint& point : route.points) {
            if (!points.empty()) moves.push_back(point.arrival);
            points.push_back(point.spot);
        }
        std::vector<schema::CurvePoint> curve;
        curve.reserve(route.curveOnGrid.size());
        for (const CurvePoint& at : route.curveOnGrid)
            curve.emplace_back(at.point.x, at.point.y, at.z, static_cast<schema::Move>(at.arrival));
        offset(schema::Route::VT_POINTS, storeArray<schema::Spot>(builder_, points));
        offset(schema::Route::VT_MOVES, storeArray<schema::Move>(builder_, moves));
        offset(schema::Route::VT_CURVE, storeArray<schema::CurvePoint>(builder_, curve));
    }
    void position(const NavMarker& marker) {
        inlined(schema::Marker::VT_SPOT, storedSpot(marker.spot));
        if (marker.offset != Point{}) inlined(schema::Marker::VT_OFFSET, storedPoint(marker.offset));
    }
    void surfaces(const NavArea& area) { offset(schema::Area::VT_RUNS, storeArray<schema::Run>(builder_, area.runs)); }
    void ends(Slot fromSlot, Slot toSlot, const auto& object, MoveKind /*arrival*/) {
        inlined(fromSlot, storedSpot(object.from.spot));
        inlined(toSlot, storedSpot(object.to.spot));
    }

    /// The widest fields go first, which needs the least padding.
    flatbuffers::Offset<flatbuffers::Table> finish() {
        const flatbuffers::uoffset_t start = builder_.StartTable();
        for (const auto& field : fields_)
            field.second();
        return builder_.EndTable(start);
    }

private:
    void later(std::size_t width, Slot slot, std::function<void()> add) { fields_[{width, slot}] = std::move(add); }
    void inlined(Slot slot, const auto& stored) {
        later(sizeof(flatbuffers::uoffset_t), slot, [this, slot, stored] { builder_.AddStruct(slot, &stored); });
    }

    PartBuilder& builder_;
    std::map<std::pair<std::size_t, Slot>, std::function<void()>, std::greater<>> fields_;
};

} // namespace

void writeOverviewPart(const NavSet& set, const JsonWriter::Sink& sink) {
    using Table = schema::Overview;
    PartBuilder builder;
    TableWriter overview(builder);
    overview.scalar<std::uint32_t>(Table::VT_VERSION, navBinaryVersion);
    overview.scalar(Table::VT_CHECK_COUNT, static_cast<std::uint32_t>(set.checkCount));
    overview.offset(Table::VT_LEVEL_HASH, builder.CreateString(set.levelHash));
    const Grid& cells = set.grid();
    const auto grid = schema::CreateGrid(builder, static_cast<schema::Shape>(cells.shape), cells.width, cells.height,
                                         static_cast<schema::Corners>(cells.corners), cells.diagonalCost,
                                         cells.cellSize, cells.heightUnit, static_cast<schema::Costs>(cells.costs));
    overview.offset(Table::VT_GRID, grid);
    overview.offset(Table::VT_WORLD, storeWorld(builder, set));
    const auto layers = storeEach(builder, set.layers(), [&](const NavLayer& layer) {
        const NavTerrain& terrain = set.terrain.at(static_cast<std::size_t>(&layer - set.layers().data()));
        const StoredProperties properties = storeProperties(builder, terrain.properties);
        return schema::CreateLayer(builder, builder.CreateString(layer.name),
                                   static_cast<std::uint8_t>(layerBit(layer.key)), terrain.penalty, terrain.blocked,
                                   properties, terrain.blocked && !layer.solid);
    });
    const auto agents = storeEach(builder, set.graphs, [&](const NavGraphPtr& graph) {
        return storeAgent(builder, set, static_cast<std::size_t>(&graph - set.graphs.data()));
    });
    overview.offset(Table::VT_LAYERS, layers);
    overview.offset(Table::VT_AGENTS, agents);
    // In the schema's order, which is not the JSON's.
    std::map<TableWriter::Slot, std::function<void()>> lists;
    lists[Table::VT_PROPERTIES] = [&] {
        overview.offset(Table::VT_PROPERTIES, storeProperties(builder, set.properties));
    };
    forEachExportedList(set, [&](const ExportedField& field, const auto& objects) {
        lists[field.slot] = [&overview, &objects, field] { overview.list(field, objects, describeAnyExported); };
    });
    for (const auto& list : lists)
        list.second();
    writePart(builder, overview.finish(), sink);
}

} // namespace cairn
