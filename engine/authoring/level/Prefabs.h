#pragma once

// A prefab is stamped as ordinary cells and objects, so nothing that bakes or exports knows of it. A copy records where
// that was done, so that it can be done again from a newer master.

#include "engine/authoring/level/Objects.h"

namespace cairn {

struct Prefab {
    static constexpr std::string_view noun = "prefab";

    std::string name;
    std::string piece = {}; ///< the master, as the text of a small level
    UnknownKeys unknown = {};

    bool operator==(const Prefab&) const = default;
};

void describe(Of<Prefab> /*tag*/, auto&& field) {
    field(&Prefab::name, nameField);
    field(&Prefab::piece, {.key = "piece", .label = "master", .role = Role::JsonText, .presence = Presence::Required});
    field(&Prefab::unknown, unknownField);
}

struct PrefabCopy : Object {
    static constexpr std::string_view noun = "copy";

    std::string prefab;
    Place place;                           ///< where the master's origin lies
    int turns = 0;                         ///< clockwise: quarters on squares, sixths on hexes
    bool mirrored = false;                 ///< left to right, before it is turned
    std::string stamped = {};              ///< a digest of the master as it was then
    PlaceSet cells = {};                   ///< that it covers
    std::vector<std::string> objects = {}; ///< the ids of those that came with it

    bool operator==(const PrefabCopy&) const = default;
};

void describe(Of<PrefabCopy> /*tag*/, auto&& field) {
    describeObject(field, [&] {
        field(&PrefabCopy::prefab, requiredField("prefab"));
        field(&PrefabCopy::place, placeField("place", "place"));
        field(&PrefabCopy::turns, {"turns", "turns", 0, 5});
        field(&PrefabCopy::mirrored, {"mirrored", "mirrored"});
        field(&PrefabCopy::stamped, {"stamped", "master's digest"});
        field(&PrefabCopy::cells, {"cells", "cells"});
        field(&PrefabCopy::objects, {"objects", "objects"});
    });
}

} // namespace cairn
