#include "editor/views/panels/terrain_list.hpp"

#include "editor/views/action_controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

void draw_invitation(Workspace& workspace) {
  begin_well("invitation", {0, 0});
  invitation("Paint terrain, not tiles",
             "Point out a block of tiles on your sheet, and the brush puts in the edges and corners for you.");
  centred_action_button(workspace, "terrain.add", Emphasis::primary);
  ImGui::EndChild();
}

}  // namespace

void TerrainList::draw() {
  const Project project = workspace_.document.project();
  const std::optional<TerrainRef> chosen = workspace_.toolbox.options.terrain;
  if (!chosen) return draw_invitation(workspace_);
  const float island_height = std::min(px(230), ImGui::GetContentRegionAvail().y * 0.3F);
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  begin_well("terrains", {0, -(island_height + ImGui::GetFrameHeight() + 2 * spacing)});
  const int columns = std::max(1, floor_to_int(ImGui::GetContentRegionAvail().x / px(136)));
  const float width = std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(columns));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  int position = 0;
  for (const TerrainRef terrain : all_terrains(project)) {
    if (terrain.terrain == 1) {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(28)});
      const ScreenRect line = last_item_rect().grown(-px(6));
      draw_text(line, find_terrain_set(project, terrain)->name, colors().text_dim, 0, theme().strong);
      if (project.tilesets.size() > 1) {
        draw_text({line.centre().x, line.top, line.right, line.bottom}, find_tileset(project, terrain.tileset)->name,
                  colors().text_faint, 1);
      }
    }
    if ((terrain.terrain - 1) % columns != 0) ImGui::SameLine();
    ImGui::PushID(++position);
    draw_card(project, terrain, width);
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  island_.draw(project, *chosen, {0, island_height});
  action_button(workspace_, "terrain.add");
  ImGui::SameLine(0, px(4));
  action_icon(workspace_, "terrain.edit");
}

void TerrainList::draw_card(const Project& project, TerrainRef terrain, float width) {
  const Terrain& shown = find_terrain_set(project, terrain)->terrains[terrain.terrain - 1];
  if (ImGui::InvisibleButton("terrain", {width, px(48)})) workspace_.choose_terrain(terrain);
  if (!ImGui::IsItemVisible()) return;
  const ScreenRect card = last_item_rect().grown(-px(1));
  const bool chosen = workspace_.toolbox.options.terrain == terrain;
  if (chosen || ImGui::IsItemHovered()) fill_rect(card, chosen ? colors().accent_soft : colors().control, px(6));
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    workspace_.ask(TerrainSetRequest{terrain.tileset, terrain.set});
  tooltip(shown.name, {}, "Paint it with the brush, fill, line or shapes. Double-click to edit its set.");
  const ScreenRect picture = ScreenRect{card.left, card.top, card.left + card.height(), card.bottom}.grown(-px(7));
  if (const int tile = tile_of_terrain(project, terrain); tile >= 0) {
    pictures_.draw(project, {terrain.tileset, tile}, picture);
  } else {
    fill_rect(picture, packed(shown.color), px(4));
  }
  draw_text({picture.right + px(10), card.top, card.right - px(4), card.bottom}, shown.name,
            chosen ? colors().accent_text : colors().text);
}

}  // namespace tilewright
