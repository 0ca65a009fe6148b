#include "tests/engine/oracles/Model.h"

namespace cairn::test::oracle {

Model::Model(const Level& level, const Agent& agent, LayerMask closed) : level_(level), agent_(agent) {
    grid().bounds().forEach([&](Cell cell) {
        const ColumnView column = level.columns.at(cell);
        for (std::size_t i = 0; i < column.size(); ++i)
            addSurface(cell, column[i], i + 1 < column.size() ? column[i + 1].bottom : 1000000);
    });
    keepClearOfWalls();
    blur();
    std::erase_if(spots_, [&](Spot spot) { return (surfaces_[spot].layers & closed) != 0; });
}

void Model::addSurface(Cell cell, const Span& span, int ceiling) {
    std::optional<double> cost = 0;
    bool blurs = true;
    for (const Layer& layer : level_.layers) {
        if ((span.layers & layerMask(layer.key)) == 0) continue;
        cost = layer.blocked ? std::nullopt : std::optional(layer.penalty);
        if (agent_.layers.contains(layer.name)) cost = agent_.layers[layer.name];
        blurs = layer.blur;
    }
    if (!cost || ceiling - span.top < mobility().height) return;
    const Spot spot{cell.x, cell.y, span.top};
    spots_.insert(spot);
    surfaces_[spot] = {ceiling, span.layers, *cost, blurs};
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

std::optional<MoveKind> Model::kindOfMove(Spot from, Spot to) const {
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
    const std::size_t ways = waysRound(from, to).size();
    return grid().corners == Corners::Any || ways == 2 || (ways == 1 && grid().corners == Corners::One);
}

std::vector<Model::Move> Model::moves(Spot from) const {
    std::vector<Move> found;
    const auto add = [&](Spot to, double length) {
        const auto kind = kindOfMove(from, to);
        if (!kind) return;
        const std::array surcharges{0.0, mobility().stepCost, mobility().jumpCost, mobility().dropCost};
        const double crossing = length * (1 + (penalty(from) + penalty(to)) / 20);
        found.push_back({to, *kind, crossing + surcharges[static_cast<std::size_t>(*kind)]});
    };
    for (const Cell cell : sidesOf(grid().shape, from.cell()))
        for (const Spot to : spotsIn(cell))
            add(to, 10);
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
