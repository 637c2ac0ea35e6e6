#include "core/tools/tool.hpp"

#include "core/tools/inks.hpp"
#include "core/tools/shapes.hpp"

namespace tilewright {

std::span<const Tool> all_tools() {
  static const std::array tools{
      Tool{"brush", "Brush", &freehand_shape, &stamp_ink},
      Tool{"eraser", "Eraser", &freehand_shape, &erase_ink},
      Tool{"fill", "Fill", &flood_shape, &stamp_ink},
      Tool{"line", "Line", &line_shape, &stamp_ink},
      Tool{"rectangle", "Rectangle", &rectangle_shape, &stamp_ink},
      Tool{"ellipse", "Ellipse", &ellipse_shape, &stamp_ink},
      Tool{"select", "Select", &rectangle_shape, &select_ink},
      Tool{"wand", "Wand", &flood_shape, &select_ink},
      Tool{"same", "Select same tile", &same_tile_shape, &select_ink},
      Tool{"pick", "Pick", &rectangle_shape, &pick_ink},
  };
  return tools;
}

const Tool& find_tool(std::string_view id) {
  const std::span<const Tool> tools = all_tools();
  return *std::ranges::find(tools, id, &Tool::id);
}

}  // namespace tilewright
