#include "editor/views/panels/layers_panel.hpp"

#include "core/edit/layers.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

float row_height() { return px(28); }

const char* icon_of(const Layer& layer) {
  if (layer.tiles() && layer.tiles()->rules) return icon::rules;
  if (layer.tiles()) return layer.tiles()->values ? icon::numbers : icon::grid;
  return layer.objects() ? icon::objects : icon::image;
}

}  // namespace

void LayersPanel::draw() {
  // A copy, since the controls below change the document while they are drawn from it.
  const Snapshot shown = workspace_.document.shown();
  const Map& map = shown.map();
  for (const Layer* group = parent_of(map, shown.active.layer); group; group = parent_of(map, group->id))
    folded_.erase(group->id);
  const std::vector<LayerRow> rows = layer_rows(map, folded_);
  begin_well("list", {0, -ImGui::GetFrameHeightWithSpacing()});
  if (rows.empty()) {
    gap(24);
    centred_text("This map has no layers. Add one to paint on.", colors().text_dim);
    gap(4);
    centred_action_button(workspace_, "layer.add", Emphasis::primary);
  }
  const ScreenPoint corner = to_point(ImGui::GetCursorScreenPos());
  for (const LayerRow& row : rows) {
    ImGui::PushID(static_cast<int>(row.layer->id));
    draw_row(map.id, row);
    ImGui::PopID();
  }
  follow_drag(map, rows, corner);
  ImGui::EndChild();
  draw_buttons();
}

void LayersPanel::draw_buttons() {
  if (button("Add", Emphasis::normal, icon::add)) ImGui::OpenPopup("kinds");
  tooltip("Add a layer of any kind");
  if (begin_menu_popup("kinds")) {
    action_menu_rows(workspace_, {"layer.add", "layer.add_values", "rules.add", "layer.add_objects", "layer.add_image",
                                  "layer.group"});
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  align_right(4 * ImGui::GetFrameHeight());
  for (const std::string_view id : {"layer.raise", "layer.lower", "layer.duplicate", "layer.delete"}) {
    action_icon(workspace_, id);
    ImGui::SameLine(0, 0);
  }
  ImGui::NewLine();
}

void LayersPanel::draw_row(MapId map, const LayerRow& row) {
  const Layer& layer = *row.layer;
  const LayerRef ref{map, layer.id};
  const ScreenRect place = rect_at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, row_height()});
  const bool active = workspace_.document.active() == ref;
  const bool hovered = ImGui::IsWindowHovered() && place.contains(to_point(ImGui::GetMousePos()));
  if (active || hovered) fill_rect(place, active ? colors().accent_soft : colors().popup, px(5));
  const float side = row_height() - 1;

  const bool visible = layer.style.visible;
  if (icon_button("eye", visible ? icon::visible : icon::hidden, false, side, visible ? 0 : colors().text_faint)) {
    workspace_.edit(visible ? "Hide layer" : "Show layer",
                    [&](Snapshot& s) { edit_layer(s.project, ref).style.visible = !visible; });
  }
  tooltip(visible ? "Hide this layer" : "Show this layer");
  ImGui::SameLine(0, px(14) * static_cast<float>(std::min(row.depth, 8)));
  if (!layer.group()) {
    ImGui::Dummy({side, side});
    draw_text(last_item_rect(), icon_of(layer), colors().text_faint, 0.5F);
  } else if (icon_button("fold", folded_.contains(layer.id) ? icon::submenu : icon::expand, false, side) &&
             folded_.erase(layer.id) == 0) {
    folded_.insert(layer.id);
    workspace_.document.activate(ref);
  }
  ImGui::SameLine(0, 0);
  draw_name(ref, layer, std::max(1.0F, ImGui::GetContentRegionAvail().x - side));
  ImGui::SameLine(0, 0);
  const char* unlocked = active || hovered ? icon::unlocked : "";
  if (icon_button("lock", layer.locked ? icon::locked : unlocked, false, side, layer.locked ? colors().warning : 0)) {
    workspace_.edit(layer.locked ? "Unlock layer" : "Lock layer",
                    [&](Snapshot& s) { edit_layer(s.project, ref).locked = !layer.locked; });
  }
  tooltip(layer.locked ? "Unlock this layer" : "Lock this layer");
  if (active && std::exchange(last_active_, layer.id) != layer.id && !window_rect().contains(place))
    ImGui::SetScrollHereY();
  if (begin_menu_popup("menu")) {
    if (layer.tiles() && layer.tiles()->rules) action_menu_rows(workspace_, {"rules.edit", "rules.detach", ""});
    action_menu_rows(workspace_,
                     {"layer.rename", "layer.duplicate", "layer.group", "layer.merge_down", "", "layer.delete"});
    ImGui::EndPopup();
  }
  ImGui::SetCursorScreenPos(to_imgui({place.left, place.bottom - ImGui::GetStyle().ItemSpacing.y}));
  ImGui::Dummy({0, 0});
}

void LayersPanel::draw_name(LayerRef ref, const Layer& layer, float width) {
  if (workspace_.renaming == layer.id) return draw_name_field(ref, layer, width);
  ImGui::InvisibleButton("name", {width, row_height() - 1});
  draw_text(last_item_rect().moved({px(2), 0}), layer.name, layer.style.visible ? colors().text : colors().text_dim);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Left) || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    workspace_.document.activate(ref);
    workspace_.inspected = Inspected::layer;
  }
  if (ImGui::IsItemActivated()) dragged_ = layer.id;
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) workspace_.renaming = layer.id;
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("menu");
  tooltip(layer.name, {}, "Drag to reorder, or onto a group. Double-click to rename.");
}

void LayersPanel::draw_name_field(LayerRef ref, const Layer& layer, float width) {
  if (!new_name_) {
    new_name_ = layer.name;
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(5)});
  text_field("##rename", *new_name_, "", ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopStyleVar();
  if (!ImGui::IsItemDeactivated()) return;
  if (const std::string& name = *new_name_; !name.empty())
    workspace_.edit("Rename layer", [&](Snapshot& s) { rename_layer(s.project, ref, name); });
  new_name_.reset();
  workspace_.renaming.reset();
}

void LayersPanel::follow_drag(const Map& map, const std::vector<LayerRow>& rows, ScreenPoint corner) {
  if (!dragged_) return;
  const LayerRef ref{map.id, *dragged_};
  const bool released = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (released) dragged_.reset();
  const ImVec2 travel = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
  if (travel.y == 0 || !find_layer(map, ref.layer) || !ImGui::IsMousePosValid()) return;
  const double at =
      std::clamp((ImGui::GetMousePos().y - corner.y) / row_height(), 0.0, static_cast<double>(rows.size()));
  const int index = std::min(floor_to_int(at), static_cast<int>(rows.size()) - 1);
  LayerId target = rows[index].layer->id;
  Drop where = at - index < 0.5 ? Drop::above : Drop::below;
  if (rows[index].layer->group() && at - index > 0.3) where = Drop::inside;
  int depth = rows[index].depth;
  // Below the list is the bottom of the top level, even where the last row is in a group.
  if (at == static_cast<double>(rows.size()))
    std::tie(target, where, depth) = std::tuple(map.layers.front().id, Drop::below, 0);
  if (released) return workspace_.edit("Move layer", [&](Snapshot& s) { drop_layer(s.project, ref, target, where); });
  const double top = corner.y + row_height() * static_cast<float>(index + (where == Drop::below ? 1 : 0));
  const ScreenRect mark{corner.x + px(28) + px(14) * static_cast<float>(depth), top,
                        corner.x + ImGui::GetContentRegionAvail().x - px(2),
                        top + (where == Drop::inside ? row_height() : 0)};
  frame_rect(mark, colors().accent_hover, px(1));
}

}  // namespace tilewright
