#include "editor/features/inspect/Inspection.h"

namespace cairn {

Inspection& Inspection::of(Workspace& workspace) {
    auto* known = workspace.findChild<Inspection*>();
    return known ? *known : *new Inspection(workspace);
}

Inspection::Inspection(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::documentSwitched, this, [this] { setLine({}); });
    connect(&workspace, &Workspace::choicesChanged, this, [this] {
        if (std::exchange(route_, workspace_.choices().route) != workspace_.choices().route) setLine({});
    });
}

void Inspection::setLine(const std::optional<Line>& line) {
    line_ = line;
    emit lineChanged();
    emit workspace_.repaintWanted();
}

void Inspection::pickColumn(const Place& place) {
    workspace_.choose([&](Choices& choices) { choices.inspected = place.cell(); });
    emit columnPicked(place);
}

} // namespace cairn
