#include "editor/views/mask_outline.hpp"

#include "core/space/projection.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void MaskOutline::draw(const Mask& mask, const Map& map, const Camera& camera, ImU32 color) {
  if (std::exchange(mask_, mask) != mask) edges_ = outline_of(mask);
  const Projection projection(map);
  std::vector<ScreenRect> lines;
  for (const Edge& edge : edges_) {
    const ScreenRect line =
        camera.to_screen(to_rect(projection.box(CellRect{edge.from.x, edge.from.y, edge.to.x, edge.to.y})));
    if (!intersection(line.grown(px(2)), camera.viewport).empty()) lines.push_back(line);
  }
  for (const ScreenRect& line : lines) fill_rect(line.grown(px(2)), IM_COL32(10, 12, 16, 255));
  for (const ScreenRect& line : lines) fill_rect(line.grown(px(1)), color);
}

}  // namespace tilewright
