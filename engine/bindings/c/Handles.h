#pragma once

#include "engine/bindings/c/Guard.h"
#include "engine/bindings/c/ObjectLists.h"
#include "engine/bindings/c/Result.h"

#include <cairn/Crowd.h>

#include <cstring>

namespace cairn::c {

/// Every handle starts with a tag, so that one call can free them all and a handle of the wrong kind is an error.
template <std::uint32_t Number, class Value>
struct Handle {
    static constexpr std::uint32_t ownTag = Result::ownTag + Number;

    template <class Start>
    Handle(std::in_place_t /*unused*/, Start start) : value(std::move(start)) {}

    std::uint32_t tag = ownTag;
    Value value;
};

} // namespace cairn::c

struct cairn_navigation : cairn::c::Handle<1, cairn::Navigation> {
    using Handle::Handle;
    static constexpr const char* noun = "the navigation";
    cairn::c::ObjectLists objects;
};

struct cairn_navigator : cairn::c::Handle<2, cairn::Navigator> {
    using Handle::Handle;
    static constexpr const char* noun = "the navigator";
};

struct cairn_conditions : cairn::c::Handle<3, cairn::QueryConditions> {
    using Handle::Handle;
    static constexpr const char* noun = "the handle of the conditions";
};

struct cairn_field : cairn::c::Handle<4, cairn::GoalField> {
    using Handle::Handle;
    static constexpr const char* noun = "the field";
};

struct cairn_requests : cairn::c::Handle<5, cairn::PathRequests> {
    using Handle::Handle;
    static constexpr const char* noun = "the request manager";
};

struct cairn_level : cairn::c::Handle<6, cairn::LevelBuilder> {
    using Handle::Handle;
    static constexpr const char* noun = "the level";
};

struct cairn_crowd : cairn::c::Handle<7, cairn::Crowd> {
    using Handle::Handle;
    static constexpr const char* noun = "the crowd";
    std::vector<cairn_event> events;
    std::vector<cairn_pose> poses;
};

namespace cairn::c {

inline std::uint32_t tagOf(const void* handle) {
    std::uint32_t tag = 0;
    std::memcpy(&tag, handle, sizeof tag);
    return tag;
}

template <class Kind>
Kind& checked(Kind* handle) {
    if (tagOf(&required(handle, Kind::noun)) != Kind::ownTag) refuse(Kind::noun, "is not one that Cairn made as such");
    return *handle;
}

/// The C++ object behind a handle.
template <class Kind>
auto& behind(Kind* handle) {
    return checked(handle).value;
}

inline Result& behind(cairn_result* result) {
    return checked(static_cast<Result*>(result));
}

inline const Result& behind(const cairn_result* result) {
    return checked(static_cast<const Result*>(result));
}

/// The body of a call that makes a handle from what `start` gives.
template <class Kind, class Start>
cairn_error makeHandle(Kind** out, const Start& start) noexcept {
    return guarded([&] {
        required(out) = nullptr;
        *out = std::make_unique<Kind>(std::in_place, start()).release();
    });
}

/// The body of a call whose answer goes into a result.
template <class Ask>
cairn_error answerInto(cairn_result* result, const Ask& ask) noexcept {
    return guarded([&] {
        Result& into = behind(result);
        into.set(ask());
    });
}

/// The body of a call whose answer is one plain value.
template <class Out, class Ask>
cairn_error giveValue(Out* out, const Ask& ask) noexcept {
    return guarded([&] {
        Out& into = required(out);
        into = ask();
    });
}

} // namespace cairn::c
