#include "Game.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>

namespace courier {
namespace {

constexpr cairn::OwnerId courierId = 1;
constexpr double frameSeconds = 0.1;
constexpr double guardReach = 45; ///< a cost
constexpr const char* patrol = "bridge patrol";
constexpr int wage = 10;
constexpr int toll = 3;

std::ostream& operator<<(std::ostream& out, const cairn::Place& place) {
    return out << '(' << place.x << ", " << place.y << ')';
}

} // namespace

Game::Game(const std::filesystem::path& levelFile)
    : level_(levelFile), crowd_(navigation()), courier_(crowd_.add("", navigation().markers().at(0).position)) {
    crowd_.setSpeed(courier_, 5);
    const std::vector<cairn::Waypoint>& round = navigation().route(patrol).points;
    expect(!round.empty(), "the level has a patrol that can be walked");
    for (const cairn::Waypoint& post : {round.front(), round[round.size() / 2]})
        guards_.push_back(crowd_.add("guard", post.position));
    postGuards();
}

void Game::postGuards() {
    for (const cairn::UnitId guard : guards_)
        crowd_.follow(guard, navigation().route(patrol));
}

void Game::raiseBridges(bool raised) {
    closed_ = raised ? cairn::Doors{"timber"} : cairn::Doors{};
    crowd_.setSituation({closed_});
}

bool Game::playFrame() {
    if (level_.reloadIfChanged()) {
        std::cout << "  the level has been reloaded\n";
        crowd_.setLevel(navigation());
        postGuards();
    }
    bool arrived = false;
    for (const cairn::UnitEvent& event : crowd_.step(frameSeconds)) {
        if (event.unit != courier_) continue;
        expect(event.kind != cairn::UnitEventKind::Blocked, "the courier gets through");
        arrived = arrived || event.kind == cairn::UnitEventKind::Arrived;
    }
    for (const cairn::UnitId guard : guards_)
        patrolled_ += frameSeconds * std::hypot(crowd_.pose(guard).velocity.x, crowd_.pose(guard).velocity.y);
    return arrived;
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
    const auto underfoot = navigator.surfaceAt(crowd_.position(courier_));
    return underfoot && std::ranges::any_of(guards_, [&](cairn::UnitId guard) {
               const std::vector<cairn::InRange> reach = navigator.range(crowd_.position(guard), guardReach, closed_);
               return std::ranges::count(reach, underfoot->spot, &cairn::InRange::spot) > 0;
           });
}

void Game::walkUntil(cairn::Spot end) {
    int frames = 1;
    bool caught = false;
    for (; !playFrame(); ++frames)
        caught = caught || isCaught();
    const auto underfoot = navigation().navigator().surfaceAt(crowd_.position(courier_));
    expect(underfoot && underfoot->walkable && underfoot->spot == end,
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
        crowd_.place(courier_, from);
        crowd_.moveTo(courier_, to);
        walkUntil(path.points.back().spot);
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
    if (verdict.status == cairn::RouteStatus::Ok) {
        crowd_.follow(courier_, line);
        walkUntil(verdict.points.back().spot);
    } else {
        std::cout << "refused: " << verdict.reason << '\n';
    }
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
