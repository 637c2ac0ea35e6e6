#include "core/base/text.hpp"
#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/stamp_turns.hpp"
#include "core/tools/inks.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

Action choosing(const Tool& tool) {
  const std::string_view id = tool.id;
  return {
      .id = fmt::format("tool.{}", id),
      .label = tool.label,
      .icon = tool.icon,
      .keys = split(tool.keys, ' '),
      .run =
          [=](Workspace& w) {
            w.use_tiles();
            w.toolbox.choose_tool(w.document, id);
          },
      .checked = [=](const Workspace& w) { return w.toolbox.tool().id == id && (has_tile_layer(w) || !has_layer(w)); },
      .hint = tool.hint};
}

// What is about to be placed, or else the selected objects.
void turn_objects(Workspace& w, Turn change) {
  const Projection projection(w.document.map());
  const WorldPoint centre = selection_bounds(w.document.shown()).centre();
  const auto apply = [&](Object& object) {
    if (change == Turn::mirror_x || change == Turn::mirror_y)
      return flip(object, change == Turn::mirror_x ? flip_horizontal : flip_vertical);
    rotate_about(object, projection, centre, change == Turn::right ? 90 : -90);
  };
  if (w.object_tool.placing) return apply(*w.object_tool.placing);
  w.edit("Turn objects", [&](Snapshot& s) { edit_objects(s.project, s.active.map, s.objects, apply); });
}

Action turn(std::string_view id, std::string_view label, const char* glyph, std::string_view key, Turn change) {
  return {.id = fmt::format("brush.{}", id),
          .label = label,
          .icon = glyph,
          .keys = {key},
          .run =
              [=](Workspace& w) {
                if (on_objects(w)) return turn_objects(w, change);
                if (w.toolbox.tool().ink == &select_ink && has_cells(w)) return turn_selected_tiles(w, change);
                w.toolbox.stamp = turned(w.toolbox.stamp, change, w.document.map());
              },
          .enabled =
              [](const Workspace& w) { return (!w.toolbox.stamp.empty() || on_objects(w)) && !w.document.drafting(); },
          .hint = "The brush or, with a selecting tool, what is selected."};
}

}  // namespace

std::vector<Action> tool_actions() {
  std::vector<Action> actions;
  std::ranges::transform(all_tools(), std::back_inserter(actions), choosing);
  actions.insert(actions.end(),
                 {turn("flip_horizontal", "Flip horizontally", icon::flip_horizontal, "X", Turn::mirror_x),
                  turn("flip_vertical", "Flip vertically", icon::flip_vertical, "Y", Turn::mirror_y),
                  turn("rotate_right", "Rotate right", icon::rotate_right, "Z", Turn::right),
                  turn("rotate_left", "Rotate left", icon::rotate_left, "Shift+Z", Turn::left)});
  return actions;
}

std::vector<std::string_view> tool_action_ids(bool painting) {
  std::vector<std::string_view> ids;
  for (const Tool& tool : all_tools()) {
    if (paints(tool) == painting) ids.emplace_back(find_action(fmt::format("tool.{}", tool.id)).id);
  }
  ids.emplace_back(painting ? "tool.terrain" : "tool.objects");
  return ids;
}

}  // namespace tilewright
