#pragma once

#include "engine/authoring/level/Identity.h"

#include <filesystem>

namespace cairn::test {

/// A level from rows as a level file spells them, with one default agent. The layers are, from the lowest:
/// `g` grass (5), `m` mud (30), `w` water (blocked), `r` road (-5), `b` bridge (no blur) and `d` door.
Level levelFromRows(const std::vector<std::string>& rows, Shape shape = Shape::Square8);
/// Plain ground at height 0, with the same layers.
Level flatLevel(int width, int height, Shape shape = Shape::Square8);

/// An item with the id that a file without ids gives it.
template <class Item>
Item withId(Item item) {
    item.id = Unused().id(Item::noun, item.name);
    return item;
}

/// For comparing with what a test spells out.
inline std::vector<Kind> withoutIds(std::vector<Kind> kinds) {
    for (Kind& kind : kinds) {
        kind.id.clear();
        for (KindField& field : kind.fields)
            field.id.clear();
    }
    return kinds;
}

inline LevelPtr shared(Level level) {
    return std::make_shared<const Level>(std::move(level));
}

/// A file of the project, such as "tests/data/version-1.cairn".
inline std::filesystem::path sourceFile(const std::string& relative) {
    return std::filesystem::path(CAIRN_SOURCE_DIR) / relative;
}

} // namespace cairn::test
