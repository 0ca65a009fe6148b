#pragma once

#include "engine/bindings/c/LentArrays.h"

#include <cairn/LevelBuilder.h>

#include <mutex>
#include <unordered_map>

namespace cairn::c {

/// A navigation's objects as C reads them. Each list is made when it is first asked for, since a game that edits its
/// level gets a new navigation every frame.
class ObjectLists {
public:
    struct List {
        const char* noun = "";
        std::vector<cairn_object> objects;
        std::unordered_map<std::string_view, std::size_t> byName;
    };

    /// Always give it the same navigation, which must outlive it. Any thread may ask.
    const List& of(const Navigation& navigation, Holder holder) const;

private:
    mutable std::mutex mutex_;
    mutable std::map<Holder, List> lists_;
    mutable LentArrays lent_;
};

} // namespace cairn::c
