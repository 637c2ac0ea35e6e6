#include "editor/views/tile_picture.hpp"

#include "core/render/tile_art.hpp"

namespace tilewright {

void TilePictures::draw(const Project& project, TileRef tile, const ScreenRect& room, bool ghost) {
  if (const std::pair sources(project.tilesets, images_.version()); std::exchange(made_from_, sources) != sources)
    textures_.clear();
  const Tileset* tileset = find_tileset(project, tile.tileset);
  if (!tileset) return;
  const std::pair key(tile.tileset, tile.index);
  if (!textures_.contains(key)) textures_.try_emplace(key, tile_image(*tileset, tile.index, images_));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (ghost)
    return list.AddImage(textures_.at(key).id(Shading::tinted), corner_of(room), far_corner_of(room), {0, 0}, {1, 1},
                         IM_COL32(255, 255, 255, 190));
  const Size size = tile_source(*tileset, tile.index).area.size();
  const ScreenRect place = fitted_into(room, size);
  list.AddImage(textures_.at(key).id(place.width() < size.width ? Shading::smooth : Shading::sharp), corner_of(place),
                far_corner_of(place));
}

}  // namespace tilewright
