#include "core/tilewright.hpp"

#include "core/edit/objects.hpp"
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
  chosen_leaves(map, {{layer_option.name, std::string(name)}});  // Throws for an unknown name.
  const std::vector<const Layer*> layers = all_layers(map);
  return **std::ranges::find(layers, name, &Layer::name);
}

std::vector<ListedObject> objects_of(const Project& project, const Map& map, std::string_view type) {
  std::vector<ListedObject> listed;
  for (const Layer* layer : object_layers(map)) {
    for (const Object& object : layer->objects()->objects) {
      const std::string& own = type_name_of(project, object);
      if (type.empty() || own == type) listed.push_back({layer, &object, own, resolved_properties(project, object)});
    }
  }
  return listed;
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
  for (const PlacedLayer& placed : placed_layers(map)) {
    const Layer* layer = placed.layer;
    if (!placed.style.visible || !layer->tiles() || layer->tiles()->values) continue;
    const TileLayer& tiles = *layer->tiles();
    for_each_sprite(
        project, map, tiles, view, [](CellPoint, Cell cell) { return cell; },
        [&](const Sprite& sprite) {
          const TileSource source = tile_source(*sprite.tileset, sprite.cell.index());
          const WorldBox clip = tiles.clip ? intersection(sprite.box, projection.box(sprite.position)) : sprite.box;
          visit({layer, sprite.position, source.image, source.area, sprite.cell.flips(), sprite.box, clip,
                 placed.style.opacity});
        });
  }
}

}  // namespace tilewright
