#include "engine/bindings/c/ObjectLists.h"

#include "engine/bindings/c/Result.h"

namespace cairn::c {
namespace {

template <class Target>
void setFacing(Target& target, const std::optional<PlacedFacing>& facing) {
    target.facing = facing ? facing->degrees : CAIRN_NONE;
    if (facing) target.direction = vectorOf(facing->direction);
}

class ObjectLister {
public:
    explicit ObjectLister(LentArrays& lent) : lent_(lent) {}

    ObjectLists::List list(const Navigation& navigation, Holder holder) {
        switch (holder) {
        case Holder::Level: add("", navigation.properties()); return finish("level");
        case Holder::Layer:
            for (const std::string& layer : navigation.layers())
                add(layer.c_str(), navigation.layerProperties(layer));
            return finish("layer");
        case Holder::Agent:
            for (const std::string& agent : navigation.agents())
                add(agent.c_str(), navigation.navigator(agent).properties());
            return finish("agent");
        case Holder::Route: return listOf(navigation.routes(), "route");
        case Holder::Marker: return listOf(navigation.markers(), "marker");
        case Holder::Link: return listOf(navigation.links(), "link");
        case Holder::Check: return listOf(navigation.checks(), "check");
        case Holder::Area: break;
        }
        return listOf(navigation.areas(), "area");
    }

private:
    cairn_object& add(const char* name, const Properties& properties) {
        list_.byName.emplace(name, list_.objects.size());
        cairn_object& object = list_.objects.emplace_back();
        object.name = name;
        object.id = object.kind = object.agent = object.opens = "";
        object.facing = CAIRN_NONE;
        object.properties = lent_.properties(properties);
        object.property_count = countOf(properties);
        return object;
    }

    ObjectLists::List finish(const char* noun) {
        list_.noun = noun;
        return std::move(list_);
    }

    template <class Item>
    ObjectLists::List listOf(const std::vector<Item>& items, const char* noun) {
        for (const Item& item : items) {
            cairn_object& object = add(item.name.c_str(), item.properties);
            object.id = item.id.c_str();
            describe(object, item);
        }
        return finish(noun);
    }

    void setPoints(cairn_object& object, const std::vector<Waypoint>& points) {
        object.points = lent_.points(points);
        object.point_count = countOf(points);
    }

    void describe(cairn_object& object, const PlacedRoute& route) {
        setPoints(object, route.points);
        object.agent = route.agent.c_str();
        object.status = statusOf(route.status);
        object.loop = route.loop;
        object.cost = route.cost;
        object.curve = lent_.points(route.curve);
        object.curve_count = countOf(route.curve);
        object.stops = lent_.array(route.stops, [this](const PlacedStop& placed) {
            cairn_stop stop{};
            stop.wait = placed.wait;
            setFacing(stop, placed.facing);
            stop.properties = lent_.properties(placed.properties);
            stop.property_count = countOf(placed.properties);
            stop.point = static_cast<std::int32_t>(placed.point);
            stop.curve_point = static_cast<std::int32_t>(placed.curvePoint);
            return stop;
        });
        object.stop_count = countOf(route.stops);
    }

    void describe(cairn_object& object, const PlacedMarker& marker) {
        setPoints(object, {Waypoint{marker.spot, marker.position}});
        setFacing(object, marker.facing);
        object.kind = marker.kind.c_str();
        object.opens = marker.opens.c_str();
    }

    void describe(cairn_object& object, const PlacedLink& link) {
        setPoints(object, {link.from, link.to});
        object.cost = link.cost;
        object.one_way = link.oneWay;
        object.agents = lent_.names(link.agents);
        object.agent_count = countOf(link.agents);
    }

    void describe(cairn_object& object, const PlacedCheck& check) {
        setPoints(object, {check.from, check.to});
        object.agent = check.agent.c_str();
        object.closed = lent_.names(check.closed);
        object.closed_count = countOf(check.closed);
    }

    static void describe(cairn_object& object, const PlacedArea& area) {
        object.kind = area.kind.c_str();
        object.surface_count = static_cast<std::int32_t>(area.surfaceCount);
    }

    LentArrays& lent_;
    ObjectLists::List list_;
};

} // namespace

const ObjectLists::List& ObjectLists::of(const Navigation& navigation, Holder holder) const {
    const std::scoped_lock lock(mutex_);
    if (!lists_.contains(holder)) lists_.emplace(holder, ObjectLister(lent_).list(navigation, holder));
    return lists_.at(holder);
}

} // namespace cairn::c
