#pragma once

#include <cstdint>
#include <string>

#include "core/base/error.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// What a map's cells become when a sheet of such tiles is added. An empty map takes its first sheet's size; its
// diamonds take the width, and keep their shape.
Size cell_size_with(const Project& project, const Map& map, Size tile);

// Gives the tileset an id and a name that no other has.
enum class CellSizes { follow, keep };
TilesetId add_tileset(Project& project, Tileset tileset, CellSizes cell_sizes = CellSizes::follow);

// For a tileset from another project: the one here that has the same art, which gains the names that it lacks, or else
// a copy.
TilesetId adopt_tileset(Project& project, const Tileset& tileset);

// The name is made unique.
void rename_tileset(Project& project, TilesetId id, const std::string& name);

// Takes the name, image and cut of `sheet`. Cells keep their indices, so they keep their numbers.
void replace_sheet(Project& project, TilesetId id, const Tileset& sheet);

// Also empties the cells and removes the objects that show its tiles.
void remove_tileset(Project& project, TilesetId id);
std::int64_t cells_using(const Project& project, TilesetId id);

// Changes every reference to a tile of the tileset, in maps, stamps, objects, animations, terrains and rules.
void renumber_tiles(Project& project, TilesetId id, const std::function<int(int)>& moved);

// Drops the tilesets that no cell of the layer uses from its list, so that the others' numbers close up.
void drop_unused_tilesets(Project& project, LayerRef ref);

// The index of the same column and row on a sheet that has gone `from` one count of columns `to` another. One that was
// past the old sheet's end may be too large to move; it has no artwork to keep, and stays.
int index_in_columns(int index, int from, int to);

// Follows an image that has gained or lost columns or rows: every tile keeps its artwork and takes its new index. Says
// so in `warnings`, and also if a tile that is in use has been cut off, which changes nothing.
void follow_sheet_size(Project& project, TilesetId id, Size image, Warnings& warnings);

}  // namespace tilewright
