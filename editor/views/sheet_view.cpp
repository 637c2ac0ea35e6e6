#include "editor/views/sheet_view.hpp"

#include "core/space/projection.hpp"
#include "editor/views/cell_marks.hpp"
#include "editor/widgets/controls.hpp"

namespace tilewright {

Camera draw_numbered_sheet(MapPainter& painter, Checkerboard& checkerboard, const Project& sheet, double zoom,
                           int first_number, std::optional<std::int64_t> time) {
  const Map& map = *sheet.maps.front();
  Camera camera{.viewport = window_rect(), .zoom = zoom};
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

void scroll_to(const ScreenRect& place) {
  if (window_rect().contains(place)) return;
  const ScreenPoint away = place.centre() - window_rect().centre();
  ImGui::SetScrollX(ImGui::GetScrollX() + static_cast<float>(away.x));
  ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(away.y));
}

bool tileset_field(const Project& project, TilesetId& tileset, float width) {
  const Tileset* own = find_tileset(project, tileset);
  std::vector<TilesetId> ids;
  std::vector<std::string> names;
  for (const Shared<Tileset>& one : project.tilesets) {
    if (one->values != (own && own->values)) continue;
    ids.push_back(one->id);
    names.push_back(one->name);
  }
  const auto picked =
      drop_down("tileset", static_cast<int>(std::ranges::find(ids, tileset) - ids.begin()), names, width);
  return picked && std::exchange(tileset, ids[*picked]) != ids[*picked];
}

}  // namespace tilewright
