#include "editor/views/sheet_view.hpp"

#include "core/space/projection.hpp"

namespace tilewright {

Camera draw_numbered_sheet(MapPainter& painter, Checkerboard& checkerboard, const Project& sheet, double zoom,
                           int first_number, std::optional<std::int64_t> time) {
  const Map& map = *sheet.maps.front();
  Camera camera{.viewport = rect_at(ImGui::GetWindowPos(), ImGui::GetWindowSize()), .zoom = zoom};
  const ScreenPoint offset = camera.viewport.centre() - to_point(ImGui::GetCursorScreenPos());
  camera.centre = {offset.x / zoom, offset.y / zoom};
  const ScreenRect extent = camera.to_screen(to_rect(Projection(map).box(map.bounds)));
  ImGui::InvisibleButton("tiles", {static_cast<float>(extent.width()), static_cast<float>(extent.height())},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
  checkerboard.draw(extent);
  painter.draw(sheet, map.id, camera, 1, {.art_offsets = false, .time = time});
  draw_grid(map, camera, IM_COL32(0, 0, 0, 70));
  draw_numbers(sheet, map, *map.layers.front().tiles(), {.first = first_number}, camera);
  return camera;
}

}  // namespace tilewright
