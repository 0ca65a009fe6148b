#pragma once

#include "engine/authoring/level/Identity.h"

namespace cairn {

/// Says where objects are. The level must stay as it is meanwhile.
class ObjectPlaces {
public:
    explicit ObjectPlaces(const Level& level) : level_(level) {}

    // The places that can be moved one by one. An area and a prefab's copy have none.
    static std::vector<Place> endsOf(const Route& route) { return route.line.points; }
    static std::vector<Place> endsOf(const Marker& marker) { return {marker.place}; }
    static std::vector<Place> endsOf(const Link& link) { return {link.from, link.to}; }
    std::vector<Place> endsOf(const Check& check) const { return {placeAt(check.from), placeAt(check.to)}; }

    /// One place that stands for the object: its first end, or a cell near its middle.
    template <class Item>
    Place anchorOf(const Item& item) const {
        if constexpr (std::same_as<Item, Area> || std::same_as<Item, PrefabCopy>)
            return middleOf(item.cells);
        else
            return endsOf(item).front();
    }

private:
    Place placeAt(const CheckEnd& end) const;
    static Place middleOf(const PlaceSet& cells);

    const Level& level_;
    mutable std::optional<ByIdentity<Marker>> markers_;
};

/// Moves objects whole, each place to the surface nearest its old height. A check's end stays on its marker, and a
/// prefab's copy where it was stamped. False, with nothing changed, if anything would leave the map.
bool moveObjects(Level& level, const ObjectKeys& objects, Axial by);

/// Moves one of `ObjectPlaces::endsOf`. Only a check's end can go to a marker.
void moveEnd(Level& level, const ObjectKey& object, std::size_t end, const CheckEnd& to);

} // namespace cairn
