#include "core/tools/tool.hpp"

#include "core/tools/inks.hpp"
#include "core/tools/shapes.hpp"

namespace tilewright {

std::span<const Tool> all_tools() {
  static const std::array tools{
      Tool{"brush", "Brush", &freehand_shape, &stamp_ink, "\uF0E3", "B",
           "Drag to paint. Shift+click draws a line from the last cell."},
      Tool{"eraser", "Eraser", &freehand_shape, &erase_ink, "\uF1FE", "E", "Drag to empty cells."},
      Tool{"fill", "Fill", &flood_shape, &stamp_ink, "\uF266", "F G",
           "Click to fill the joined cells that hold the same tile."},
      Tool{"line", "Line", &line_shape, &stamp_ink, "\uF55E", "L", "Drag a line. Shift keeps it straight or diagonal."},
      Tool{"rectangle", "Rectangle", &rectangle_shape, &stamp_ink, "\uF131", "U",
           "Drag a rectangle. Shift keeps it square."},
      Tool{"ellipse", "Ellipse", &ellipse_shape, &stamp_ink, "\uF130", "O", "Drag an ellipse. Shift keeps it round."},
      Tool{"select", "Select", &rectangle_shape, &select_ink, "\uF485", "R M",
           "Drag to select; Shift adds and Ctrl subtracts. Drag inside the selection to move its tiles."},
      Tool{"wand", "Wand", &flood_shape, &select_ink, "\uF068", "W",
           "Click to select the joined cells that hold the same tile."},
      Tool{"same", "Select same tile", &same_tile_shape, &select_ink, "\uF03B", "Q",
           "Click to select every cell of the layer that holds the same tile."},
      Tool{"pick", "Pick", &rectangle_shape, &pick_ink, "\uF20A", "I",
           "Click or drag to take tiles from the map. The right button does this with any tool, and with Shift takes "
           "all visible layers."},
  };
  return tools;
}

const Tool& find_tool(std::string_view id) {
  const std::span<const Tool> tools = all_tools();
  return *std::ranges::find(tools, id, &Tool::id);
}

bool paints(const Tool& tool) { return tool.ink == &stamp_ink || tool.ink == &erase_ink; }

}  // namespace tilewright
