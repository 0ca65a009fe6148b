#pragma once

#include "editor/headless/render/solid/SolidProjection.h"

namespace cairn {

/// The rows of one column of pixels in which one face of a span is seen.
struct FaceRun {
    static constexpr int topFace = -1;

    Cell cell;
    int floor = 0;      ///< -1 for the base, where a column is empty
    int side = topFace; ///< or the side of the cell that faces the viewer
    double depth = 0;   ///< at which the column of pixels enters the cell
    int barrier = -1;   ///< its layer's bit, if the face is that of a barrier on the span
    int firstRow = 0;
    int endRow = 0;
};

/// Finds what a column of pixels shows, by crossing its cells from front to back and giving each face the rows that are
/// still open. Drawing and picking both ask here. The view must outlive it.
class ColumnMarch {
public:
    explicit ColumnMarch(const SolidProjection& view);

    /// Row `n` is the pixel whose centre is at (x, n + ½). Valid until the next call.
    const std::vector<FaceRun>& facesAt(double x, int firstRow, int endRow);
    /// Whether cells are so small that they are sampled, about one to a pixel, so that the cost follows the window.
    bool samples() const { return view_.scale() < 4.5; }

private:
    struct Rows {
        int first = 0;
        int end = 0;
    };

    /// Where the line passes through one barrier.
    struct Slab {
        double enter = 0;
        double leave = 0;
        int face = 0;
        int side = 0;
        int layer = 0;
    };

    /// The depths between which the line through `start` is over the map.
    std::pair<double, double> depthsOverMap(Point start) const;
    void cross(Cell cell, int side, double enter, double leave);
    void crossBarriers(Cell cell, int floor, int side, double enter, double leave);
    void cover(FaceRun face, double top, double bottom);

    const SolidProjection& view_;
    Heading heading_;
    std::array<Point, 2> box_;
    int frontSide_;
    Point start_; ///< of the line being followed
    std::vector<Slab> slabs_;
    std::vector<Rows> open_; ///< from the top down
    std::vector<FaceRun> faces_;
};

/// What is seen at one pixel.
struct SolidHit {
    Cell cell;      ///< may lie off the map
    int floor = -1; ///< -1 where there is no span
    Point ground;   ///< within the cell
    double z = 0;
};

SolidHit pickSolid(const SolidProjection& view, QPointF pixel);

} // namespace cairn
