#include "engine/runtime/api/Access.h"
#include "engine/runtime/api/Translator.h"
#include "engine/runtime/navfile/binary/NavBinary.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

detail::NavigationData::NavigationData(NavSet navSet)
    : set(std::move(navSet)), world(set.mapping()), routes(set.routes.begin(), set.routes.end()),
      markers(set.markers.begin(), set.markers.end()), areas(set.areas.begin(), set.areas.end()), areaIndex(set.areas) {
    for (const NavGraphPtr& graph : set.graphs)
        agents.push_back(graph->agent());
    for (const NavLayer& layer : set.layers())
        layers.push_back(layer.name);
}

std::vector<Waypoint> detail::NavigationData::waypoints(std::span<const Spot> spots,
                                                        std::span<const MoveKind> moves) const {
    std::vector<Waypoint> points;
    points.reserve(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i)
        points.push_back(waypoint(spots[i], i == 0 ? MoveKind::Walk : moves[i - 1]));
    return points;
}

Navigation::Navigation(std::shared_ptr<const detail::NavigationData> data) : data_(std::move(data)) {}

Navigation Navigation::open(const std::filesystem::path& file) {
    return detail::Access::navigationOf(loadNavBinary(file));
}

Navigation Navigation::fromBytes(std::span<const std::byte> bytes, std::shared_ptr<const void> owner,
                                 const std::string& nameInErrors) {
    return detail::Access::navigationOf(
        readNavBinary({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, std::move(owner), nameInErrors));
}

Navigation Navigation::withSearchTables(std::size_t memoryBytes) const {
    NavSet set = data_->set;
    set.buildSearchTables(memoryBytes);
    return detail::Access::navigationOf(std::move(set));
}

Navigator Navigation::navigator(std::string_view agent) const {
    const auto found = agent.empty() ? agents().begin() : std::ranges::find(agents(), agent);
    if (found == agents().end()) throw std::invalid_argument(noSuchName("agent", agent, agents()));
    return detail::Access::navigatorOf(data_, static_cast<std::size_t>(found - agents().begin()));
}

Shape Navigation::shape() const {
    return data_->set.grid().shape;
}

int Navigation::width() const {
    return data_->set.grid().width;
}

int Navigation::height() const {
    return data_->set.grid().height;
}

const std::vector<std::string>& Navigation::agents() const {
    return data_->agents;
}

const std::vector<std::string>& Navigation::layers() const {
    return data_->layers;
}

const std::vector<PlacedRoute>& Navigation::routes() const {
    return data_->routes;
}

const PlacedRoute& Navigation::route(std::string_view name) const {
    const auto found = std::ranges::find(routes(), name, &PlacedRoute::name);
    if (found == routes().end()) throw std::invalid_argument(noSuchName("route", name, {}));
    return *found;
}

const std::vector<PlacedMarker>& Navigation::markers() const {
    return data_->markers;
}

const std::vector<PlacedLink>& Navigation::links() const {
    return data_->set.links;
}

const std::vector<PlacedCheck>& Navigation::checks() const {
    return data_->set.checks;
}

const std::vector<PlacedArea>& Navigation::areas() const {
    return data_->areas;
}

std::vector<const PlacedArea*> Navigation::areasAt(const Location& location) const {
    // Every agent's graph has all the surfaces.
    const Translator translator(navigator());
    const NodeId surface = translator.graph().surfaceAt(translator.place(location));
    std::vector<const PlacedArea*> found;
    if (surface != noNode)
        for (const std::size_t index : data_->areaIndex.holding(translator.graph().spot(surface)))
            found.push_back(&areas()[index]);
    return found;
}

std::vector<Waypoint> Navigation::areaSurfaces(std::string_view area) const {
    const auto found = std::ranges::find(data_->set.areas, area, &NavArea::name);
    if (found == data_->set.areas.end()) throw std::invalid_argument(noSuchName("area", area, {}));
    std::vector<Waypoint> surfaces;
    for (const Spot spot : found->spots())
        surfaces.push_back(data_->waypoint(spot));
    return surfaces;
}

const Properties& Navigation::properties() const {
    return data_->set.properties;
}

const Properties& Navigation::layerProperties(std::string_view layer) const {
    const auto found = std::ranges::find(layers(), layer);
    if (found == layers().end()) throw std::invalid_argument(noSuchName("layer", layer, layers()));
    return data_->set.terrain.at(static_cast<std::size_t>(found - layers().begin())).properties;
}

const std::string& Navigation::levelHash() const {
    if (!data_->set.lateHash) return data_->set.levelHash;
    std::call_once(data_->hashed, [this] { data_->lateHash = data_->set.lateHash(); });
    return data_->lateHash;
}

} // namespace cairn
