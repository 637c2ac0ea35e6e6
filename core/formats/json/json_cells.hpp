#pragma once

#include "core/base/progress.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {

// Writes a layer's "data", and its "flips" if any tile is flipped. Returns whether one is.
bool write_json_cells(JsonWriter& json, const Grid<Cell>& cells, const CellRect& area, const TileNumbers& numbers,
                      bool rle, Progress& progress);

}  // namespace tilewright
