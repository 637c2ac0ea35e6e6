#include "editor/views/dialogs/sheet_picker.hpp"

#include "core/query/palette.hpp"
#include "core/space/projection.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

ScreenRect SheetPicker::View::place_of(const CellRect& cells) const {
  return camera.to_screen(to_rect(Projection(sheet).box(cells)));
}

std::optional<int> SheetPicker::draw(const Project& project, TilesetId tileset, ImVec2 size,
                                     const std::function<void(const View&)>& over) {
  const Shared<Tileset>& shared =
      *std::ranges::find(project.tilesets, tileset, [](const auto& one) { return one->id; });
  if (sheet_.tilesets != std::vector{shared}) sheet_ = sheet_as_project(shared);
  const Map& sheet = *sheet_.maps.front();
  begin_well("sheet", size, ImGuiWindowFlags_HorizontalScrollbar);
  // Tiles shrink a little if that saves scrolling sideways.
  const float fitting = std::floor((ImGui::GetWindowWidth() - px(8) - ImGui::GetStyle().ScrollbarSize) /
                                   static_cast<float>(sheet.bounds.width()));
  const double side = fitting >= px(side_ * 0.85F) ? std::min(fitting, px(side_)) : px(side_);
  const Camera camera = draw_numbered_sheet(
      painter_, checkerboard_, sheet_, side / std::max(sheet.tile.width, sheet.tile.height), project.numbering.first);
  const CellPoint cell = Projection(sheet).cell_at(camera.to_world(to_point(ImGui::GetMousePos())));
  const int index = cell.y * shared->columns + cell.x;
  const bool on_tile = ImGui::IsItemHovered() && sheet.bounds.contains(cell) && index < shared->tile_count;
  const View view{sheet,
                  camera,
                  on_tile,
                  {std::clamp(cell.x, 0, sheet.bounds.right - 1), std::clamp(cell.y, 0, sheet.bounds.bottom - 1)}};
  if (over) over(view);
  if (on_tile && !drag_start_) highlight_rect(view.place_of(CellRect::at(cell, {1, 1})), IM_COL32_WHITE);
  // A window that is new does not know yet how far it can scroll.
  if (!revealed_.empty() && (ImGui::GetScrollMaxX() > 0 || ImGui::GetScrollMaxY() > 0))
    scroll_to(view.place_of(std::exchange(revealed_, {})));
  ImGui::EndChild();
  return on_tile && ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? std::optional(index) : std::nullopt;
}

std::optional<CellRect> SheetPicker::draw_for_blocks(const Project& project, TilesetId tileset, ImVec2 size,
                                                     const Mask& marked) {
  std::optional<CellRect> dragged;
  draw(project, tileset, size, [&](const View& view) {
    outline_.draw(marked, view.sheet, view.camera, selection_color);
    if (view.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) drag_start_ = view.cell;
    if (!drag_start_) return;
    const CellRect block = cells_between(*drag_start_, view.cell);
    highlight_rect(view.place_of(block), IM_COL32_WHITE);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    drag_start_.reset();
    dragged = block;
  });
  return dragged;
}

std::optional<CellRect> SheetPicker::draw_for_blocks(const Project& project, TilesetId tileset, ImVec2 size,
                                                     const std::vector<int>& marked) {
  const int columns = find_tileset(project, tileset)->columns;
  Mask mask;
  for (const int index : marked) {
    if (index >= 0) mask.set({index % columns, index / columns}, 1);
  }
  return draw_for_blocks(project, tileset, size, mask);
}

}  // namespace tilewright
