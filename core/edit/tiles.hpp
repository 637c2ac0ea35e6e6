#pragma once

// What is known about tiles, and tilesets that are not one sheet.

#include <functional>
#include <vector>

#include "core/edit/stamp.hpp"

namespace tilewright {

// With holes where `places`, in columns and rows of the sheet, has them.
Stamp stamp_from_sheet(const Tileset& tileset, const Mask& places);

// The reverse: where the stamp's tiles are on a tileset's sheet.
Mask tiles_on_sheet(const Stamp& stamp, const Tileset& tileset);

// Each tile that the stamp holds, once, in the order of their tilesets and indices.
std::vector<TileRef> tiles_of(const Stamp& stamp);

void edit_each_tile(Project& project, const std::vector<TileRef>& tiles, const std::function<void(Tile&)>& change);

// For each cell of the map, a cell of the stamp, chosen by its tile's weight.
std::function<CellPoint(CellPoint)> lottery(const Project& project, const Stamp& stamp, std::uint32_t seed);
// Throws an `Error` that says what to do, for values on a layer of tiles and the reverse.
void check_suits(const Project& project, const TileLayer& tiles, const Stamp& stamp);

// Adds a tile for each picture to a tileset that has no sheet. Throws an `Error` for one past the limits.
void add_pictures(Tileset& tileset, const std::vector<std::pair<Path, Size>>& pictures);
// Another tile that shows the same picture, whose part can then be set. Returns its index.
int duplicate_tile(Tileset& tileset, int index);

// For the first few positions, colours that are easy to tell apart.
Color distinct_color(int position);
// To a set of values. Returns its index.
int add_value(Tileset& values);

// A project in which the tile's art is the one cell of a map, under an object layer that holds its collision shapes.
// The object tool can then edit them, and `collision_from` takes them back.
Project collision_as_project(const Project& project, TileRef tile);
std::vector<Object> collision_from(const Project& edited);

}  // namespace tilewright
