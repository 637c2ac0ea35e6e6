#include "core/query/tiles.hpp"

#include "core/base/grid_algorithms.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {

std::optional<PlacedTile> tile_at(const Project& project, const Layer& layer, CellPoint position) {
  const TileLayer* tiles = layer.tiles();
  const Cell cell = tiles ? tiles->cells.at(position) : Cell{};
  if (cell.empty()) return std::nullopt;
  const Tile& tile = tile_at(project, TileRef{tiles->tilesets[cell.slot()].tileset, cell.index()});
  return PlacedTile{&layer, TileNumbers(project, *tiles, project.numbering).number(cell), cell.flips(), tile.name,
                    &tile.properties};
}

std::vector<PlacedTile> tiles_at(const Project& project, const Map& map, CellPoint position) {
  std::vector<PlacedTile> tiles;
  for (const Layer* layer : tile_layers(map)) {
    if (const auto tile = tile_at(project, *layer, position)) tiles.push_back(*tile);
  }
  return tiles;
}

TileUse tiles_in_use(const std::vector<const Layer*>& layers) {
  std::map<TilesetId, std::vector<std::uint8_t>> seen;
  for (const Layer* layer : layers) {
    std::vector<std::vector<std::uint8_t>*> by_slot;
    for (const TilesetSlot& slot : layer->tiles()->tilesets) by_slot.push_back(&seen[slot.tileset]);
    for_each_value(layer->tiles()->cells, [&](CellPoint, Cell cell) {
      std::vector<std::uint8_t>& marks = *by_slot[cell.slot()];
      if (cell.index() >= std::ssize(marks)) marks.resize(cell.index() + 1);
      marks[cell.index()] = 1;
    });
  }
  TileUse use;
  for (const auto& [tileset, marks] : seen) {
    std::vector<int>& indices = use[tileset];
    for (int index = 0; index < std::ssize(marks); ++index) {
      if (marks[index]) indices.push_back(index);
    }
  }
  return use;
}

}  // namespace tilewright
