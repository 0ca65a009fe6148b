// Towers: a little tower defence. Every frame builds one tower and asks for the way of each of 200 creeps. A tower that
// would cut the gate off from the keep is refused. It exits with 1 if Cairn gives a wrong answer.

#include <cairn/LevelBuilder.h>
#include <cairn/PathRequests.h>
#include <cairn/Queries.h>

#include <array>
#include <chrono>
#include <iostream>
#include <map>
#include <stdexcept>

namespace towers {
namespace {

constexpr int width = 72;
constexpr int height = 24;
constexpr int frames = 5 * height;
constexpr std::chrono::milliseconds pathBudget{8}; // of each frame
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

struct Creep {
    cairn::Cell at = gate;
    int health = 12;
    std::vector<cairn::Waypoint> way = {};
};

class Game {
public:
    Game() {
        level_.setLayer("tower", {.blocked = true});
        for (int index = 0; index < std::ssize(creeps_); ++index)
            creeps_[index].at = {index / height, index % height};
    }

    void play() {
        for (int frame = 0; frame < frames; ++frame) {
            // Walls across the map, from the top and from the bottom in turn. The last tower of each would shut it.
            const int wall = frame / height, along = frame % height;
            build({12 * (wall + 1), wall % 2 == 0 ? along : height - 1 - along});
            ask();
            requests_.workFor(pathBudget);
            collect();
            for (Creep& creep : creeps_)
                move(creep);
        }
        const int inTime = answered_;
        requests_.waitUntilIdle();
        collect();
        expect(stepsOfTicket_.empty(), "every ticket ends");

        for (const std::string& row : board_.rows)
            std::cout << row << '\n';
        std::cout << frames - refused_ << " towers built, " << refused_ << " refused; " << killed_ << " creeps killed, "
                  << arrived_ << " got through.\n"
                  << inTime << " of " << frames * creeps_.size() << " requests were answered.\n";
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
    }

    void ask() {
        const cairn::Navigator navigator = level_.bake().navigator();
        const std::vector<int> steps = board_.stepsToKeep();
        for (std::size_t index = 0; index < creeps_.size(); ++index) {
            const cairn::Cell at = creeps_[index].at;
            const auto ticket = requests_.findPath(index, navigator, placeOf(at), placeOf(keep), {.smooth = false});
            if (ticket) stepsOfTicket_[ticket->id] = steps[at.y * width + at.x];
        }
    }

    void collect() {
        for (cairn::Answer& answer : requests_.drain()) {
            const auto asked = stepsOfTicket_.extract(answer.ticket.id);
            expect(!asked.empty(), "a ticket ends only once");
            if (!answer.path) continue;
            const bool found = answer.path->status == cairn::PathStatus::Ok;
            expect(found ? answer.path->cost == 10 * asked.mapped() : asked.mapped() < 0, "the path is the shortest");
            creeps_[answer.ticket.owner].way = std::move(answer.path->points);
            ++answered_;
        }
    }

    void move(Creep& creep) {
        // The way may be some frames old, so the creep finds itself on it and looks before it steps.
        for (std::size_t index = 0; index + 1 < creep.way.size(); ++index) {
            if (creep.way[index].spot.cell() != creep.at) continue;
            if (const cairn::Cell next = creep.way[index + 1].spot.cell(); !board_.hasTower(next)) creep.at = next;
            break;
        }
        for (const cairn::Cell cell : beside(creep.at))
            if (board_.hasTower(cell)) --creep.health;
        if (creep.health > 0 && !board_.hasTower(creep.at) && creep.at != keep) return;
        ++(creep.at == keep ? arrived_ : killed_);
        creep = {};
    }

    cairn::LevelBuilder level_{cairn::Shape::Square4, width, height};
    cairn::PathRequests requests_{{.threads = 0}};
    Board board_;
    std::vector<Creep> creeps_ = std::vector<Creep>(200);
    std::map<std::uint64_t, int> stepsOfTicket_; ///< the right answer to each open one
    int answered_ = 0;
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
