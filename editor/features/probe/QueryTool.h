#pragma once

#include "editor/features/probe/Asker.h"
#include "editor/features/probe/PaintedConditions.h"
#include "editor/framework/tools/Tool.h"

class QActionGroup;

namespace cairn {

/// A tool that tries a query and never changes the level. While one of its brushes is on, the left button paints the
/// `PaintedConditions` instead, and the answer follows.
class QueryTool : public Tool {
public:
    enum class Brush : std::uint8_t { Blocker, Zone, Danger };

    QueryTool(Workspace& workspace, Info info);

    QString hint() const final;
    void begin() final;
    void end() final;
    void press(const Pointer& pointer) final;
    void drag(const Pointer& pointer) final;
    void rightClick(const Pointer& /*pointer*/) final { cancel(); }
    /// Puts the brush away, or else drops the query.
    void cancel() final;
    void paintTint(QPainter& painter, const Projection& view) const final;
    std::optional<Legend> legend() const final;

protected:
    virtual QString queryHint() const = 0;
    /// A press on a surface that no brush has taken. One with Shift always comes here.
    virtual void pick(const Pointer& pointer) = 0;
    /// The drag that follows one without Shift.
    virtual void slide(const Pointer& /*pointer*/) {}
    /// Something that the answer depends on may have changed.
    virtual void ask() = 0;
    virtual void dropQuery() = 0;
    /// Another tool has been picked.
    virtual void leave() {}
    virtual void paintAnswer(QPainter& painter, const Projection& view) const = 0;
    /// With no title if there is nothing to explain.
    virtual Legend answerLegend() const { return {}; }

    void addBrushes(QToolBar& bar, std::initializer_list<Brush> brushes = {Brush::Blocker, Brush::Zone, Brush::Danger});
    bool isCurrent() const { return current_; }
    bool isPainting() const { return brush_.has_value(); }
    /// The chosen agent, with the closed doors and what has been painted.
    Asker asker() const;
    /// Outlines what a click would take: the brush, or the agent's body.
    void paintPointer(QPainter& painter, const Projection& view) const;

private:
    void putBrushAway();
    std::vector<Cell> cellsUnderBrush(Cell centre) const;
    void stroke(const Pointer& pointer);

    PaintedConditions& painted_;
    QActionGroup* buttons_ = nullptr;
    std::optional<Brush> brush_;
    std::optional<Cell> strokeAt_;
    bool current_ = false;
    bool erasing_ = false;
    int danger_ = 40;
};

/// Adds a place to a list, or removes it if it is there.
void togglePlace(std::vector<Place>& places, const Place& place);
void paintStartDot(QPainter& painter, const Projection& view, const Place& place, const QColor& color);
void paintGoalFlags(QPainter& painter, const Projection& view, std::span<const Place> goals, const QColor& color);

} // namespace cairn
