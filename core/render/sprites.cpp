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
  const Size cell = Projection(map).cell_size();
  const bool turns = map.geometry.orientation == Orientation::hexagonal;
  int reach = 0;
  for (const Tileset* tileset : tilesets_of(project, layer)) {
    const Size largest = largest_tile(*tileset);
    // A diagonal flip lays either side along either axis.
    const int side = std::max(largest.width, largest.height);
    reach = std::max(reach, std::max(0, side - std::min(cell.width, cell.height)) + (turns ? side / 2 + 1 : 0));
  }
  return layer.clip ? 0 : reach;
}

WorldBox picture_extent(const Map& map) {
  const int block = map.geometry.infinite ? 16 : 1;
  const CellRect& cells = map.bounds;
  return Projection(map).box(CellRect{floor_div(cells.left, block) * block, floor_div(cells.top, block) * block,
                                      ceil_div(cells.right, block) * block, ceil_div(cells.bottom, block) * block});
}

}  // namespace tilewright
