#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

void draw_menu_bar(Workspace& workspace);
void draw_toolbar(Workspace& workspace, const ScreenRect& place);
void draw_map_tabs(Workspace& workspace, const ScreenRect& place);
// Only those that the current tool uses.
void draw_tool_options(Workspace& workspace, const ScreenRect& place);
void draw_status_bar(Workspace& workspace, const ScreenRect& place, std::optional<CellPoint> hovered);

}  // namespace tilewright
