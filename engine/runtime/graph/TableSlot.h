#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace cairn {

struct SearchTables;
class TableBuilder;

/// What the bakes of one agent's graph share, so that the search tables of one are made from those of another.
struct Lineage {
    explicit Lineage(bool mayBeEdited = false) : editable(mayBeEdited) {}

    const bool editable;
    std::atomic<std::size_t> searched = 0; ///< nodes expanded before any tables were begun

    std::mutex mutex;                     ///< guards the rest, and every builder
    std::shared_ptr<TableBuilder> latest; ///< that was begun
    // The last try that did not fit.
    std::size_t failedBudget = 0;
    std::size_t failedNodes = 0;
};

/// Where a graph keeps its search tables. They change no answer, so the graph is still as good as immutable.
struct TableSlot {
    std::shared_ptr<TableBuilder> builder;
    std::atomic<const SearchTables*> finished = nullptr; ///< in `builder`
};

} // namespace cairn
