#include "core/base/text.hpp"
#include "core/tools/selected.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

Action way(std::string_view id, std::string_view label, const char* glyph, Selecting selecting, std::string_view hint) {
  return {.id = fmt::format("select.{}", id),
          .label = label,
          .icon = glyph,
          .run = [=](Workspace& w) { w.toolbox.options.selecting = selecting; },
          .checked = [=](const Workspace& w) { return w.toolbox.options.selecting == selecting; },
          .hint = hint};
}

Action turn(std::string_view id, std::string_view label, const char* glyph, Turn change, std::string_view hint) {
  return {.id = fmt::format("select.{}", id),
          .label = label,
          .icon = glyph,
          .run = [=](Workspace& w) { turn_selected_tiles(w, change); },
          .enabled = has_cells,
          .hint = hint};
}

void fill(Workspace& w) {
  w.edit_through(
      used_area(w.document.committed().selection).size().area(), "Fill selection",
      [toolbox = w.toolbox](Snapshot& s) { toolbox.fill_selected(s); }, [&w] { ++w.toolbox.options.seed; });
}

}  // namespace

void turn_selected_tiles(Workspace& workspace, Turn change) {
  const auto lost = std::make_shared<std::int64_t>();
  const bool all = workspace.toolbox.options.all_layers;
  workspace.edit_through(
      used_area(workspace.document.committed().selection).size().area() * (all ? 4 : 1),
      change == Turn::mirror_x || change == Turn::mirror_y ? "Flip tiles" : "Rotate tiles",
      [=](Snapshot& s) { *lost = turn_selected(s, change, all); },
      [=] {
        if (*lost > 0) throw Error("{} went over the edge of the map. You can undo it.", counted(*lost, "tile"));
      });
}

std::vector<Action> select_actions() {
  return {
      way("replace", "New selection", icon::select, Selecting::replace, "Dragging inside it moves its tiles."),
      way("add", "Add to the selection", icon::select_add, Selecting::add, "Or hold Shift."),
      way("subtract", "Subtract from the selection", icon::select_subtract, Selecting::subtract, "Or hold Ctrl."),
      {.id = "select.invert",
       .label = "Invert selection",
       .icon = icon::invert,
       .keys = {"Ctrl+I"},
       .run = [](Workspace& w) { w.edit("Invert selection", invert_selection); },
       .enabled = has_tile_layer},
      option_switch({.id = "select.all_layers",
                     .label = "All visible layers",
                     .icon = icon::layers,
                     .keys = {"A"},
                     .hint = "Moving, turning, copying, deleting and picking take every visible tile layer. Locked "
                             "ones stay."},
                    &ToolOptions::all_layers),
      option_switch({.id = "select.drag_copies",
                     .label = "Dragging copies",
                     .icon = icon::duplicate,
                     .hint = "Dragging the selection leaves its tiles where they were too. Alt does the opposite."},
                    &ToolOptions::drag_copies),
      turn("flip_horizontal", "Flip selection horizontally", icon::flip_horizontal, Turn::mirror_x,
           "With a selecting tool, X does this."),
      turn("flip_vertical", "Flip selection vertically", icon::flip_vertical, Turn::mirror_y,
           "With a selecting tool, Y does this."),
      turn("rotate_right", "Rotate selection right", icon::rotate_right, Turn::right,
           "With a selecting tool, Z does this."),
      turn("rotate_left", "Rotate selection left", icon::rotate_left, Turn::left,
           "With a selecting tool, Shift+Z does this."),
      {.id = "select.fill",
       .label = "Fill selection",
       .icon = icon::fill,
       .keys = {"Shift+F"},
       .run = fill,
       .enabled = has_cells,
       .hint = "Paints every selected cell with the brush."},
  };
}

}  // namespace tilewright
