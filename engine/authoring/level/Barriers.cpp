#include "engine/authoring/level/Barriers.h"

#include "engine/runtime/support/Hash.h"

#include <memory>
#include <mutex>
#include <unordered_map>

namespace cairn {

/// Entries never move, and a number reaches another thread only after its entry is written, so reading takes no lock.
class Barriers::Store {
public:
    /// Never destroyed, since a game's threads may outlive its statics.
    static Store& instance() {
        static Store& store = *new Store;
        return store;
    }

    const Entry& operator[](std::uint32_t number) const { return (*blocks_[number / blockSize])[number % blockSize]; }

    std::uint32_t numberOf(const Sides& sides) {
        const std::uint64_t hash = checksumOf({reinterpret_cast<const char*>(&sides), sizeof(sides)});
        const std::scoped_lock lock(mutex_);
        for (auto [known, end] = numbers_.equal_range(hash); known != end; ++known)
            if ((*this)[known->second].sides == sides) return known->second;
        const auto number = static_cast<std::uint32_t>(numbers_.size());
        if (number / blockSize == blocks_.size()) throw std::bad_alloc();
        if (number % blockSize == 0) blocks_[number / blockSize] = std::make_unique<Block>();
        Entry entry{sides};
        for (int side = 0; side < maxSides; ++side) {
            entry.layers |= sides.on(side);
            entry.usedSides |= sides.on(side) != 0 ? 1U << side : 0;
            entry.count += std::popcount(sides.twoWay[side]) + std::popcount(sides.oneWay[side]);
        }
        (*blocks_[number / blockSize])[number % blockSize] = entry;
        numbers_.emplace(hash, number);
        return number;
    }

private:
    static constexpr std::uint32_t blockSize = 1024;
    using Block = std::array<Entry, blockSize>;

    Store() { numberOf({}); }

    std::array<std::unique_ptr<Block>, 2 * maxBarriers / blockSize> blocks_;
    std::mutex mutex_;
    std::unordered_multimap<std::uint64_t, std::uint32_t> numbers_; ///< by hash
};

Barriers::Barriers(const Sides& sides) : number_(Store::instance().numberOf(sides)) {}

const Barriers::Entry& Barriers::entry() const {
    return Store::instance()[number_];
}

Barriers Barriers::with(Barrier barrier) const {
    Sides more = sides();
    more.add(barrier);
    return Barriers(more);
}

Barriers Barriers::without(int side, LayerMask layers) const {
    if ((sides().on(side) & layers) == 0) return *this;
    Sides fewer = sides();
    fewer.twoWay[side] &= ~layers;
    fewer.oneWay[side] &= ~layers;
    return Barriers(fewer);
}

} // namespace cairn
