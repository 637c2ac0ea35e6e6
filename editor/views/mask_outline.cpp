#include "editor/views/mask_outline.hpp"

#include "editor/views/world_lines.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void MaskOutline::draw(const Mask& mask, const Map& map, const Camera& camera, ImU32 color) {
  const Projection projection(map);
  const bool moved = std::exchange(projection_, projection) != projection;
  if (std::exchange(mask_, mask) != mask || moved) edges_ = outline_of(mask, projection);
  draw_segments(edges_, camera, IM_COL32(10, 12, 16, 255), px(4));
  draw_segments(edges_, camera, color, px(2));
}

}  // namespace tilewright
