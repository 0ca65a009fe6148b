#pragma once

#include "editor/framework/document/Workspace.h"

namespace cairn {

/// What the Inspect tool has picked, as the Column and Section panels see it.
class Inspection : public QObject {
    Q_OBJECT

public:
    struct Line {
        Place from;
        Cell to;
    };

    /// One for each workspace.
    static Inspection& of(Workspace& workspace);

    /// While there is none, the section follows the selected route.
    const std::optional<Line>& line() const { return line_; }
    void setLine(const std::optional<Line>& line);
    void pickColumn(const Place& place);

signals:
    void lineChanged();
    void columnPicked(const cairn::Place& place);

private:
    explicit Inspection(Workspace& workspace);

    Workspace& workspace_;
    std::optional<Line> line_;
    std::string route_;
};

} // namespace cairn
