#pragma once

// The positions of tilesets in a tile layer's list.

#include <vector>

#include "core/model/layer.hpp"

namespace tilewright {

// -1 if the layer does not list it.
int slot_of(const TileLayer& layer, TilesetId tileset);
// The list gains it if need be. Throws an `Error` past the limit.
int slot_for(TileLayer& layer, TilesetId tileset);

// Each cell's slot becomes `slots[slot]`.
Grid<Cell> with_slots(const Grid<Cell>& cells, const std::vector<int>& slots);

}  // namespace tilewright
