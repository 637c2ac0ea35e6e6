#pragma once

#include <optional>
#include <string>

#include "core/model/tileset.hpp"

// Editing a terrain set by hand. Terrains count from 1.
namespace tilewright {

// With a colour of its own. Returns its number.
int add_set_terrain(TerrainSet& set, const std::string& name);
// Its marks go with it, and later terrains move down.
void remove_set_terrain(TerrainSet& set, int terrain);
// Terrain 0 clears the place. A tile leaves the set with its last mark.
void set_mark(TerrainSet& set, int index, int place, int terrain);
// Makes a tile with no marks the piece that stands alone, or takes a tile out of the set.
void set_lone(TerrainSet& set, int index, bool lone);

// A point of a tile's art, where the tile is 1 across and 1 down; on an isometric tileset, along its diamond's sides.
using TilePoint = Point<struct TileSpace, double>;
TilePoint tile_point(const Tileset& tileset, Point<PixelSpace, double> pixel);
Point<PixelSpace, double> tile_pixel(const Tileset& tileset, TilePoint point);
// The place that a click there marks. None outside the tile, and in the middle of one that is painted by the cell.
std::optional<int> place_at(TerrainMatch match, TilePoint point);
// Around the part of a tile that belongs to a place.
std::array<TilePoint, 4> place_outline(TerrainMatch match, int place);

}  // namespace tilewright
