#include "editor/views/dialogs/sheet_picker.hpp"

#include "core/query/palette.hpp"
#include "core/space/projection.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

std::optional<int> SheetPicker::draw(const Project& project, TilesetId tileset, ImVec2 size) {
  const Shared<Tileset>& shared =
      *std::ranges::find(project.tilesets, tileset, [](const auto& one) { return one->id; });
  if (sheet_.tilesets != std::vector{shared}) sheet_ = sheet_as_project(shared);
  const Map& sheet = *sheet_.maps.front();
  begin_well("sheet", size, ImGuiWindowFlags_HorizontalScrollbar);
  const Camera camera = draw_numbered_sheet(
      painter_, checkerboard_, sheet_, px(32) / std::max(sheet.tile.width, sheet.tile.height), project.numbering.first);
  const CellPoint cell = Projection(sheet).cell_at(camera.to_world(to_point(ImGui::GetMousePos())));
  const int index = cell.y * shared->columns + cell.x;
  const bool on_tile = ImGui::IsItemHovered() && sheet.bounds.contains(cell) && index < shared->tile_count;
  if (on_tile) highlight_rect(camera.to_screen(to_rect(Projection(sheet).box(cell))), IM_COL32_WHITE);
  ImGui::EndChild();
  return on_tile && ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? std::optional(index) : std::nullopt;
}

}  // namespace tilewright
