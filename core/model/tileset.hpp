#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/base/geometry.hpp"
#include "core/base/path.hpp"
#include "core/model/anchor.hpp"
#include "core/model/object.hpp"
#include "core/model/terrain.hpp"

namespace tilewright {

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

struct Frame {
  int index = 0;  // Of the tile to show.
  int milliseconds = 100;
  UnknownFields unknown;
  bool operator==(const Frame&) const = default;
};

// What is known about one tile besides its place on the sheet.
struct Tile {
  std::string name;
  Properties properties;
  Path image;         // Its own picture, in a tileset that has no sheet.
  Size size;          // Of the part of that picture that it shows.
  PixelPoint corner;  // Where that part starts.
  std::string type;
  std::optional<Color> color;  // Of a tile that has no art.
  double weight = 1;           // How often the random brush takes it, compared with others.
  std::vector<Frame> animation;
  std::vector<Object> collision;  // In pixels from the art's top left corner.
  UnknownFields unknown;
  Notes tiled;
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
  // A set of named, coloured values for value layers. The tile at index 0 is the value 1, since 0 is an empty cell.
  bool values = false;

  std::optional<Color> color_key;          // Pixels of this colour are transparent.
  PixelPoint offset;                       // Moves the art wherever it is drawn.
  std::optional<Anchor> object_alignment;  // With none, bottom left, or bottom on an isometric map.
  bool fits_cell = false;                  // On tile layers, the art is scaled to the cell.
  bool keeps_aspect = false;               // Scaled art keeps its proportions.
  std::optional<Size> isometric_grid;      // The diamond on which its terrains and collision shapes are marked.

  std::vector<TerrainSet> terrain_sets;
  bool may_flip_horizontally = false;  // These four say how terrains may turn tiles.
  bool may_flip_vertically = false;
  bool may_rotate = false;
  bool prefers_unturned = false;

  Path file;  // The Tiled tileset file that it was read from, and that Tiled maps go on referring to.
  std::string type;
  Properties properties;
  UnknownFields unknown;
  Notes tiled;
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

// Each throws an `Error` for what is impossible or past a limit.
void check_layout(const SheetLayout& layout);
void check_tile_count(std::int64_t count);

// A tileset for a whole sheet, named after its file. Throws an `Error` if no tile fits, or too many do.
Tileset tileset_for_sheet(const Path& image, Size image_size, const SheetLayout& layout);

// A tileset with no art, for blocking out a level or holding arrays whose sheet is not known.
inline constexpr int default_number_count = 100;
Tileset number_tileset(Size tile, int tile_count);
bool has_art(const Tileset& tileset);
// Whether it only stands in for a tileset file that could not be read.
bool awaits_its_file(const Tileset& tileset);
// The pixels of an image that has just its columns and rows.
Size sheet_size(const Tileset& tileset);

}  // namespace tilewright
