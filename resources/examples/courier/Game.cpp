#include "Game.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>

namespace courier {
namespace {

constexpr cairn::OwnerId courierId = 1;
constexpr double guardSpeed = 0.5; ///< world units a frame
constexpr double courierSpeed = 0.8;
constexpr double guardReach = 45; ///< a cost
constexpr int wage = 10;
constexpr int toll = 3;

std::ostream& operator<<(std::ostream& out, const cairn::Place& place) {
    return out << '(' << place.x << ", " << place.y << ')';
}

} // namespace

Game::Game(const std::filesystem::path& levelFile) : level_(levelFile), guards_(2) {
    postGuards();
}

void Game::postGuards() {
    const std::vector<cairn::PlacedRoute>& routes = navigation().routes();
    const auto patrol = std::ranges::find(routes, "bridge patrol", &cairn::PlacedRoute::name);
    expect(patrol != routes.end() && patrol->loop && patrol->status != cairn::RouteStatus::Broken,
           "the level has a patrol that can be walked");
    double headStart = 0;
    for (Walker& guard : guards_) {
        guard.follow(patrol->points, true);
        guard.advance(headStart);
        headStart += 30;
    }
}

void Game::raiseBridges(bool raised) {
    closed_ = raised ? cairn::Doors{"timber"} : cairn::Doors{};
}

void Game::playFrame() {
    if (level_.reloadIfChanged()) {
        std::cout << "  the level has been reloaded\n";
        postGuards();
    }
    for (Walker& guard : guards_)
        guard.advance(guardSpeed);
    courier_.advance(courierSpeed);
}

cairn::Answer Game::await(std::optional<cairn::Ticket> ticket) {
    expect(ticket.has_value(), "the queue has room");
    // With a screen, frames would go on meanwhile and each would drain. Waiting makes every run the same.
    requests_.waitUntilIdle();
    const std::vector<cairn::Answer> answers = requests_.drain();
    expect(answers.size() == 1 && answers[0].ticket == ticket && answers[0].outcome == cairn::Outcome::Done,
           "the ticket gets its one answer");
    return answers[0];
}

bool Game::isCaught() const {
    const cairn::Navigator navigator = navigation().navigator("guard");
    const auto underfoot = navigator.surfaceAt(courier_.position());
    return underfoot && std::ranges::any_of(guards_, [&](const Walker& guard) {
               const std::vector<cairn::InRange> reach = navigator.range(guard.position(), guardReach, closed_);
               return std::ranges::count(reach, underfoot->spot, &cairn::InRange::spot) > 0;
           });
}

void Game::walk(const std::vector<cairn::Waypoint>& points) {
    courier_.follow(points);
    int frames = 0;
    bool caught = false;
    for (; !courier_.arrived(); ++frames) {
        playFrame();
        caught = caught || isCaught();
    }
    const auto underfoot = navigation().navigator().surfaceAt(courier_.position());
    expect(underfoot && underfoot->walkable && underfoot->spot == points.back().spot,
           "the courier ends on the floor that he was sent to");
    coins_ += caught ? wage - toll : wage;
    std::cout << "delivered in " << frames << " frames" << (caught ? ", with a toll\n" : "\n");
}

cairn::FoundPath Game::carry(cairn::Place from, cairn::Place to) {
    const cairn::Navigator navigator = navigation().navigator();
    cairn::FoundPath path = await(requests_.findPath(courierId, navigator, from, to, {.closed = closed_})).path.value();
    std::cout << "  " << from << " to " << to << ": ";
    if (path.status == cairn::PathStatus::Ok) {
        std::cout << "cost " << path.cost << ", ";
        walk(path.points);
    } else {
        std::cout << "refused: " << path.reason << '\n';
    }
    return path;
}

cairn::LineVerdict Game::follow(const std::vector<cairn::Location>& line) {
    const cairn::Navigator navigator = navigation().navigator();
    cairn::LineVerdict verdict =
        await(requests_.validate(courierId, navigator, line, {.closed = closed_})).line.value();
    std::cout << "  the player's line: ";
    if (verdict.status == cairn::RouteStatus::Ok)
        walk(verdict.points);
    else
        std::cout << "refused: " << verdict.reason << '\n';
    return verdict;
}

void Game::showReach(cairn::Spot centre) const {
    const cairn::Navigator navigator = navigation().navigator("guard");
    std::set<cairn::Spot> reached;
    for (const cairn::InRange& surface : navigator.range(placeOf(centre), guardReach, closed_))
        reached.insert(surface.spot);
    for (int y = centre.y - 5; y <= centre.y + 5; ++y) {
        std::cout << (y % 2 == 0 ? "  " : "   ");
        for (int x = centre.x - 7; x <= centre.x + 7; ++x) {
            const cairn::Place place{x, y, centre.z};
            const auto surface = navigator.surfaceAt(place);
            const bool inReach = surface && reached.contains(surface->spot);
            const cairn::FoundPath path = navigator.findPath(placeOf(centre), place, {.closed = closed_});
            expect(inReach == (path.status == cairn::PathStatus::Ok && path.cost <= guardReach),
                   "the range holds just what a path reaches within its cost");
            std::cout << (place.cell() == centre.cell()  ? " G"
                          : inReach                      ? " *"
                          : surface && surface->walkable ? " ."
                                                         : " #");
        }
        std::cout << '\n';
    }
}

} // namespace courier
