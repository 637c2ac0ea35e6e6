#pragma once

// Tile layers from so far that a cell has a pixel or less. The cost follows the picture and not the map.

#include <span>

#include "core/render/tile_art.hpp"

namespace tilewright {

struct FarLayer {
  const Grid<Cell>* cells;
  std::vector<TileArt*> art;  // By slot.
  std::uint32_t opacity;
};

bool is_far(const Map& map, int level);
// The layers over one another, each tile as its mean colour.
Image draw_far(const Map& map, std::span<const FarLayer> layers, int level, const PixelRect& area);

}  // namespace tilewright
