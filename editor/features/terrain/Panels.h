#pragma once

class QWidget;

namespace cairn {

class Workspace;

QWidget* makeLayersPanel(Workspace& workspace);
QWidget* makeAgentsPanel(Workspace& workspace);
QWidget* makeBlurPanel(Workspace& workspace);
QWidget* makeGridPanel(Workspace& workspace);
QWidget* makeRoutesPanel(Workspace& workspace);

} // namespace cairn
