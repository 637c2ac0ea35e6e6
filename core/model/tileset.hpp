#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/base/geometry.hpp"
#include "core/base/path.hpp"
#include "core/model/properties.hpp"

namespace tilewright {

enum class TilesetId : int {};

// How a sheet is cut into tiles, in pixels.
struct SheetLayout {
  Size tile{16, 16};
  int margin = 0;   // Before the first column and row.
  int spacing = 0;  // Between tiles.
  bool operator==(const SheetLayout&) const = default;
};

struct SheetFit {
  Size tiles;      // Columns and rows.
  Size left_over;  // Pixels on the right and at the bottom that neither a tile, the margin nor spacing explains.
};

SheetFit fit_sheet(const SheetLayout& layout, Size image);
// A sentence for the user; empty if nothing is left over.
std::string describe_left_over(const SheetFit& fit);
PixelRect tile_area(const SheetLayout& layout, int column, int row);

// What is known about one tile besides its place on the sheet.
struct Tile {
  std::string name;
  Properties properties;
  Path image;  // Its own picture, in a tileset that has no sheet.
  Size size;   // Of that picture.
  UnknownFields unknown;
  bool operator==(const Tile&) const = default;
};

struct Tileset {
  TilesetId id{};
  std::string name;  // Unique in the project.
  Path image;        // Absolute. With none, tiles that have no picture of their own show as coloured numbers.
  SheetLayout layout;
  int columns = 1;  // The count that tile indices mean, whatever the image's width is today.
  int tile_count = 0;
  std::map<int, Tile> tiles;  // By index; only those that differ from `Tile{}`.
  UnknownFields unknown;
  bool operator==(const Tileset&) const = default;
};

// Where a tile's art is. `image` is null if the tile has none; it points into the tileset.
struct TileSource {
  const Path* image = nullptr;
  PixelRect area;
};

const Tile* find_tile(const Tileset& tileset, int index);
TileSource tile_source(const Tileset& tileset, int index);
Size largest_tile(const Tileset& tileset);

// Throws an `Error` if the layout is impossible or past a limit.
void check_layout(const SheetLayout& layout);

// A tileset for a whole sheet, named after its file. Throws an `Error` if no tile fits, or too many do.
Tileset tileset_for_sheet(const Path& image, Size image_size, const SheetLayout& layout);

// A tileset with no art, for blocking out a level or holding arrays whose sheet is not known.
inline constexpr int default_number_count = 100;
Tileset number_tileset(Size tile, int tile_count);
bool has_art(const Tileset& tileset);

}  // namespace tilewright
