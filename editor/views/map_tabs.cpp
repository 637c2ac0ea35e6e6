#include "editor/views/action_controls.hpp"
#include "editor/views/bars.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void draw_map_tabs(Workspace& workspace, const ScreenRect& place) {
  const float buttons = 2 * ImGui::GetFrameHeight() + px(8);
  begin_panel("maps", {place.left, place.top, place.right - buttons, place.bottom}, {px(4), px(2)}, no_scrolling);
  if (ImGui::IsWindowHovered()) ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheel * px(80));
  static MapId followed{};
  for (const Shared<Map>& map : std::vector(workspace.document.project().maps)) {
    const bool active = map->id == workspace.document.active().map;
    ImGui::PushID(static_cast<int>(map->id));
    if (tab(map->name, active && !workspace.world_view) || ImGui::IsItemClicked(ImGuiMouseButton_Right))
      workspace.show_map(map->id);
    if (active && std::exchange(followed, map->id) != map->id) ImGui::SetScrollHereX();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("menu");
    if (begin_menu_popup("menu")) {
      action_menu_rows(workspace, {"map.settings", "map.resize", "map.duplicate", "", "map.delete"});
      ImGui::EndPopup();
    }
    ImGui::PopID();
    ImGui::SameLine(0, px(2));
  }
  ImGui::EndChild();
  ImGui::SetCursorScreenPos(to_imgui({place.right - buttons + px(2), place.top + px(2)}));
  action_icon(workspace, "map.add");
  ImGui::SameLine(0, px(2));
  action_icon(workspace, "map.world");
}

}  // namespace tilewright
