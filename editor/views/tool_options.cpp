#include "core/tools/inks.hpp"
#include "core/tools/shapes.hpp"
#include "editor/actions/action.hpp"
#include "editor/actions/bindings.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/bars.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

// In a narrow bar, icons take the place of words.
bool is_narrow() { return ImGui::GetWindowWidth() < px(550); }

void icons(Workspace& workspace, std::initializer_list<std::string_view> ids) {
  for (const std::string_view id : ids) {
    action_icon(workspace, id);
    ImGui::SameLine(0, px(2));
  }
}

void words(std::string_view label, ImU32 color, float least_width = 0) {
  ImGui::Dummy({std::max(least_width, text_width(label) + px(8)), ImGui::GetFrameHeight()});
  draw_text(last_item_rect(), label, color, 0.5F);
  ImGui::SameLine(0, px(2));
}

// A few words that are lit while `on`, with the tooltip of an action that a click runs if `runs`.
void chip(Workspace& workspace, std::string_view id, const char* label, bool on, bool runs = true) {
  if (is_narrow()) return icons(workspace, {id});
  const Action& action = find_action(id);
  const bool pressed = ImGui::InvisibleButton(label, {text_width(label) + px(16), ImGui::GetFrameHeight()});
  const bool hovered = ImGui::IsItemHovered();
  if (on || hovered) fill_rect(last_item_rect(), on ? colors().accent_soft : colors().control, px(5));
  const ImU32 plain = hovered ? colors().text : colors().text_dim;
  draw_text(last_item_rect(), label, on ? colors().accent_text : plain, 0.5F);
  tooltip(action.label, keys_of(action, workspace.settings.keys), action.hint);
  if (pressed && runs) run_action(action, workspace);
  ImGui::SameLine(0, px(2));
}

void layer_choice(Workspace& workspace) {
  const bool all = workspace.toolbox.options.all_layers;
  if (!is_narrow()) chip(workspace, "select.all_layers", "This layer", !all, all);
  chip(workspace, "select.all_layers", "All visible layers", all, !all);
}

void painting_options(Workspace& workspace) {
  const Tool& tool = workspace.toolbox.tool();
  const ToolOptions& options = workspace.toolbox.options;
  const bool trails = tool.shape == &freehand_shape || tool.shape == &line_shape;
  const bool figure = tool.shape == &rectangle_shape || tool.shape == &ellipse_shape;
  if (figure) chip(workspace, "brush.outlined", "Outline", options.outlined);
  if (trails || (figure && options.outlined)) {
    const bool block = workspace.toolbox.stroke_at(workspace.document.committed(), {}).footprint != Size{1, 1};
    ImGui::BeginDisabled(block);
    icons(workspace, {"brush.smaller"});
    const bool named = trails && !is_narrow();
    words(named ? fmt::format("Size {}", options.size) : std::to_string(options.size),
          block ? colors().text_faint : colors().text, named ? px(52) : px(22));
    icons(workspace, {"brush.larger"});
    if (trails) icons(workspace, {"brush.round"});
    ImGui::EndDisabled();
  }
  if (trails || figure) divider(ImGui::GetFrameHeight());
  if (tool.ink->uses_stamp && !options.terrain) {
    chip(workspace, "brush.random", "Random", options.laying == Laying::random);
    chip(workspace, "brush.pattern", "Pattern", options.laying == Laying::pattern);
    divider(ImGui::GetFrameHeight());
  }
  if (!is_narrow()) words("Mirror", colors().text_dim);
  icons(workspace, {"brush.mirror_x", "brush.mirror_y"});
  if (!tool.ink->uses_stamp || options.terrain) return;
  if (options.mirror_x || options.mirror_y) icons(workspace, {"brush.mirrors_art"});
  divider(ImGui::GetFrameHeight());
  chip(workspace, "stamp.list", "Stamps…", false);
}

void selecting_options(Workspace& workspace) {
  icons(workspace, {"select.replace", "select.add", "select.subtract", "select.invert"});
  divider(ImGui::GetFrameHeight());
  layer_choice(workspace);
  divider(ImGui::GetFrameHeight());
  icons(workspace, {"select.drag_copies", "edit.cut", "edit.copy", "select.fill", "map.crop", "stamp.list"});
}

}  // namespace

void draw_tool_options(Workspace& workspace, const ScreenRect& place) {
  begin_panel("tool options", place,
              {px(6), std::round((static_cast<float>(place.height()) - ImGui::GetFrameHeight()) / 2)}, no_scrolling);
  if (ImGui::IsWindowHovered()) ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheel * px(80));
  fill_rect({place.left, place.top, place.right, place.top + 1}, colors().line);
  const Ink* ink = workspace.toolbox.tool().ink;
  if (workspace.world_view) {
    words(is_narrow() ? "Drag maps to arrange them." : "Drag maps to arrange them. Double-click one to edit it.",
          colors().text_dim);
  } else if (on_objects(workspace)) {
    chip(workspace, "object.snap", "Snap to grid", find_action("object.snap").checked(workspace));
    divider(ImGui::GetFrameHeight());
    icons(workspace, {"edit.cut", "edit.copy", "edit.paste", "object.duplicate", "edit.delete"});
  } else if (has_layer(workspace) && !has_tile_layer(workspace)) {
    words("Drag to move this layer.", colors().text_dim);
  } else if (ink == &select_ink) {
    selecting_options(workspace);
  } else if (ink == &pick_ink) {
    layer_choice(workspace);
  } else {
    painting_options(workspace);
  }
  ImGui::EndChild();
}

}  // namespace tilewright
