#include "Cave.h"

#include <queue>

#include <algorithm>
#include <iostream>
#include <map>
#include <random>

namespace caves {
namespace {

/// The cells inside the outer wall that pass the test.
template <class Test>
std::set<cairn::Cell> innerCells(int width, int height, Test test) {
    std::set<cairn::Cell> cells;
    for (int y = 1; y < height - 1; ++y)
        for (int x = 1; x < width - 1; ++x)
            if (test(cairn::Cell{x, y})) cells.insert({x, y});
    return cells;
}

std::set<cairn::Cell> growChambers(int width, int height, unsigned seed) {
    std::mt19937 random(seed);
    std::set<cairn::Cell> floor = innerCells(width, height, [&](cairn::Cell /*cell*/) { return random() % 100 < 50; });
    for (int pass = 0; pass < 3; ++pass)
        floor = innerCells(width, height, [&](cairn::Cell cell) {
            std::size_t around = 0;
            for (int i = 0; i < 9; ++i)
                around += floor.count({cell.x + i % 3 - 1, cell.y + i / 3 - 1});
            return around >= 5;
        });
    return floor;
}

} // namespace

Cave::Cave(int width, int height, unsigned seed) : level_(cairn::Shape::Square4, width, height, "miner") {
    level_.setLayer("rock", {.blocked = true, .color = "#4b4f5a"});
    level_.setWorldFrame({.axes = cairn::Axes::Godot, .scale = 2});
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            level_.setColumn({x, y}, {{.top = 8, .layers = {"rock"}}});
    for (const cairn::Cell cell : growChambers(width, height, seed))
        clear(cell);
}

void Cave::clear(cairn::Cell cell) {
    floor_.insert(cell);
    level_.setColumn(cell, {{.top = 0}, {.bottom = 3, .top = 8, .layers = {"rock"}}});
}

void Cave::dig(cairn::Cell from, cairn::Cell to) {
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x)
        clear({x, from.y});
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y)
        clear({to.x, y});
}

std::optional<int> Cave::stepsBetween(cairn::Cell from, cairn::Cell to) const {
    std::map<cairn::Cell, int> steps{{from, 0}};
    for (std::queue<cairn::Cell> open({from}); !open.empty(); open.pop()) {
        const auto [x, y] = open.front();
        const int taken = steps.at({x, y});
        if (open.front() == to) return taken;
        for (const cairn::Cell next : {cairn::Cell{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}})
            if (floor_.contains(next) && steps.emplace(next, taken + 1).second) open.push(next);
    }
    return std::nullopt;
}

void Cave::print(const std::vector<cairn::Waypoint>& path) const {
    std::vector<std::string> rows(level_.height(), std::string(level_.width(), '#'));
    for (const cairn::Cell cell : floor_)
        rows[cell.y][cell.x] = ' ';
    for (const cairn::Waypoint& point : path)
        rows[point.spot.y][point.spot.x] = '.';
    for (const std::string& row : rows)
        std::cout << row << '\n';
}

} // namespace caves
