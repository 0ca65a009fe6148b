#include "engine/bindings/c/Handles.h"

using namespace cairn;
using namespace cairn::c;

namespace {

template <class... Kinds>
void deleteAsOneOf(void* handle) {
    const std::uint32_t tag = tagOf(handle);
    ((tag == Kinds::ownTag ? delete static_cast<Kinds*>(handle) : void()), ...);
}

/// The names are literals, so each ends with a zero.
const char* nameAt(std::span<const std::string_view> names, std::int32_t index) {
    return index >= 0 && index < countOf(names) ? names[index].data() : "";
}

} // namespace

const char* cairn_version() {
    return CAIRN_VERSION;
}

const char* cairn_status_name(cairn_status status) {
    if (status == CAIRN_STATUS_DETOUR) return nameIn(routeStatusNames, RouteStatus::Detour).data();
    if (status == CAIRN_STATUS_BROKEN) return nameIn(routeStatusNames, RouteStatus::Broken).data();
    return status == CAIRN_STATUS_BLOCKED ? "blocked" : nameAt(pathStatusNames, status);
}

const char* cairn_move_name(cairn_move move) {
    return nameAt(moveKindNames, move);
}

void cairn_free(void* handle) {
    if (handle)
        deleteAsOneOf<Result, cairn_navigation, cairn_navigator, cairn_conditions, cairn_field, cairn_requests,
                      cairn_level, cairn_crowd>(handle);
}

cairn_error cairn_result_new(cairn_result** out) {
    return guarded([&] {
        required(out) = nullptr;
        *out = new Result;
    });
}
