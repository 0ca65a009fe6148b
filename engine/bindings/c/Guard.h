#pragma once

#include <cairn/cairn.h>

#include <stdexcept>
#include <string>

namespace cairn::c {

struct QueueFull : std::runtime_error {
    QueueFull() : std::runtime_error("the queue of requests is full") {}
};

/// Keeps the message of the exception that is being handled, and gives its code.
cairn_error reportException() noexcept;

/// The body of every call, so that no exception reaches C.
template <class Work>
cairn_error guarded(const Work& work) noexcept {
    try {
        work();
        return CAIRN_OK;
    } catch (...) {
        return reportException();
    }
}

[[noreturn]] void refuse(const char* what, const std::string& cause);

template <class Value>
Value& required(Value* pointer, const char* what = "the place for the answer") {
    if (!pointer) refuse(what, "is null");
    return *pointer;
}

/// For an answer that the caller may not want.
template <class Out, class Value>
void offer(Out* out, Value value) {
    if (out) *out = value;
}

} // namespace cairn::c
