// The calls of `LevelBuilder` on ids and properties.

#include "engine/authoring/api/Arguments.h"
#include "engine/authoring/api/BuilderState.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

constexpr std::array<std::string_view, 8> holderNouns{"level",      Layer::noun, Agent::noun, Route::noun,
                                                      Marker::noun, Link::noun,  Check::noun, Area::noun};

/// Calls `visit` with the level, or with its item of this kind and name.
template <class AnyLevel, class Visit>
void visitHolder(const char* call, AnyLevel& level, Holder holder, const std::string& name, Visit visit) {
    const ArgumentCheck check(call, level);
    check.choice("holder", holder, holderNouns);
    const std::string_view noun = nameIn(holderNouns, holder);
    if (holder == Holder::Level)
        visit(level);
    else if (!visitNamed(level, noun, name, visit))
        check.fail(noSuchName(noun, name, {}));
}

} // namespace

Properties LevelBuilder::properties(Holder holder, const std::string& name) const {
    Properties found;
    visitHolder("properties", std::as_const(state_->level), holder, name,
                [&](const auto& item) { found = item.properties; });
    return found;
}

void LevelBuilder::setProperties(Holder holder, const std::string& name, const Properties& properties) {
    ArgumentCheck("setProperties", state_->level).properties(properties);
    visitHolder("setProperties", state_->level, holder, name, [&](auto& item) { item.properties = properties; });
}

std::string LevelBuilder::id(Holder holder, const std::string& name) const {
    Level level = state_->level;
    giveIds(level);
    std::string found;
    visitHolder("id", level, holder, name, [&]<class Item>(const Item& item) {
        if constexpr (std::derived_from<Item, Object>) found = item.id;
    });
    return found;
}

} // namespace cairn
