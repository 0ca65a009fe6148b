// Towers: a little tower defence. Creeps march from the gate to the keep, while towers go up in their way. A tower that
// would cut the gate off from the keep is refused. It exits with 1 if Cairn gives a wrong answer.

#include <cairn/Crowd.h>
#include <cairn/LevelBuilder.h>
#include <cairn/Queries.h>

#include <array>
#include <cmath>
#include <iostream>
#include <map>
#include <stdexcept>

namespace towers {
namespace {

constexpr int width = 72;
constexpr int height = 24;
constexpr int towerCount = 5 * height;
constexpr int creepCount = 200;
constexpr double frameSeconds = 0.05;
constexpr double creepHealth = 9; ///< seconds beside a tower
constexpr cairn::Cell gate{0, height / 2};
constexpr cairn::Cell keep{width - 1, height / 2};

void expect(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("expected that " + what);
}

cairn::Place placeOf(cairn::Cell cell) {
    return {cell.x, cell.y, 0};
}

std::array<cairn::Cell, 4> beside(cairn::Cell cell) {
    return {{{cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}}};
}

/// The game's own idea of the map, which Cairn's answers are held to.
struct Board {
    std::vector<std::string> rows = std::vector<std::string>(height, std::string(width, '.'));

    static bool holds(cairn::Cell cell) { return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height; }
    bool hasTower(cairn::Cell cell) const { return holds(cell) && rows[cell.y][cell.x] == 'T'; }

    /// From each cell, row by row; -1 where there is no way.
    std::vector<int> stepsToKeep() const {
        std::vector<int> steps(std::size_t{width} * height, -1);
        steps[keep.y * width + keep.x] = 0;
        std::vector<cairn::Cell> reached{keep};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const cairn::Cell here = reached[next];
            for (const cairn::Cell cell : beside(here)) {
                if (!holds(cell) || hasTower(cell) || steps[cell.y * width + cell.x] >= 0) continue;
                steps[cell.y * width + cell.x] = steps[here.y * width + here.x] + 1;
                reached.push_back(cell);
            }
        }
        return steps;
    }
};

class Game {
public:
    Game() { level_.setLayer("tower", {.blocked = true}); }

    void play() {
        for (int frame = 0; killed_ + arrived_ < creepCount; ++frame) {
            // Walls across the map, from the top and from the bottom in turn. The last tower of each would shut it.
            if (const int tower = frame / 4, wall = tower / height, along = tower % height;
                frame % 4 == 0 && tower < towerCount)
                build({12 * (wall + 1), wall % 2 == 0 ? along : height - 1 - along});
            if (frame % 8 == 0 && frame / 8 < creepCount) sendCreep();
            march();
            shoot();
        }
        for (const std::string& row : board_.rows)
            std::cout << row << '\n';
        std::cout << towerCount - refused_ << " towers built, " << refused_ << " refused; " << killed_
                  << " creeps killed, " << arrived_ << " got through.\n";
    }

private:
    void build(cairn::Cell site) {
        const std::array<cairn::Location, 1> built{placeOf(site)};
        const bool cuts = cairn::wouldCut(level_.bake().navigator(), placeOf(gate), placeOf(keep), built);
        Board after = board_;
        after.rows[site.y][site.x] = 'T';
        expect(cuts == (after.stepsToKeep()[gate.y * width + gate.x] < 0),
               "just the towers that cut the way are refused");
        if (cuts) {
            ++refused_;
            return;
        }
        board_ = std::move(after);
        level_.paint(placeOf(site), "tower");
        crowd_.setLevel(level_.bake());
    }

    void sendCreep() {
        const cairn::UnitId creep = crowd_.add("", placeOf(gate));
        crowd_.moveTo(creep, placeOf(keep));
        health_[creep] = creepHealth;
    }

    void march() {
        for (const cairn::UnitEvent& event : crowd_.step(frameSeconds)) {
            expect(event.kind == cairn::UnitEventKind::Arrived, "no creep is blocked");
            crowd_.remove(event.unit);
            health_.erase(event.unit);
            ++arrived_;
        }
    }

    void shoot() {
        for (const cairn::UnitPose& creep : crowd_.poses()) {
            const cairn::Cell at{static_cast<int>(std::lround(creep.position.x)),
                                 static_cast<int>(std::lround(creep.position.y))};
            expect(!board_.hasTower(at), "no creep is in a tower");
            for (const cairn::Cell cell : beside(at))
                if (board_.hasTower(cell)) health_[creep.id] -= frameSeconds;
        }
        killed_ += static_cast<int>(std::erase_if(health_, [this](const auto& creep) {
            if (creep.second <= 0) crowd_.remove(creep.first);
            return creep.second <= 0;
        }));
    }

    cairn::LevelBuilder level_{cairn::Shape::Square4, width, height};
    cairn::Crowd crowd_{level_.bake()};
    Board board_;
    std::map<cairn::UnitId, double> health_;
    int refused_ = 0;
    int killed_ = 0;
    int arrived_ = 0;
};

} // namespace
} // namespace towers

int main() {
    try {
        towers::Game().play();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "towers: " << error.what() << '\n';
        return 1;
    }
}
