#pragma once

// The min-plus loops that the tables spend their time in. Widths are padded, and all results are clamped.

#include "engine/runtime/tables/Weights.h"

#include <span>
#include <vector>

namespace cairn {

struct WeightRows {
    Weight* first = nullptr;
    std::size_t stride = 0;

    WeightRows(Weight* firstRow, std::size_t rowStride) : first(firstRow), stride(rowStride) {}
    WeightRows(const WeightMatrix& matrix, std::size_t row, std::size_t column = 0)
        : first(matrix[row] + column), stride(matrix.width()) {}
    Weight* operator[](std::size_t row) const { return first + row * stride; }
};

/// A row, and what it costs to get to it.
struct RowOffer {
    std::uint32_t row = 0;
    Weight cost = 0;
};

/// How many costs for each node one sweep carries.
inline constexpr std::size_t sweepWidth = 32;

struct Kernels {
    Weight (*least)(const Weight* weights, std::size_t width);
    /// Lowers target[i][j] to source[i][j]. This width need not be padded.
    void (*lower)(WeightRows target, WeightRows source, std::size_t rows, std::size_t width);
    /// Lowers target[i][j] to left[i][k] + right[k][j].
    void (*multiply)(WeightRows target, WeightRows left, WeightRows right, std::size_t rows, std::size_t inner,
                     std::size_t width);
    /// Lowers target[j] to each offer's cost + table[its row][j].
    void (*takeOffers)(Weight* target, WeightRows table, std::span<const RowOffer> offers);
    /// Sets target[j] to the least sources[i] + table[i][j], for a table of least costs between the same nodes. A
    /// source that is no better than going by way of another may become `noWeight`.
    void (*spread)(Weight* target, Weight* sources, WeightRows table, std::size_t count);
    /// Lowers target[i] to table[i][j] + sources[j].
    void (*gather)(Weight* target, WeightRows table, const Weight* sources, std::size_t rows, std::size_t width);
    /// Lowers the `sweepWidth` costs of each node to those of its arcs' rows, until none changes.
    void (*sweep)(WeightRows costs, std::span<const std::uint32_t> firstArcs, const RowOffer* arcs);
};

/// Those that this processor can run, the fastest last. All give the same results.
std::vector<Kernels> availableKernels();
const Kernels& fastestKernels();

} // namespace cairn
