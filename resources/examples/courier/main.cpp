// Courier: a little game on an exported level. It plays itself, and exits with 1 if Cairn gives a wrong answer.

#include "Game.h"

#include <chrono>
#include <iostream>

namespace courier {
namespace {

namespace fs = std::filesystem;

/// Stands in for the designer, whose export replaces the file while the game runs.
void publish(const fs::path& exported, const fs::path& live) {
    const auto before = exists(live) ? last_write_time(live) : fs::file_time_type::clock::now();
    copy_file(exported, live, fs::copy_options::overwrite_existing);
    last_write_time(live, before + std::chrono::seconds(2));
}

/// Gives the cost of all the paths.
double playRound(Game& game, const fs::path& assets, const std::string& round) {
    double cost = 0;
    for (const Errand& errand : readErrands(assets / "errands.txt", assets / (round + ".answers"))) {
        const cairn::FoundPath path = game.carry(errand.from, errand.to);
        expectSameAnswer(errand, path);
        cost += errand.cost;
    }
    return cost;
}

/// A stroke over the bridge, in world positions as a mouse would give them.
std::vector<cairn::Location> lineOverBridge(const Game& game) {
    std::vector<cairn::Location> line;
    for (const cairn::Place& place : {cairn::Place{17, 15}, {22, 14}, {27, 14}, {33, 14}})
        line.emplace_back(game.navigation().navigator().surfaceAt(place).value().position);
    return line;
}

void play(const fs::path& assets) {
    const fs::path live = assets / "live.cairnnav";
    publish(assets / "day.cairnnav", live);
    Game game(live);
    const cairn::PlacedMarker post = game.navigation().markers().at(0);

    std::cout << "Day. A guard at the " << post.name << " can reach:\n";
    game.showReach(post.spot);
    const double byDay = playRound(game, assets, "day");
    expect(game.follow(lineOverBridge(game)).status == cairn::RouteStatus::Ok, "the bridge can be crossed");

    std::cout << "Alarm. The bridges are raised.\n";
    game.raiseBridges(true);
    expect(playRound(game, assets, "alarm") > byDay, "the way round is longer");
    const cairn::LineVerdict refused = game.follow(lineOverBridge(game));
    expect(refused.status != cairn::RouteStatus::Ok && refused.obstacle, "a raised bridge stops the line");
    game.raiseBridges(false);

    std::cout << "Something that is no level lands on the file.\n";
    publish(assets / "errands.txt", live);
    game.playFrame();

    std::cout << "Rain. The designer exports a new version.\n";
    publish(assets / "rain.cairnnav", live);
    game.playFrame();
    expect(playRound(game, assets, "rain") > byDay, "wet grass is slower");

    expect(game.patrolled() > 200, "the guards go round");
    std::cout << "The courier has earned " << game.coins() << " coins.\n";
}

} // namespace
} // namespace courier

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: courier ASSETS-FOLDER\n";
        return 2;
    }
    try {
        courier::play(argv[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "courier: " << error.what() << '\n';
        return 1;
    }
}
