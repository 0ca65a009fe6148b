#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace cairn {

/// Zeroed memory that starts on a cache line. Where the system has them it lies on huge pages, since a search reads all
/// over a table and would otherwise spend much of its time translating addresses.
std::shared_ptr<void> allocateLarge(std::size_t bytes);

template <class Value>
class LargeArray {
public:
    LargeArray() = default;
    explicit LargeArray(std::size_t count)
        : memory_(allocateLarge(count * sizeof(Value))), values_(static_cast<Value*>(memory_.get()), count) {}

    /// Of values that lie elsewhere and that `storage` keeps alive. They must only be read.
    static LargeArray viewing(std::span<const Value> values, std::shared_ptr<const void> storage) {
        LargeArray array;
        array.memory_ = std::const_pointer_cast<void>(std::move(storage));
        array.values_ = {const_cast<Value*>(values.data()), values.size()};
        return array;
    }

    std::span<const Value> all() const { return values_; }
    Value& operator[](std::size_t index) { return values_[index]; }
    const Value& operator[](std::size_t index) const { return values_[index]; }
    std::size_t bytes() const { return values_.size_bytes(); }

private:
    std::shared_ptr<void> memory_;
    std::span<Value> values_;
};

} // namespace cairn
