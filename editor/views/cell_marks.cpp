#include "editor/views/cell_marks.hpp"

#include "core/base/limits.hpp"
#include "core/model/tile_numbers.hpp"
#include "editor/views/world_lines.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

CellRect cells_in_view(const Map& map, const Camera& camera) {
  return intersection(Projection(map).cells_touching(box_around(camera.visible())), paintable_area(map));
}

}  // namespace

void draw_grid(const Map& map, const Camera& camera, ImU32 color) {
  const CellRect cells = cells_in_view(map, camera);
  const Projection projection(map);
  // Diamonds are half as high as they are wide. A few can be drawn smaller; many would slow the frame.
  const bool few_diamonds = map.geometry.orientation == Orientation::isometric && cells.size().area() <= 4096;
  const double least_span = px(few_diamonds ? 8 : 12);
  if (cells.empty() || std::min(map.tile.width, map.tile.height) * camera.zoom < least_span) return;
  if (!projection.orthogonal()) {
    // A staggered grid's lines are many and short.
    const double least_side = projection.stagger().active() ? px(22) : least_span;
    if (projection.cell_area() * camera.zoom * camera.zoom < least_side * least_side) return;
    return draw_segments(grid_lines(projection, cells, box_around(camera.visible())), camera, with_alpha(color, 150));
  }
  const ScreenRect area = intersection(camera.to_screen(to_rect(projection.box(cells))), camera.viewport);
  const auto corner = [&](int x, int y) { return camera.to_screen(to_rect(projection.box(CellPoint{x, y})).origin()); };
  std::vector<double> columns;
  std::vector<double> rows;
  for (int x = cells.left + 1; x < cells.right; ++x) columns.push_back(corner(x, 0).x);
  for (int y = cells.top + 1; y < cells.bottom; ++y) rows.push_back(corner(0, y).y);
  // Over smoothed pages, separate lines would take the software driver off its fast path, at twice the frame's cost.
  if (camera.zoom < 1) return draw_rules(area, columns, rows, color);
  // So would sharing a draw call with anything that is not a rectangle, such as an object's outline.
  ImGui::GetWindowDrawList()->PushTextureID(solid_texture());
  for (const double x : columns) fill_rect({x, area.top, x + 1, area.bottom}, color);
  for (const double y : rows) fill_rect({area.left, y, area.right, y + 1}, color);
  ImGui::GetWindowDrawList()->PopTextureID();
}

void draw_limits(const Map& map, const Camera& camera) {
  const Projection projection(map);
  if (map.geometry.infinite) {
    constexpr double far = limits::infinite_reach;
    const auto axis = [&](double x, double y) {
      return Segment{projection.to_world(GridPoint{-x, -y}), projection.to_world(GridPoint{x, y})};
    };
    draw_segments(std::array{axis(far, 0), axis(0, far)}, camera, with_alpha(colors().accent, 170), px(1));
    const ScreenPoint origin = camera.to_screen(projection.to_world(GridPoint{}));
    fill_rect(ScreenRect::at(origin, {}).grown(px(4)), colors().accent, px(4));
  } else if (!projection.orthogonal() && !projection.stagger().active()) {
    draw_segments(outline_of(map.bounds, projection), camera, colors().text_faint, px(1));
  }
}

bool draw_numbers(const Project& project, const Map& map, const TileLayer& layer, Numbering numbering,
                  const Camera& camera) {
  const TileNumbers numbers(project, layer, numbering);
  const int highest = numbers.start(static_cast<int>(layer.tilesets.size())) - 1;
  const ImVec2 room = number_room(std::max(highest, 10));
  const Projection projection(map);
  // Only part of the box around a slanted cell is its own.
  const double share = std::min(1.0, projection.cell_area() / static_cast<double>(map.tile.area()));
  if (map.tile.width * share * camera.zoom < room.x || map.tile.height * share * camera.zoom < room.y) return false;
  projection.in_paint_order(layer.cells, map.bounds, box_around(camera.visible()), [&](CellPoint position, Cell cell) {
    const int number = numbers.number(cell);
    if (projection.orthogonal()) return draw_number(camera.to_screen(to_rect(projection.box(position))), number);
    const ImVec2 plate = number_room(number);
    draw_number(
        ScreenRect::at(camera.to_screen(projection.centre(position)) - ScreenPoint{plate.x / 2, plate.y / 2}, {}),
        number);
  });
  return true;
}

}  // namespace tilewright
