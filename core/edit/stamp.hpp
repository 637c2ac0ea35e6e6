#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/grid_algorithms.hpp"
#include "core/model/project.hpp"
#include "core/model/slots.hpp"
#include "core/space/stagger.hpp"

namespace tilewright {

struct StampLayer;

// A block of tiles to paint with. Its empty cells leave the map as it is.
struct Stamp {
  Size size;
  std::vector<TilesetId> tilesets;  // By slot; only those that a cell uses.
  Grid<Cell> cells;                 // From (0, 0).
  bool shifted = false;             // On a staggered grid, its first row or column is a shifted one.
  // Bottom to top, each for the layer of its name; `cells` is then what shows from above. With none, the stamp goes on
  // whichever layer is active.
  std::vector<StampLayer> layers;

  bool empty() const { return cells.empty(); }
  bool operator==(const Stamp& other) const;
};

struct StampLayer {
  std::string name;
  bool values = false;
  Stamp stamp;  // As large as the whole, with no layers of its own.
  bool operator==(const StampLayer&) const = default;
};

inline bool Stamp::operator==(const Stamp& other) const {
  return size == other.size && tilesets == other.tilesets && cells == other.cells && shifted == other.shifted &&
         layers == other.layers;
}

// `block` is in columns and rows of the sheet.
Stamp stamp_from_sheet(const Tileset& tileset, const CellRect& block);
Stamp stamp_from_layer(const TileLayer& layer, const CellRect& area, const Stagger& stagger = {});
// As large as the rectangle around `cells`.
Stamp stamp_from_layer(const TileLayer& layer, const Mask& cells, const Stagger& stagger);
// A stamp of several layers, from tile layers. Those that are empty there are left out.
Stamp stamp_from_layers(const std::vector<const Layer*>& layers, const Mask& cells, const Stagger& stagger);

// Covers `region` with copies of the stamp, laid edge to edge with one corner at `origin`. The region must lie inside
// the map. The cost follows the region, also when the layer gains a tileset.
void paint(TileLayer& layer, const Mask& region, const Stamp& stamp, CellPoint origin, const Stagger& stagger = {});
// Each cell of `region` takes the stamp's cell at `source(cell)`.
void paint_from(TileLayer& layer, const Mask& region, const Stamp& stamp,
                const std::function<CellPoint(CellPoint)>& source);
// Call after painting with a stamp that may hold tiles past the end of their tileset.
void reserve_unknown_tiles(const Project& project, TileLayer& layer, const Stamp& stamp);
// Puts the tiles of `top` on the layer, each in its own cell.
void overlay_tiles(TileLayer& layer, const TileLayer& top);

// Gives each cell that holds a tile the flips at its place.
void apply_flips(Grid<Cell>& cells, const Grid<std::uint8_t>& flips);

// A map that holds only the stamp, for drawing it as it would look on this map and layer.
Map stamp_as_map(const Stamp& stamp, const Map& like, const Layer* layer = nullptr);

}  // namespace tilewright
