// Editing a level's settings, layers, agents and cells.

#include "engine/bindings/c/Inputs.h"

using namespace cairn;
using namespace cairn::c;

namespace {

SideBarrier barrierOf(const cairn_barrier& barrier) {
    return {textOf(barrier.layer, "a barrier's layer"), {barrier.towards_x, barrier.towards_y}, barrier.one_way != 0};
}

SolidSpan solidOf(const cairn_span& span) {
    return {span.has_bottom ? std::optional(span.bottom) : std::nullopt, span.top,
            namesOf("the list of layers", span.layers, span.layer_count),
            listOf("the list of barriers", span.barriers, span.barrier_count, barrierOf)};
}

cairn_span lentSpan(LentArrays& lent, const SolidSpan& span) {
    const auto kept = [](const SideBarrier& barrier) {
        return cairn_barrier{barrier.layer.c_str(), barrier.towards.x, barrier.towards.y, barrier.oneWay};
    };
    return {lent.names(span.layers),
            lent.array(span.barriers, kept),
            countOf(span.layers),
            countOf(span.barriers),
            span.bottom.has_value(),
            span.bottom.value_or(0),
            span.top};
}

} // namespace

cairn_error cairn_level_set_grid(cairn_level* level, const cairn_grid_settings* settings) {
    return guarded([&] {
        const auto grid = settingsOf<cairn_grid_settings>(settings, CAIRN_GRID_SETTINGS_INIT);
        behind(level).setGrid({choiceOf("corners", grid.corners, Corners::Any), grid.diagonal_cost, grid.cell_size,
                               grid.height_unit, choiceOf("costs", grid.costs, Costs::Enter)});
    });
}

cairn_error cairn_level_set_world(cairn_level* level, cairn_axes axes, double scale, cairn_vector origin) {
    return guarded([&] {
        behind(level).setWorldFrame({choiceOf("axes", axes, Axes::Blender), scale, {origin.x, origin.y, origin.z}});
    });
}

cairn_error cairn_level_set_blur(cairn_level* level, int32_t radius, double edge) {
    return guarded([&] { behind(level).setBlur(radius, edge); });
}

cairn_error cairn_level_set_layer(cairn_level* level, const char* name, const cairn_layer_settings* settings) {
    return guarded([&] {
        const auto layer = settingsOf<cairn_layer_settings>(settings, CAIRN_LAYER_SETTINGS_INIT);
        behind(level).setLayer(textOf(name), {layer.penalty, layer.blocked != 0, layer.blur != 0,
                                              textOrEmpty(layer.color), layer.low != 0});
    });
}

cairn_error cairn_level_set_agent(cairn_level* level, const char* name, const cairn_mobility* mobility,
                                  const cairn_penalty* penalties, int32_t count) {
    return guarded([&] {
        const auto body = mobilityOf(mobility);
        const auto own = listOf("the list of penalties", penalties, count, [](const cairn_penalty& penalty) {
            return std::pair(textOf(penalty.layer, "a penalty's layer"), numberOrNone(penalty.penalty));
        });
        behind(level).setAgent(textOf(name), {{body.height, body.step, body.jump, body.drop, body.radius,
                                               body.step_cost, body.jump_cost, body.drop_cost, body.size, body.leap,
                                               body.leap_cost, body.turn_cost, body.body_radius, body.speed},
                                              {own.begin(), own.end()}});
    });
}

cairn_error cairn_level_set_body(cairn_level* level, const char* name, const char* like, double radius, double height) {
    return guarded([&] { behind(level).setBody(textOf(name), textOrEmpty(like), radius, height); });
}

cairn_error cairn_level_column(const cairn_level* level, int32_t x, int32_t y, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        std::vector<SolidSpan> found = behind(level).column({x, y});
        into.reset();
        const std::vector<SolidSpan>& spans = into.lent.hold(std::move(found));
        into.spans = into.lent.array(spans, [&](const SolidSpan& span) { return lentSpan(into.lent, span); });
        into.count = countOf(spans);
    });
}

cairn_error cairn_level_set_column(cairn_level* level, int32_t x, int32_t y, const cairn_span* spans, int32_t count) {
    return guarded([&] { behind(level).setColumn({x, y}, listOf("the list of spans", spans, count, solidOf)); });
}

cairn_error cairn_level_paint(cairn_level* level, cairn_location at, const char* layer) {
    return guarded([&] { behind(level).paint(placeIn(at), textOf(layer, "the layer")); });
}

cairn_error cairn_level_erase(cairn_level* level, cairn_location at, const char* layer) {
    return guarded([&] { behind(level).erase(placeIn(at), textOf(layer, "the layer")); });
}

cairn_error cairn_level_set_barrier(cairn_level* level, cairn_location at, const cairn_barrier* barrier) {
    return guarded([&] { behind(level).setBarrier(placeIn(at), barrierOf(required(barrier, "the barrier"))); });
}

cairn_error cairn_level_remove_barrier(cairn_level* level, cairn_location at, const cairn_barrier* barrier) {
    return guarded([&] {
        const cairn_barrier& side = required(barrier, "the barrier");
        behind(level).removeBarrier(placeIn(at), {side.towards_x, side.towards_y}, textOrEmpty(side.layer));
    });
}
