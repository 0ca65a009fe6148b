#include "engine/runtime/api/IdleSearches.h"

#include <tuple>

namespace cairn {

IdleSearches::Loan::Loan(IdleSearches& lender) : lender_(lender) {
    for (std::atomic<AStar*>& slot : lender.slots_) {
        if (slot.load(std::memory_order_relaxed)) search_.reset(slot.exchange(nullptr));
        if (search_) return;
    }
    search_ = std::make_unique<AStar>();
}

IdleSearches::Loan::~Loan() {
    for (std::atomic<AStar*>& slot : lender_.slots_) {
        if (AStar* empty = nullptr; !slot.compare_exchange_strong(empty, search_.get())) continue;
        std::ignore = search_.release();
        return;
    }
}

IdleSearches::~IdleSearches() {
    for (const std::atomic<AStar*>& slot : slots_)
        delete slot.load();
}

} // namespace cairn
