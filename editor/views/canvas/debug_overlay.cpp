#include "core/render/sprites.hpp"
#include "editor/views/canvas/canvas_aids.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

constexpr ImU32 chunk_color = IM_COL32(90, 220, 255, 255);
constexpr ImU32 page_color = IM_COL32(255, 140, 230, 255);

void draw_label(ScreenPoint corner, const std::string& words, ImU32 color) {
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  fill_rect(rect_at(to_imgui(corner), {size.x + px(10), size.y + px(4)}), IM_COL32(10, 12, 16, 215));
  ImGui::GetWindowDrawList()->AddText(to_imgui({std::round(corner.x) + px(5), std::round(corner.y) + px(2)}), color,
                                      words.c_str());
}

void draw_chunks(const Map& map, const Camera& camera) {
  if (chunk_side * std::min(map.tile.width, map.tile.height) * camera.zoom < px(90)) return;
  const Projection projection(map);
  const CellRect cells = intersection(projection.cells_touching(box_around(camera.visible())), map.bounds);
  if (cells.empty()) return;
  for_each_chunk_origin(cells, [&](CellPoint origin) {
    const CellRect chunk = intersection(chunk_rect(origin), map.bounds);
    // Through the middles of the corner cells, moved out by half a cell, which suits every projection.
    const auto middle = [&](int x, int y) { return camera.to_screen(projection.centre({x, y})); };
    const auto corner = [&](int x, int y) {
      const ScreenPoint sum = middle(x, y) + middle(x - 1, y) + middle(x, y - 1) + middle(x - 1, y - 1);
      return to_imgui({sum.x / 4, sum.y / 4});
    };
    const ImVec2 first = corner(chunk.left, chunk.top);
    ImGui::GetWindowDrawList()->AddQuad(first, corner(chunk.right, chunk.top), corner(chunk.right, chunk.bottom),
                                        corner(chunk.left, chunk.bottom), chunk_color);
    draw_label(to_point(first), fmt::format("chunk {}, {}", origin.x / chunk_side, origin.y / chunk_side), chunk_color);
  });
}

void draw_pages(const Camera& camera, const std::vector<PlacedPage>& pages) {
  for (const PlacedPage& page : pages) {
    const ScreenRect place = camera.to_screen(page.world);
    frame_rect(place, with_alpha(page_color, 170));
    if (place.width() >= px(90))
      draw_label(place.origin() + ScreenPoint{0, px(22)}, fmt::format("page {}", page.slot), page_color);
  }
}

}  // namespace

void draw_debug_overlay(const Workspace& workspace, const MapPainter& canvas_painter) {
  const Camera& camera = workspace.camera;
  const ScreenRect& view = camera.viewport;
  draw_pages(camera, canvas_painter.shown_pages());
  draw_chunks(workspace.document.map(), camera);
  const ScreenPoint origin = camera.to_screen(WorldPoint{});
  fill_rect({view.left, origin.y - 1, view.right, origin.y + 1}, colors().danger);
  fill_rect({origin.x - 1, view.top, origin.x + 1, view.bottom}, colors().good);
  draw_label(origin + ScreenPoint{px(2), -px(23)}, "origin", IM_COL32_WHITE);
  const int cached = canvas_painter.page_count();
  draw_label(
      {view.left + px(10), view.bottom - px(66)},
      fmt::format("Last frame {:.1f} ms\n{} pages in view\n{} pages cached, {:.1f} MB", workspace.frame_seconds * 1000,
                  canvas_painter.shown_pages().size(), cached, cached * 4e-6 * page_texture_side * page_texture_side),
      IM_COL32_WHITE);
}

}  // namespace tilewright
