#pragma once

#include "editor/headless/render/looks/SurfaceLooks.h"
#include "editor/headless/render/solid/ColumnMarch.h"

namespace cairn {

/// Colours the faces of prisms: sunlight and its shadows, shade in corners and under roofs, strata and outlines.
/// The view must outlive it.
class FaceShader {
public:
    /// `lineWidth` is that of a thin line, in the view's pixels.
    FaceShader(const SolidProjection& view, double lineWidth);

    /// Fills the run's rows of the column of pixels at `x`.
    void shade(const FaceRun& run, double x, std::span<QRgb> column);

private:
    enum class Border : std::uint8_t { Level, Brink, Wall };

    /// What neighbouring columns of pixels share of one span.
    struct Prism {
        Cell cell{-1, -1};
        int floor = 0;
        int top = 0;
        int bottom = 0;
        QRgb topColor = 0;
        QRgb sideColor = 0;
        bool cut = false;
        double roofShade = 0;
        std::array<Border, maxSides> borders{};
        std::array<double, maxSides> wallShade{};
    };

    const Prism& prismOf(Cell cell, int floor);
    void describe(Prism& prism) const;
    void shadeTop(const FaceRun& run, const Prism& prism, double x, std::span<QRgb> column);
    void shadeSide(const FaceRun& run, const Prism& prism, double x, std::span<QRgb> column);
    void shadeBarrier(const FaceRun& run, const Prism& prism, std::span<QRgb> column) const;
    /// Sets `shadowed_` for the run's rows. It asks every `stride` rows, and in between only where the answer changes.
    template <class IsShadowed>
    void findShadows(const FaceRun& run, int stride, const IsShadowed& isShadowed);

    const SolidProjection& view_;
    const Solids& solids_;
    SurfaceLooks looks_;
    Heading toSun_;
    double sunSlope_;
    double lineWidth_;
    double detail_; ///< 0 where cells are too small for lines and shadows, up to 1
    double shadowDepth_;
    double gridDepth_;
    std::array<Point, maxSides> normals_{};
    std::array<double, maxSides> linesPerCell_{}; ///< how many thin lines along each side would fill a cell
    std::vector<Prism> prisms_;                   ///< those last seen, by a hash of their place
    std::vector<std::uint8_t> shadowed_;
};

} // namespace cairn
