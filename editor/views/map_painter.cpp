#include "editor/views/map_painter.hpp"

#include "core/model/tile_numbers.hpp"
#include "core/render/sprites.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

constexpr double seconds_for_pages = 0.002;

CellRect cells_in_view(const Map& map, const Camera& camera) {
  return intersection(Projection(map).cells_touching(box_around(camera.visible())), map.bounds);
}

}  // namespace

MapPainter::MapPainter(ImageStore& images, int capacity)
    : pages_(
          images,
          [this](int slot, PixelPoint at, const Image& pixels) {
            while (std::ssize(textures_) <= slot) textures_.emplace_back(Size{page_texture_side, page_texture_side});
            textures_[slot].update(at, pixels);
          },
          capacity) {}

void MapPainter::draw(const Project& project, MapId map, const Camera& camera, float opacity) {
  const double deadline = now() + seconds_for_pages;
  const double pixel_zoom = camera.zoom * ImGui::GetIO().DisplayFramebufferScale.x;
  const PageView view = pages_.update(project, map, camera.visible(), pixel_zoom, [&] { return now() < deadline; });
  if (!view.idle) request_frame();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 tint = ImGui::ColorConvertFloat4ToU32({1, 1, 1, opacity});
  for (const PlacedPage& page : view.pages) {
    // Whole pixels are covered, each by one page, and the texture is placed under them exactly.
    const ScreenRect exact = camera.to_screen(page.world);
    const ScreenRect shown =
        intersection({std::round(exact.left), std::round(exact.top), std::round(exact.right), std::round(exact.bottom)},
                     camera.viewport);
    if (shown.empty()) continue;
    const auto texel = [&](double x, double y) {
      constexpr double nudge = 1.0 / 512;  // Settles ties between two texels the same way everywhere.
      return to_imgui(
          {(page.texture.left + nudge + (x - exact.left) * page.texture.width() / exact.width()) / page_texture_side,
           (page.texture.top + nudge + (y - exact.top) * page.texture.height() / exact.height()) / page_texture_side});
    };
    const bool shrunk = exact.width() * ImGui::GetIO().DisplayFramebufferScale.x < page.texture.width() - 0.01;
    const Shading opaque = shrunk ? Shading::smooth : Shading::sharp;
    list.AddImage(textures_[page.slot].id(opacity < 1 ? Shading::tinted : opaque), corner_of(shown),
                  far_corner_of(shown), texel(shown.left, shown.top), texel(shown.right, shown.bottom), tint);
  }
}

Camera MapPainter::draw_fitted(const Project& project, MapId map, const ScreenRect& room, double most_zoom) {
  const WorldRect extent = to_rect(picture_extent(*find_map(project, map)));
  Camera camera{.viewport = room};
  camera.fit(extent, 0);
  camera.zoom = std::min(camera.zoom, most_zoom);
  checkerboard_.draw(camera.to_screen(extent));
  draw(project, map, camera);
  return camera;
}

void draw_grid(const Map& map, const Camera& camera, ImU32 color) {
  const CellRect cells = cells_in_view(map, camera);
  if (cells.empty() || std::min(map.tile.width, map.tile.height) * camera.zoom < px(12)) return;
  const Projection projection(map);
  const ScreenRect area = intersection(camera.to_screen(to_rect(projection.box(cells))), camera.viewport);
  const auto corner = [&](int x, int y) { return camera.to_screen(to_rect(projection.box(CellPoint{x, y})).origin()); };
  std::vector<double> columns;
  std::vector<double> rows;
  for (int x = cells.left + 1; x < cells.right; ++x) columns.push_back(corner(x, 0).x);
  for (int y = cells.top + 1; y < cells.bottom; ++y) rows.push_back(corner(0, y).y);
  // Over smoothed pages, separate lines would take the software driver off its fast path, at twice the frame's cost.
  if (camera.zoom < 1) return draw_rules(area, columns, rows, color);
  for (const double x : columns) fill_rect({x, area.top, x + 1, area.bottom}, color);
  for (const double y : rows) fill_rect({area.left, y, area.right, y + 1}, color);
}

bool draw_numbers(const Project& project, const Map& map, const TileLayer& layer, Numbering numbering,
                  const Camera& camera) {
  const TileNumbers numbers(project, layer, numbering);
  const int highest = numbers.start(static_cast<int>(layer.tilesets.size())) - 1;
  const ImVec2 room = number_room(std::max(highest, 10));
  if (map.tile.width * camera.zoom < room.x || map.tile.height * camera.zoom < room.y) return false;
  const Projection projection(map);
  projection.in_paint_order(layer.cells, cells_in_view(map, camera), [&](CellPoint position, Cell cell) {
    draw_number(camera.to_screen(to_rect(projection.box(position))), numbers.number(cell));
  });
  return true;
}

}  // namespace tilewright
