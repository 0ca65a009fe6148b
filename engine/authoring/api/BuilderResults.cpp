// The calls of `LevelBuilder` that bake, check, read and write a level.

#include "engine/authoring/api/BuilderState.h"
#include "engine/authoring/checks/SolveRoutes.h"
#include "engine/authoring/export/Export.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/api/Access.h"
#include "engine/runtime/support/ReadFile.h"

namespace cairn {
namespace {

ProblemSeverity publicSeverity(Severity severity) {
    return severity == Severity::Error     ? ProblemSeverity::Error
           : severity == Severity::Warning ? ProblemSeverity::Warning
                                           : ProblemSeverity::Info;
}

} // namespace

Level LevelBuilder::State::whole() const {
    Level copy = level;
    pending.copyInto(copy.columns);
    giveIds(copy);
    if (scene)
        copy.source.value().base =
            std::to_string(scene->first.x) + "," + std::to_string(scene->first.y) + "," + levelText(scene->level);
    return copy;
}

void LevelBuilder::State::rebake() {
    pending.moveInto(level.columns);
    giveIds(level);
    if (baked.level && *baked.level == level) return;
    baked = bakeAll(std::make_shared<const Level>(level), baked);
    navigation.reset();
}

void LevelBuilder::State::check() {
    rebake();
    if (checked == baked.level) return;
    report = checkLevel(baked, {}, report);
    checked = baked.level;
}

LevelBuilder LevelBuilder::open(const std::filesystem::path& file) {
    return LevelBuilder(std::make_unique<State>(loadLevel(file)));
}

LevelBuilder LevelBuilder::fromText(std::string_view text, const std::string& nameInErrors) {
    return LevelBuilder(std::make_unique<State>(parseLevel(decodeText(std::string(text)), nameInErrors)));
}

Navigation LevelBuilder::bake() {
    if (const std::string why = whyNotExportable(state_->level, ExportKind::Navigation); !why.empty())
        throw std::logic_error("LevelBuilder::bake: " + why);
    state_->rebake();
    if (state_->navigation) return *state_->navigation;
    // A game needs the routes, but should not wait for a survey of the whole map.
    if (state_->checked != state_->baked.level) state_->report.routes = solveRoutes(state_->baked, {}, state_->report);
    NavSet set = liveNavSetOf(state_->baked, state_->report, state_->areas);
    if (state_->tableBudget) set.buildSearchTables(*state_->tableBudget);
    return state_->navigation.emplace(detail::Access::navigationOf(std::move(set)));
}

void LevelBuilder::keepSearchTables(std::size_t memoryBytes) {
    if (std::exchange(state_->tableBudget, memoryBytes) == memoryBytes) return;
    state_->navigation.reset();
}

std::vector<LevelProblem> LevelBuilder::problems() {
    state_->check();
    std::vector<LevelProblem> found;
    for (const Problem& problem : state_->report.problems)
        found.push_back({problem.kind, publicSeverity(problem.severity), problem.spot, problem.message, problem.agent,
                         problem.subject});
    return found;
}

std::string LevelBuilder::text() const {
    return levelText(state_->whole());
}

void LevelBuilder::save(const std::filesystem::path& file) const {
    saveLevel(state_->whole(), file);
}

bool LevelBuilder::exportTo(const std::filesystem::path& file, bool force) {
    state_->check(); // here, so that `problems` need not do it again
    return ExportJob{
        .level = state_->baked.level, .file = file, .force = force, .baked = state_->baked, .report = state_->report}
        .run();
}

} // namespace cairn
