#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/smoothing/Smoothing.h"

namespace cairn {

/// A straight line seen from above, lying on the floor that it starts on. Where that floor does not lead to its end,
/// it runs straight through the air.
class DrapedLine {
public:
    DrapedLine(const Level& level, const CurvePoint& from, const CurvePoint& to);

    // `along` runs from 0 to 1.
    Point pointAt(double along) const { return from_ + (to_ - from_) * along; }
    double heightAt(double along) const;

private:
    struct Knot {
        double along = 0;
        double height = 0;
    };

    Point from_;
    Point to_;
    std::vector<Knot> knots_;
};

} // namespace cairn
