#pragma once

#include "engine/authoring/level/Level.h"

#include <deque>

namespace cairn {

/// Undo and redo as a list of snapshots. They share their chunks, so a step costs only what it changed.
class History {
public:
    struct Step {
        LevelPtr level;
        std::string label;
        std::size_t bytes = 0; ///< that it does not share with the step before
    };

    /// The oldest steps are forgotten once the rest hold more than `byteLimit`; the latest can always be undone.
    explicit History(LevelPtr first, std::size_t byteLimit = std::size_t{192} << 20);

    const LevelPtr& current() const { return steps_[position_].level; }
    const std::deque<Step>& steps() const { return steps_; }
    std::size_t position() const { return position_; }
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < steps_.size(); }
    std::size_t bytes() const;

    /// Adds a step and forgets what could have been redone.
    void push(LevelPtr level, std::string label);
    void goTo(std::size_t position) { position_ = std::min(position, steps_.size() - 1); }

private:
    std::deque<Step> steps_;
    std::size_t position_ = 0;
    std::size_t byteLimit_;
};

} // namespace cairn
