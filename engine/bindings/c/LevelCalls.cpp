// Making, baking and writing a level that can be edited.

#include "engine/bindings/c/Inputs.h"

using namespace cairn;
using namespace cairn::c;

cairn_error cairn_level_new(cairn_shape shape, int32_t width, int32_t height, const char* agent, cairn_level** out) {
    return makeHandle(out, [&] {
        return LevelBuilder(choiceOf("the shape", shape, Shape::HexEvenQ), width, height, agent ? agent : "agent");
    });
}

cairn_error cairn_level_open(const char* file, cairn_level** out) {
    return makeHandle(out, [&] { return LevelBuilder::open(fileOf(file)); });
}

cairn_error cairn_level_load(const void* bytes, size_t size, const char* name, cairn_level** out) {
    return makeHandle(out, [&] { return LevelBuilder::fromText(bytesOf(bytes, size), name ? name : "level data"); });
}

cairn_error cairn_level_copy(const cairn_level* level, cairn_level** out) {
    return makeHandle(out, [&] { return behind(level); });
}

cairn_error cairn_level_grid(const cairn_level* level, cairn_shape* shape, int32_t* width, int32_t* height) {
    return guarded([&] {
        const LevelBuilder& builder = behind(level);
        offer(shape, static_cast<cairn_shape>(builder.shape()));
        offer(width, builder.width());
        offer(height, builder.height());
    });
}

cairn_error cairn_level_keep_tables(cairn_level* level, size_t budget) {
    return guarded([&] { behind(level).keepSearchTables(budget); });
}

cairn_error cairn_level_bake(cairn_level* level, cairn_navigation** out) {
    return makeHandle(out, [&] { return behind(level).bake(); });
}

cairn_error cairn_level_problems(cairn_level* level, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        std::vector<LevelProblem> found = behind(level).problems();
        into.reset();
        const std::vector<LevelProblem>& problems = into.lent.hold(std::move(found));
        into.problems = into.lent.array(problems, [](const LevelProblem& problem) {
            return cairn_problem{problem.kind.c_str(),
                                 problem.message.c_str(),
                                 problem.agent.c_str(),
                                 problem.subject.c_str(),
                                 static_cast<std::int32_t>(problem.severity),
                                 problem.spot.x,
                                 problem.spot.y,
                                 problem.spot.z};
        });
        into.count = countOf(problems);
    });
}

cairn_error cairn_level_text(const cairn_level* level, cairn_result* result) {
    return guarded([&] { behind(result).setText(behind(level).text()); });
}

cairn_error cairn_level_save(const cairn_level* level, const char* file) {
    return guarded([&] { behind(level).save(fileOf(file)); });
}

cairn_error cairn_level_export(cairn_level* level, const char* file, cairn_bool force) {
    return guarded([&] {
        LevelBuilder& builder = behind(level);
        if (builder.exportTo(fileOf(file), force != 0)) return;
        throw std::runtime_error(textOf(file) +
                                 " was not written, since the level has an error: " + builder.problems().at(0).message);
    });
}
