#pragma once

#include "engine/runtime/api/Translator.h"
#include "engine/runtime/crowd/CrowdState.h"
#include "engine/runtime/requests/RequestManager.h"

#include <cairn/Crowd.h>

namespace cairn {

struct Crowd::Data {
    Data(const Navigation& given, const CrowdOptions& options);

    const detail::NavigationData& level() const { return *detail::Access::sharedDataOf(navigation); }
    // These throw `std::invalid_argument`.
    crowds::Unit& unit(UnitId id);
    crowds::Aim aimAt(const Location& location) const;
    template <class Order, class... Details>
    void order(Order give, UnitId id, Details&&... details) {
        crowds::Unit& ordered = unit(id);
        give(state, ordered, std::forward<Details>(details)...);
        state.show(ordered);
    }
    /// Puts the units on this ground.
    void change(const Navigation& later, const Situation& given);

    Navigation navigation;
    Situation situation;
    std::size_t searchesPerStep;
    crowds::CrowdState state;
    RequestManager requests;
    std::vector<UnitEvent> events;
    std::vector<UnitPose> poses;
};

} // namespace cairn
