#include "core/tilewright.hpp"

#include "core/formats/choices.hpp"
#include "core/formats/io.hpp"
#include "core/render/sprites.hpp"

namespace tilewright {

Project load_project(const Path& path, Warnings* warnings) {
  ImageStore images;
  Progress progress;
  Warnings unheard;
  return read_project(path, {}, {images, progress, warnings ? *warnings : unheard}).project;
}

const Map& map_named(const Project& project, std::string_view name) {
  return chosen_map(project, {{map_option.name, std::string(name)}});
}

const Layer& layer_named(const Map& map, std::string_view name) {
  return *chosen_layers(map, {{layer_option.name, std::string(name)}}).front();
}

CellPoint cell_at(const Map& map, WorldPoint point) { return Projection(map).cell_at(point); }

WorldBox box_of(const Map& map, const CellRect& cells) { return Projection(map).box(cells); }

std::vector<CellRect> collision_rectangles(const Project& project, const Layer& layer, const Solidity& solidity) {
  Progress progress;
  return collision_rectangles(project, {&layer}, solidity, progress);
}

std::vector<CellRect> collision_rectangles(const Project& project, const Map& map, const Solidity& solidity) {
  Progress progress;
  return collision_rectangles(project, tile_layers(map), solidity, progress);
}

void for_each_visible_sprite(const Project& project, const Map& map, const WorldBox& view,
                             const std::function<void(const VisibleSprite&)>& visit) {
  const Projection projection(map);
  for (const Layer* layer : tile_layers(map)) {
    if (!layer->style.visible) continue;
    const TileLayer& tiles = *layer->tiles();
    for_each_sprite(project, map, tiles, view, [&](const Sprite& sprite) {
      const TileSource source = tile_source(*sprite.tileset, sprite.cell.index());
      const WorldBox clip = tiles.clip ? intersection(sprite.box, projection.box(sprite.position)) : sprite.box;
      visit({layer, sprite.position, source.image, source.area, sprite.cell.flips(), sprite.box, clip,
             layer->style.opacity});
    });
  }
}

}  // namespace tilewright
