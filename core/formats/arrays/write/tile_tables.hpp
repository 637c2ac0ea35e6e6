#pragma once

#include <map>
#include <vector>

#include "core/formats/arrays/write/array_export.hpp"

namespace tilewright {

// What the numbers mean on some layers. Layers share a table where no number means two things.
struct TileTable {
  std::vector<const Layer*> layers;
  std::map<int, const Tile*> tiles;  // By exported number; those with something to say.
  std::map<int, int> sheet_starts;   // For each animated one, the number of its tileset's first tile.
  int end = 0;                       // Past the highest number.

  bool of_values() const { return layers.front()->tiles()->values; }
  bool has_names() const;
  bool has_properties() const;
};

// Each of the export's layers is in exactly one.
std::vector<TileTable> tile_tables(const ArrayExport& arrays);

}  // namespace tilewright
