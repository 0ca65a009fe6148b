#include "tests/engine/oracles/Model.h"

#include <numbers>

namespace cairn::test::oracle {

Model::Model(const Level& level, const Agent& agent, LayerMask closed) : level_(level), agent_(agent), closed_(closed) {
    grid().bounds().forEach([&](Cell cell) {
        const ColumnView column = level.columns.at(cell);
        for (std::size_t i = 0; i < column.size(); ++i)
            addSurface(cell, column[i], i + 1 < column.size() ? column[i + 1].bottom : 1000000);
    });
    keepClearOfWalls();
    if (closed == 0)
        blur();
    else
        penalties_ = Model(level, agent).penalties_;
}

std::optional<double> Model::penaltyOf(const Layer& layer) const {
    if ((layerMask(layer.key) & closed_) != 0) return std::nullopt;
    if (agent_.layers.contains(layer.name)) return agent_.layers.at(layer.name);
    return layer.blocked ? std::nullopt : std::optional(layer.penalty);
}

const Layer* Model::terrainOf(LayerMask layers) const {
    const Layer* latest = nullptr;
    for (const Layer& layer : level_.layers)
        if ((layers & layerMask(layer.key)) != 0) latest = &layer;
    return latest;
}

void Model::addSurface(Cell cell, const Span& span, int ceiling) {
    const Layer* terrain = terrainOf(span.layers);
    const std::optional<double> cost = terrain ? penaltyOf(*terrain) : 0;
    if (!cost || (span.layers & closed_) != 0 || ceiling - span.top < mobility().height) return;
    const Spot spot{cell.x, cell.y, span.top};
    spots_.insert(spot);
    surfaces_[spot] = {ceiling, *cost, !terrain || terrain->blur};
}

std::vector<Spot> Model::spotsIn(Cell cell) const {
    return {spots_.lower_bound({cell.x, cell.y, -maxHeight}), spots_.upper_bound({cell.x, cell.y, maxHeight})};
}

std::optional<Spot> Model::standing(const Place& place) const {
    std::optional<Spot> nearest;
    const int wanted = place.z.value_or(maxHeight);
    for (const Span& span : level_.columns.at(place.cell()))
        if (!nearest || std::abs(span.top - wanted) < std::abs(nearest->z - wanted))
            nearest = Spot{place.x, place.y, span.top};
    return nearest && spots_.contains(*nearest) ? nearest : std::nullopt;
}

Model::Air Model::airBetween(Spot from, Spot to) const {
    return {std::max(from.z, to.z), std::min(surfaces_.at(from).ceiling, surfaces_.at(to).ceiling)};
}

std::vector<Model::Met> Model::barriersBetween(Cell from, Cell to, Air air) const {
    std::vector<Met> met;
    const auto look = [&](Cell owner, Cell beyond) {
        const ColumnView column = level_.columns.at(owner);
        for (std::size_t i = 0; i < column.size(); ++i) {
            if (column[i].top >= air.high || (i + 1 < column.size() && column[i + 1].bottom <= air.low)) continue;
            column[i].barriers.forEach([&](Barrier barrier) {
                if (grid().neighbour(owner, barrier.side) == beyond)
                    met.push_back({terrainOf(layerMask(barrier.key)), !barrier.oneWay || owner == from});
            });
        }
    };
    look(from, to);
    look(to, from);
    return met;
}

bool Model::meetsBarrier(Spot from, Spot to) const {
    return !barriersBetween(from.cell(), to.cell(), airBetween(from, to)).empty();
}

std::optional<double> Model::toll(Spot from, Spot to) const {
    double sum = 0;
    for (const Met& met : barriersBetween(from.cell(), to.cell(), airBetween(from, to))) {
        const auto cost = met.acts ? penaltyOf(*met.layer) : 0;
        if (!cost) return std::nullopt;
        sum += std::max(0.0, *cost);
    }
    return sum;
}

std::optional<MoveKind> Model::kindOfMove(Spot from, Spot to) const {
    const auto kind = kindByHeights(from, to);
    if (!kind || !meetsBarrier(from, to)) return kind;
    if (!toll(from, to)) return std::nullopt;
    return kind == MoveKind::Walk || kind == MoveKind::Step ? MoveKind::Cross : kind;
}

std::optional<MoveKind> Model::kindByHeights(Spot from, Spot to) const {
    const int ceiling = std::min(surfaces_.at(from).ceiling, surfaces_.at(to).ceiling), rise = to.z - from.z;
    if (ceiling - std::max(from.z, to.z) < mobility().height) return std::nullopt;
    if (rise == 0) return MoveKind::Walk;
    if (std::abs(rise) <= mobility().step) return MoveKind::Step;
    if (rise > 0 && rise <= mobility().jump) return MoveKind::Jump;
    if (rise < 0 && -rise <= mobility().drop) return MoveKind::Drop;
    return std::nullopt;
}

std::optional<Spot> Model::onFoot(Spot from, Cell into) const {
    for (const Spot to : spotsIn(into))
        if (const auto kind = kindOfMove(from, to); kind == MoveKind::Walk || kind == MoveKind::Step) return to;
    return std::nullopt;
}

std::vector<Spot> Model::waysRound(Spot from, Spot to) const {
    std::vector<Spot> ways;
    for (const Cell cell : {Cell{from.x, to.y}, Cell{to.x, from.y}})
        if (const auto beside = onFoot(from, cell); beside && onFoot(*beside, to.cell()) == to) ways.push_back(*beside);
    return ways;
}

bool Model::hasDiagonal(Spot from, Spot to) const {
    if (grid().shape != Shape::Square8 || onFoot(from, to.cell()) != to) return false;
    for (const Cell beside : {Cell{from.x, to.y}, Cell{to.x, from.y}})
        for (const Cell end : {from.cell(), to.cell()})
            if (!barriersBetween(end, beside, airBetween(from, to)).empty()) return false;
    const std::size_t ways = waysRound(from, to).size();
    return grid().corners == Corners::Any || ways == 2 || (ways == 1 && grid().corners == Corners::One);
}

double Model::groundCost(Spot from, Spot to, double length) const {
    return length * (1 + (grid().costs == Costs::Enter ? penalty(to) / 10 : (penalty(from) + penalty(to)) / 20));
}

double Model::turnCost(Cell before, Cell at, Cell next) const {
    const Point in = centreOf(grid().shape, at) - centreOf(grid().shape, before);
    const Point out = centreOf(grid().shape, next) - centreOf(grid().shape, at);
    const double angle = std::atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y);
    return mobility().turnCost * std::abs(angle) / (std::numbers::pi / 2);
}

bool Model::isGap(Cell cell, Air air, int lowerEnd) const {
    const Span* under = nullptr;
    for (const Span& span : level_.columns.at(cell)) {
        if (span.top > air.low && span.bottom < air.high) return false;
        if (span.top <= air.low) under = &span;
    }
    if (!under) return true;
    const Layer* terrain = terrainOf(under->layers);
    if ((under->layers & closed_) != 0 || (terrain && terrain->blocked && !terrain->low)) return false;
    return (terrain && !penaltyOf(*terrain)) || lowerEnd - under->top > mobility().step;
}

void Model::addLeaps(Spot from, Cell first, std::vector<Move>& found) const {
    const auto centre = [&](Cell cell) { return centreOf(grid().shape, cell); };
    std::vector<Cell> line{from.cell(), first};
    for (int over = 1; over <= mobility().leap; ++over) {
        const Point onward = centre(line.back()) + centre(first) - centre(from.cell());
        line.push_back(std::ranges::min(sidesOf(grid().shape, line.back()), {},
                                        [&](Cell cell) { return distance(centre(cell), onward); }));
        for (const Spot to : spotsIn(line.back())) {
            const Air air{std::max(from.z, to.z), std::max(from.z, to.z) + mobility().height};
            bool clear = kindByHeights(from, to).has_value();
            for (std::size_t i = 1; i < line.size(); ++i)
                clear = clear && barriersBetween(line[i - 1], line[i], air).empty() &&
                        (i + 1 == line.size() || isGap(line[i], air, std::min(from.z, to.z)));
            if (clear)
                found.push_back({to, MoveKind::Leap, groundCost(from, to, 10 * (over + 1)) + mobility().leapCost});
        }
    }
}

std::vector<Model::Move> Model::moves(Spot from) const {
    std::vector<Move> found;
    const auto add = [&](Spot to, double length) {
        const auto kind = kindOfMove(from, to);
        if (!kind) return;
        const double surcharge = kind == MoveKind::Step   ? mobility().stepCost
                                 : kind == MoveKind::Jump ? mobility().jumpCost
                                 : kind == MoveKind::Drop ? mobility().dropCost
                                                          : 0;
        found.push_back({to, *kind, groundCost(from, to, length) + surcharge + toll(from, to).value_or(0)});
    };
    for (const Cell cell : sidesOf(grid().shape, from.cell())) {
        for (const Spot to : spotsIn(cell))
            add(to, 10);
        if (mobility().radius == 0) addLeaps(from, cell, found);
    }
    for (const Cell away : {Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}})
        for (const Spot to : spotsIn({from.x + away.x, from.y + away.y}))
            if (hasDiagonal(from, to)) add(to, std::round(grid().diagonalCost * 1000) / 1000);
    for (const Link& link : level_.links) {
        const auto start = standing(link.from), end = standing(link.to);
        if (!start || !end || !link.admits(agent_.name)) continue;
        if (start == from) found.push_back({*end, MoveKind::Link, link.cost});
        if (end == from && !link.oneWay) found.push_back({*start, MoveKind::Link, link.cost});
    }
    return found;
}

void Model::keepClearOfWalls() {
    if (mobility().radius == 0) return;
    std::set<Spot> tooNear;
    for (const Spot spot : spots_) {
        const auto joined = [&](Spot other) { return kindOfMove(spot, other) || kindOfMove(other, spot); };
        for (const Cell cell : sidesOf(grid().shape, spot.cell()))
            if (std::ranges::none_of(spotsIn(cell), joined)) tooNear.insert(spot);
    }
    for (int steps = 1; steps < mobility().radius; ++steps)
        for (const Spot spot : std::set(tooNear))
            for (const Cell cell : sidesOf(grid().shape, spot.cell()))
                if (const auto next = onFoot(spot, cell)) tooNear.insert(*next);
    std::erase_if(spots_, [&](Spot spot) { return tooNear.contains(spot); });
}

void Model::blurAlong(Point axis) {
    const std::map<Spot, double> before = penalties_;
    for (const double sign : {-1.0, 1.0}) {
        std::map<Spot, Spot> next;
        for (const Spot spot : spots_)
            for (const Cell cell : sidesOf(grid().shape, spot.cell()))
                if (distance(centreOf(grid().shape, cell), centreOf(grid().shape, spot.cell()) + axis * sign) < 0.1)
                    next[spot] = onFoot(spot, cell).value_or(spot);
        for (auto& [spot, sum] : penalties_) {
            Spot at = spot;
            for (int i = 0; i < level_.blur.radius; ++i) {
                at = next.at(at);
                sum += before.at(at);
            }
        }
    }
    for (auto& [spot, sum] : penalties_)
        sum /= 2 * level_.blur.radius + 1;
}

void Model::blur() {
    for (const Spot spot : spots_) {
        const bool atEdge = std::ranges::any_of(sidesOf(grid().shape, spot.cell()), [&](Cell cell) {
            return grid().contains(cell) && !onFoot(spot, cell);
        });
        penalties_[spot] = surfaces_[spot].penalty + (atEdge ? level_.blur.edgePenalty : 0);
    }
    const double spacing = std::sqrt(0.75);
    std::vector<Point> axes{{1, 0}, {0, 1}};
    if (grid().shiftsRows()) axes = {{1, 0}, {0.5, spacing}, {-0.5, spacing}};
    if (grid().shiftsColumns()) axes = {{spacing, 0.5}, {0, 1}, {-spacing, 0.5}};
    for (const Point axis : axes)
        blurAlong(axis);
    for (auto& [spot, value] : penalties_)
        value = surfaces_[spot].blur ? std::round(value * 100) / 100 : surfaces_[spot].penalty;
}

} // namespace cairn::test::oracle
