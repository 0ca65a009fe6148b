#pragma once

#include "editor/headless/render/Projection.h"
#include "engine/runtime/support/Progress.h"

#include <QPainter>

namespace cairn {

/// The surfaces that a search visited, at every level of detail, so that painting costs what the window costs.
class SearchedCells {
public:
    SearchedCells() = default;
    /// Slow for a large search: call it off the GUI thread.
    explicit SearchedCells(std::vector<Spot> blocks, const Progress& progress = {});

    std::size_t count() const { return blocks_.empty() ? 0 : blocks_.front().size(); }
    void paint(QPainter& painter, const Projection& view, const QColor& color) const;

private:
    /// Entry `n` lists, row by row, the squares of 2^n cells a side that hold a visited surface.
    std::vector<std::vector<Spot>> blocks_;
};

} // namespace cairn
