#pragma once

// An action as a control, with its key in the tooltip.

#include <string_view>
#include <vector>

#include "editor/widgets/controls.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

void action_icon(Workspace& workspace, std::string_view id, float side = 0);
float action_button_width(std::string_view id);
void action_button(Workspace& workspace, std::string_view id, Emphasis emphasis = Emphasis::normal);
void centred_action_button(Workspace& workspace, std::string_view id, Emphasis emphasis = Emphasis::normal);
void action_checkbox(Workspace& workspace, std::string_view id);
// An empty id is a dividing line.
void action_menu_rows(Workspace& workspace, const std::vector<std::string_view>& ids);

}  // namespace tilewright
