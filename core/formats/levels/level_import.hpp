#pragma once

// What LDtk and Ogmo have in common: levels that are measured in pixels, whose layers each have a grid of their own.

#include <map>
#include <set>
#include <span>

#include "core/formats/format.hpp"
#include "core/formats/json/json_reader.hpp"

namespace tilewright {

struct LayerGrid {
  Size cell;   // In pixels.
  Size cells;  // Columns and rows.

  std::optional<OwnGrid> unless_that_of(const Map& map) const;
};

class LevelImport {
 public:
  explicit LevelImport(Context context) : context_(context) {}

  Project& project() { return project_; }
  // Tells the user once, however often it comes up.
  void note(const std::string& text);

  // A map with the cell size that most of `grids` have, or `usual` if there are none.
  Map start_map(const std::string& name, Size pixels, std::span<const LayerGrid> grids, Size usual);
  void add_map(Map map);

  // A value layer of the map, from the values of `grid` in row order. 0 is empty.
  TileLayer value_layer(const Map& map, const LayerGrid& grid, TilesetId set, std::span<const int> values);
  // The same for cells that are built already, the highest of which is `most`.
  TileLayer value_layer(const Map& map, const LayerGrid& grid, TilesetId set, Grid<Cell> cells, int most);
  // Part of an image as a tile, for objects that show it. They are placed by their top left corner.
  TileRef picture(const Path& image, const PixelRect& area);

 private:
  Context context_;
  Project project_;
  std::set<std::string> notes_;
  std::set<std::string> map_names_;
  std::int64_t cells_ = 0;
  TilesetId pictures_{};
  std::map<std::tuple<Path, int, int, int, int>, int> picture_indices_;
};

// A position or a length in pixels.
double read_pixels(const JsonValue& json);

}  // namespace tilewright
