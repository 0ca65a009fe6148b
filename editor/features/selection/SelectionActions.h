#pragma once

class QMenu;

namespace cairn {

class Actions;
class ToolBox;
class Workspace;

/// Cut, copy, paste, select, flip, rotate, raise, crop and resize.
void addSelectionActions(QMenu& menu, Actions& actions, Workspace& workspace, ToolBox& tools);

} // namespace cairn
