#include "editor/views/terrain_island.hpp"

#include "core/generate/terrain/layouts.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void TerrainIsland::draw(const Project& project, TerrainRef terrain, ImVec2 size) {
  if (const std::pair source(project.tilesets, terrain); std::exchange(made_from_, source) != source)
    island_ = terrain_island(project, terrain);
  begin_well("island", size);
  painter_.draw_fitted(island_, island_.maps.front()->id, window_rect().grown(-px(6)), px(4));
  ImGui::EndChild();
}

}  // namespace tilewright
