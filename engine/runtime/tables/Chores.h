#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

namespace cairn {

/// Work on rows of matrices, done in order and a little at a time. Work is counted in about nanoseconds.
class Chores {
public:
    /// `doRows(first, last)` is called until all the rows are done. The first few small chores are done at once.
    template <class DoRows>
    void add(std::size_t rows, std::size_t workOfRow, DoRows doRows) {
        if (waiting_.empty() && done_ + rows * workOfRow <= workOfStep) {
            doRows(0, rows);
            done_ += rows * workOfRow;
        } else {
            waiting_.push_back({std::move(doRows), 0, rows, workOfRow + 1});
        }
    }

    bool empty() const { return waiting_.empty(); }

    void step() {
        constexpr std::size_t rowsTogether = 8;
        Chore& chore = waiting_.front();
        const std::size_t rows =
            std::min(chore.rows - chore.next, (workOfStep / chore.workOfRow / rowsTogether + 1) * rowsTogether);
        chore.doRows(chore.next, chore.next + rows);
        done_ += rows * chore.workOfRow;
        chore.next += rows;
        if (chore.next == chore.rows) waiting_.pop_front();
    }

    /// Since the last call.
    std::size_t takeWork() { return std::exchange(done_, 0); }

private:
    static constexpr std::size_t workOfStep = 40'000;

    struct Chore {
        std::function<void(std::size_t, std::size_t)> doRows;
        std::size_t next;
        std::size_t rows;
        std::size_t workOfRow;
    };

    std::deque<Chore> waiting_;
    std::size_t done_ = 0;
};

} // namespace cairn
