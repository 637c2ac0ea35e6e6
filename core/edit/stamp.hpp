#pragma once

#include <vector>

#include "core/base/grid_algorithms.hpp"
#include "core/model/project.hpp"
#include "core/space/stagger.hpp"

namespace tilewright {

// A block of tiles to paint with. Its empty cells leave the map as it is.
struct Stamp {
  Size size;
  std::vector<TilesetId> tilesets;  // By slot; only those that a cell uses.
  Grid<Cell> cells;                 // From (0, 0).
  bool shifted = false;             // On a staggered grid, its first row or column is a shifted one.

  bool empty() const { return cells.empty(); }
  bool operator==(const Stamp&) const = default;
};

// `block` is in columns and rows of the sheet.
Stamp stamp_from_sheet(const Tileset& tileset, const CellRect& block);
Stamp stamp_from_layer(const TileLayer& layer, const CellRect& area, const Stagger& stagger = {});

// Each moves the cells and turns their art with them, on a square grid. `turned` does so on any.
Stamp flipped_horizontally(const Stamp& stamp);
Stamp flipped_vertically(const Stamp& stamp);
Stamp rotated_right(const Stamp& stamp);
Stamp rotated_left(const Stamp& stamp);

// Covers `region` with copies of the stamp, laid edge to edge with one corner at `origin`. The region must lie inside
// the map. The cost follows the region, also when the layer gains a tileset.
void paint(TileLayer& layer, const Mask& region, const Stamp& stamp, CellPoint origin, const Stagger& stagger = {});

// Gives each cell that holds a tile the flips at its place.
void apply_flips(Grid<Cell>& cells, const Grid<std::uint8_t>& flips);

// A map that holds only the stamp, for drawing it as it would look on this map and layer.
Map stamp_as_map(const Stamp& stamp, const Map& like, const Layer* layer = nullptr);

}  // namespace tilewright
