#include "editor/views/layers_panel.hpp"

#include <ranges>

#include "core/edit/layers.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

float row_height() { return px(30); }

}  // namespace

void LayersPanel::draw(const ScreenRect& place) {
  begin_panel("layers", place, {px(10), px(8)}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  panel_heading("Layers", 3);
  for (const std::string_view id : {"layer.add", "layer.duplicate", "layer.delete"}) {
    action_icon(workspace_, id);
    if (id != "layer.delete") ImGui::SameLine(0, 0);
  }
  // A copy, since the controls below change the document while they are drawn from it.
  const Snapshot shown = workspace_.document.shown();
  draw_list(*find_map(shown.project, shown.active.map));
  if (const Layer* layer = find_layer(shown.project, shown.active)) draw_settings(shown.active, *layer);
  ImGui::EndChild();
}

void LayersPanel::draw_list(const Map& map) {
  begin_well("list", {0, -(ImGui::GetFrameHeight() + px(8))});
  if (map.layers.empty()) {
    gap(24);
    centred_text("This map has no layers. Add one to paint on.", colors().text_dim);
    gap(4);
    align_centre(action_button_width("layer.add"));
    action_button(workspace_, "layer.add", Emphasis::primary);
  }
  const float top = ImGui::GetCursorScreenPos().y;
  for (const Layer& layer : std::views::reverse(map.layers)) {
    ImGui::PushID(static_cast<int>(layer.id));
    draw_row({map.id, layer.id}, layer);
    ImGui::PopID();
  }
  follow_drag(map, top);
  ImGui::EndChild();
}

void LayersPanel::draw_row(LayerRef ref, const Layer& layer) {
  const ScreenRect row = rect_at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, row_height()});
  const bool active = workspace_.document.active() == ref;
  const bool hovered = ImGui::IsWindowHovered() && row.contains(to_point(ImGui::GetMousePos()));
  if (active || hovered) fill_rect(row, active ? colors().accent_soft : colors().popup, px(5));
  const float side = row_height() - 1;

  const bool visible = layer.style.visible;
  if (icon_button("eye", visible ? icon::visible : icon::hidden, false, side, visible ? 0 : colors().text_faint)) {
    workspace_.edit(visible ? "Hide layer" : "Show layer",
                    [&](Snapshot& s) { edit_layer(s.project, ref).style.visible = !visible; });
  }
  tooltip(visible ? "Hide this layer" : "Show this layer");
  ImGui::SameLine(0, px(2));
  const float name_width = std::max(1.0F, ImGui::GetContentRegionAvail().x - side);
  if (workspace_.renaming == layer.id) {
    draw_name_field(ref, layer, name_width);
  } else {
    ImGui::InvisibleButton("name", {name_width, side});
    draw_text(last_item_rect().moved({px(2), 0}), layer.name, visible ? colors().text : colors().text_faint);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left) || ImGui::IsItemClicked(ImGuiMouseButton_Right))
      workspace_.document.activate(ref);
    if (ImGui::IsItemActivated()) dragged_ = layer.id;
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) workspace_.renaming = layer.id;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("menu");
    tooltip(layer.name, {}, "Drag to reorder. Double-click to rename.");
  }
  ImGui::SameLine(0, 0);
  const char* unlocked = active || hovered ? icon::unlocked : "";
  if (icon_button("lock", layer.locked ? icon::locked : unlocked, false, side, layer.locked ? colors().warning : 0)) {
    workspace_.edit(layer.locked ? "Unlock layer" : "Lock layer",
                    [&](Snapshot& s) { edit_layer(s.project, ref).locked = !layer.locked; });
  }
  tooltip(layer.locked ? "Unlock this layer" : "Lock this layer");
  if (active && std::exchange(last_active_, layer.id) != layer.id && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
  if (begin_menu_popup("menu")) {
    action_menu_rows(workspace_, {"layer.rename", "layer.duplicate", "layer.raise", "layer.lower", "", "layer.delete"});
    ImGui::EndPopup();
  }
  ImGui::SetCursorScreenPos(to_imgui({row.left, row.bottom}));
}

void LayersPanel::draw_name_field(LayerRef ref, const Layer& layer, float width) {
  if (!new_name_) {
    new_name_ = layer.name;
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(6)});
  text_field("##rename", *new_name_, "", ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopStyleVar();
  if (!ImGui::IsItemDeactivated()) return;
  if (const std::string& name = *new_name_; !name.empty()) {
    workspace_.edit("Rename layer", [&](Snapshot& s) { edit_layer(s.project, ref).name = name; });
  }
  new_name_.reset();
  workspace_.renaming.reset();
}

// The list, and the map with it, reorder as the pointer moves.
void LayersPanel::follow_drag(const Map& map, float list_top) {
  if (!dragged_) return;
  const LayerRef ref{map.id, *dragged_};
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || !find_layer(map, ref.layer)) {
    dragged_.reset();
    return workspace_.document.commit("Move layer");
  }
  if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left) || !ImGui::IsMousePosValid()) return;
  const int count = static_cast<int>(map.layers.size());
  const int position =
      std::clamp(count - 1 - floor_to_int((ImGui::GetMousePos().y - list_top) / row_height()), 0, count - 1);
  if (position != layer_position(map, ref.layer)) {
    workspace_.document.preview([&](Snapshot& s) { move_layer(s.project, ref, position); });
  }
}

void LayersPanel::draw_settings(LayerRef ref, const Layer& layer) {
  form_label("Opacity", 64);
  if (double opacity = layer.style.opacity; percent_slider("opacity", opacity)) {
    workspace_.document.preview([&](Snapshot& s) { edit_layer(s.project, ref).style.opacity = opacity; });
  }
  if (ImGui::IsItemDeactivated()) workspace_.document.commit("Layer opacity");
}

}  // namespace tilewright
