#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/stamp_turns.hpp"
#include "core/tools/inks.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

Action tool(std::string_view id, const char* glyph, std::vector<std::string_view> keys, std::string_view hint) {
  return {
      .id = fmt::format("tool.{}", id),
      .label = find_tool(id).label,
      .icon = glyph,
      .keys = std::move(keys),
      .run =
          [=](Workspace& w) {
            w.use_tiles();
            w.toolbox.choose_tool(w.document, id);
          },
      .checked = [=](const Workspace& w) { return w.toolbox.tool().id == id && (has_tile_layer(w) || !has_layer(w)); },
      .hint = hint};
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
  return {
      tool("brush", icon::brush, {"B"}, "Drag to paint. Shift+click draws a line from the last cell."),
      tool("eraser", icon::eraser, {"E"}, "Drag to empty cells."),
      tool("fill", icon::fill, {"F", "G"}, "Click to fill the joined cells that hold the same tile."),
      tool("line", icon::line, {"L"}, "Drag a line. Shift keeps it straight or diagonal."),
      tool("rectangle", icon::rectangle, {"U"}, "Drag a rectangle. Shift keeps it square."),
      tool("ellipse", icon::ellipse, {"O"}, "Drag an ellipse. Shift keeps it round."),
      tool("select", icon::select, {"R", "M"},
           "Drag to select; Shift adds and Ctrl subtracts. Drag inside the selection to move its tiles."),
      tool("wand", icon::wand, {"W"}, "Click to select the joined cells that hold the same tile."),
      tool("same", icon::same_tile, {"Q"}, "Click to select every cell of the layer that holds the same tile."),
      tool("pick", icon::pick, {"I"},
           "Click or drag to take tiles from the map. The right button does this with any tool, and with Shift takes "
           "all visible layers."),
      turn("flip_horizontal", "Flip horizontally", icon::flip_horizontal, "X", Turn::mirror_x),
      turn("flip_vertical", "Flip vertically", icon::flip_vertical, "Y", Turn::mirror_y),
      turn("rotate_right", "Rotate right", icon::rotate_right, "Z", Turn::right),
      turn("rotate_left", "Rotate left", icon::rotate_left, "Shift+Z", Turn::left),
  };
}

}  // namespace tilewright
