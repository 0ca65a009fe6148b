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
    std::string id = {};

    bool operator==(const Prefab&) const = default;
};

void describe(Of<Prefab> /*tag*/, auto&& field) {
    field(&Prefab::name, nameField);
    field(&Prefab::piece, {.key = "piece", .label = "master", .role = Role::JsonText, .presence = Presence::Required});
    field(&Prefab::id, definitionIdField);
    field(&Prefab::unknown, unknownField);
}

/// A master that has been replaced, kept while a copy still has to be told from it.
struct EarlierMaster {
    std::string piece;

    bool operator==(const EarlierMaster&) const = default;
};

void describe(Of<EarlierMaster> /*tag*/, auto&& field) {
    field(&EarlierMaster::piece, {.key = "piece", .role = Role::JsonText, .presence = Presence::Required});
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
        field(&PrefabCopy::stamped, {.key = "stamped", .bookkeeping = true});
        field(&PrefabCopy::cells, {.key = "cells", .bookkeeping = true});
        field(&PrefabCopy::objects, {.key = "objects", .bookkeeping = true});
    });
}

} // namespace cairn
