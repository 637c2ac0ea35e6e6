#include "core/render/sprites.hpp"

namespace tilewright {

std::vector<const Tileset*> tilesets_of(const Project& project, const TileLayer& layer) {
  static const Tileset lost;
  std::vector<const Tileset*> tilesets;
  for (const TilesetSlot& slot : layer.tilesets) {
    const Tileset* found = find_tileset(project, slot.tileset);
    tilesets.push_back(found ? found : &lost);
  }
  return tilesets;
}

int overhang(const Project& project, const Map& map, const TileLayer& layer) {
  int reach = 0;
  for (const Tileset* tileset : tilesets_of(project, layer)) {
    const Size largest = largest_tile(*tileset);
    // A diagonal flip lays either side along either axis.
    reach = std::max(reach, std::max(largest.width, largest.height) - std::min(map.tile.width, map.tile.height));
  }
  return layer.clip ? 0 : reach;
}

WorldBox picture_extent(const Map& map) { return Projection(map).box(map.bounds); }

}  // namespace tilewright
