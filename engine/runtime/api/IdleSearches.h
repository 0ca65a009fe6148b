#pragma once

#include "engine/runtime/search/AStar.h"

#include <atomic>

namespace cairn {

/// Searches that are kept between queries, so that each touches only the memory that it needs. It takes no lock.
class IdleSearches {
public:
    /// A search that no other thread is using.
    class Loan {
    public:
        explicit Loan(IdleSearches& lender);
        ~Loan();
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;

        AStar& operator*() const { return *search_; }

    private:
        IdleSearches& lender_;
        std::unique_ptr<AStar> search_;
    };

    IdleSearches() = default;
    ~IdleSearches();
    IdleSearches(const IdleSearches&) = delete;
    IdleSearches& operator=(const IdleSearches&) = delete;

private:
    static constexpr std::size_t mostKept = 64;

    std::array<std::atomic<AStar*>, mostKept> slots_{}; ///< each owns its search
};

} // namespace cairn
