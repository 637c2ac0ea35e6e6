#pragma once

#include <map>
#include <vector>

#include "core/formats/arrays/array_export.hpp"

namespace tilewright {

// What the numbers mean on some layers. Layers share a table where no number means two things.
struct TileTable {
  std::vector<const Layer*> layers;
  std::map<int, const Tile*> tiles;  // By exported number; those with a name or properties.
  int end = 0;                       // Past the highest number.

  bool has_names() const;
  bool has_properties() const;
};

// Each of the export's layers is in exactly one.
std::vector<TileTable> tile_tables(const ArrayExport& arrays);

}  // namespace tilewright
