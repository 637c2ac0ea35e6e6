#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/model/project.hpp"

namespace tilewright {

// A tile where it lies. Its pointers and name are valid for as long as the project is unchanged.
struct PlacedTile {
  const Layer* layer;
  int number;  // As in the palette and the exported arrays.
  Flips flips;
  std::string_view name;
  const Properties* properties;  // Never null.
};

// Nothing where the cell is empty or outside the map.
std::optional<PlacedTile> tile_at(const Project& project, const Layer& layer, CellPoint position);
// From every layer that has one there, bottom to top.
std::vector<PlacedTile> tiles_at(const Project& project, const Map& map, CellPoint position);

// For each tileset that the layers paint from, the indices of the tiles that they hold, in order.
using TileUse = std::map<TilesetId, std::vector<int>>;
TileUse tiles_in_use(const std::vector<const Layer*>& layers);

}  // namespace tilewright
