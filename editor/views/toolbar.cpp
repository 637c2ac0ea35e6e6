#include "editor/actions/action.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/bars.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void draw_toolbar(Workspace& workspace, const ScreenRect& place) {
  const float side = px(32);
  const float margin = std::round((static_cast<float>(place.height()) - side) / 2);
  begin_panel("toolbar", place, {px(10), margin}, no_scrolling);
  const float buttons = action_button_width("edit.copy_array") + action_button_width("file.export") + px(8);
  bool first = true;
  // A group that does not fit is left out; the menus have everything.
  const auto group = [&](const std::vector<std::string_view>& ids) {
    if (static_cast<float>(ids.size()) * (side + px(2)) + px(16) + buttons > ImGui::GetContentRegionAvail().x) return;
    if (!std::exchange(first, false)) divider(side);
    for (const std::string_view id : ids) {
      action_icon(workspace, id, side);
      ImGui::SameLine(0, px(2));
    }
  };
  // These would crowd out the tools, whose keys are less well known.
  if (place.width() >= px(920)) {
    group({"file.new", "file.open", "file.save"});
    group({"edit.undo", "edit.redo"});
  }
  group(tool_action_ids(true));
  group(tool_action_ids(false));
  group({"brush.flip_horizontal", "brush.flip_vertical", "brush.rotate_left", "brush.rotate_right"});
  group({"view.grid", "view.numbers", "view.collision"});
  group({"view.zoom_out", "view.zoom_in", "view.fit"});
  align_right(buttons);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (side - ImGui::GetFontSize()) / 2});
  action_button(workspace, "file.export");
  ImGui::SameLine(0, px(8));
  action_button(workspace, "edit.copy_array", Emphasis::primary);
  ImGui::PopStyleVar();
  fill_rect({place.left - px(10), place.bottom - 1, place.right + px(10), place.bottom}, colors().line);
  ImGui::EndChild();
}

}  // namespace tilewright
