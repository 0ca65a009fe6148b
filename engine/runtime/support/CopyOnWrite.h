#pragma once

#include <memory>

namespace cairn {

/// The value behind a pointer, ready to be changed: it is made if there is none, and copied if others hold it too.
template <class Value>
Value& unshared(std::shared_ptr<Value>& pointer) {
    if (!pointer) pointer = std::make_shared<Value>();
    // Dropping a copy orders our writes after the reads of a thread that has just let go; `use_count` alone does not.
    if (pointer.use_count() == 1)
        std::shared_ptr<Value>(pointer).reset();
    else
        pointer = std::make_shared<Value>(*pointer);
    return *pointer;
}

} // namespace cairn
