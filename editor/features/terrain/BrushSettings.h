#pragma once

#include <QObject>

class QAction;
class QToolBar;

namespace cairn {

class Workspace;

/// The shape that all the brushes of a workspace share.
class BrushSettings : public QObject {
    Q_OBJECT

public:
    enum Figure : std::uint8_t { Freehand, Rectangle, Ellipse, Line };

    static BrushSettings& of(Workspace& workspace);

    Figure figure() const { return figure_; }
    void setFigure(Figure figure);
    /// Adds a button for each figure to a tool's bar.
    QList<QAction*> addFigureOptions(QToolBar& bar);
    int ragged() const { return ragged_; } ///< percent, as is the next
    int scatter() const { return scatter_; }
    /// Adds a button that drops down a slider for each of those.
    void addFrayingOption(QToolBar& bar);

signals:
    void changed();

private:
    BrushSettings() = default;

    Figure figure_ = Freehand;
    int ragged_ = 0;
    int scatter_ = 0;
};

} // namespace cairn
