#include "engine/runtime/api/Translator.h"
#include "engine/runtime/support/CopyOnWrite.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Conditions.h>

namespace cairn {

QueryConditions::QueryConditions(const Navigation& navigation)
    : data_(detail::Access::sharedDataOf(navigation)), held_(std::make_shared<Conditions>()) {}

NodeId QueryConditions::surfaceAt(const Location& location) const {
    const Translator translator(*data_);
    const Place place = translator.place(location);
    if (!translator.graph().grid().contains(place.cell()))
        throw std::invalid_argument(cellText(place.cell()) + " is off the map");
    return translator.graph().surfaceAt(place);
}

void QueryConditions::setClosed(const Location& location, bool closed) {
    if (const NodeId node = surfaceAt(location); node != noNode) unshared(held_).setClosed(node, closed);
}

void QueryConditions::setHalt(const Location& location, bool halt) {
    if (const NodeId node = surfaceAt(location); node != noNode) unshared(held_).setHalt(node, halt);
}

void QueryConditions::setExtra(const Location& location, double cost) {
    const NodeId node = surfaceAt(location);
    if (std::isnan(cost) || cost < 0 || cost > costValue(Conditions::highestExtra))
        throw std::invalid_argument("the extra cost at " + cellText(Translator(*data_).place(location).cell()) +
                                    " must be 0 to 4000000, but is " + numberText(cost));
    if (node != noNode) unshared(held_).setExtra(node, toCost(cost));
}

void QueryConditions::clear() {
    held_ = std::make_shared<Conditions>();
}

bool QueryConditions::isClosed(const Location& location) const {
    return held_->isClosed(surfaceAt(location));
}

bool QueryConditions::halts(const Location& location) const {
    return held_->halts(surfaceAt(location));
}

double QueryConditions::extra(const Location& location) const {
    return costValue(held_->extra(surfaceAt(location)));
}

std::vector<SurfaceCondition> QueryConditions::list() const {
    const NavGraph& graph = Translator(*data_).graph();
    std::vector<SurfaceCondition> surfaces;
    for (const NodeId node : held_->marked()) {
        const Spot spot = graph.spot(node);
        surfaces.push_back({spot, data_->world.toWorld(spot), held_->isClosed(node), held_->halts(node),
                            costValue(held_->extra(node))});
    }
    std::ranges::sort(surfaces, {}, [](const SurfaceCondition& at) {
        return std::array{at.spot.y, at.spot.x, at.spot.z};
    });
    return surfaces;
}

void QueryConditions::follow(const Navigation& navigation) {
    const auto& later = detail::Access::sharedDataOf(navigation);
    if (auto moved = held_->carried(Translator(*data_).graph(), Translator(*later).graph()))
        held_ = std::make_shared<Conditions>(std::move(*moved));
    data_ = later;
}

ConditionsPtr detail::Access::conditionsOf(const std::optional<QueryConditions>& conditions,
                                           const NavigationData& data) {
    if (!conditions) return nullptr;
    const Conditions& held = *conditions->held_;
    if (conditions->data_.get() == &data || held.empty()) return conditions->held_;
    const NavGraph& from = Translator(*conditions->data_).graph();
    const std::scoped_lock lock(data.carried.mutex);
    if (data.carried.version != held.version() || data.carried.fromRevision != from.revision()) {
        auto moved = held.carried(from, Translator(data).graph());
        data.carried.moved = moved ? std::make_shared<const Conditions>(std::move(*moved)) : nullptr;
        data.carried.version = held.version();
        data.carried.fromRevision = from.revision();
    }
    return data.carried.moved ? data.carried.moved : conditions->held_;
}

} // namespace cairn
