#include "core/model/map.hpp"

#include "core/base/error.hpp"
#include "core/base/grid_algorithms.hpp"
#include "core/base/limits.hpp"
#include "core/model/layer_tree.hpp"

namespace tilewright {

CellRect paintable_area(const Map& map) {
  return map.geometry.infinite ? CellRect{}.grown(limits::infinite_reach) : map.bounds;
}

CellRect nominal_bounds(const MapGeometry& geometry) {
  return enclosing(CellRect::at({}, geometry.nominal_size), CellRect{0, 0, 1, 1});
}

void fit_bounds(Map& map) {
  if (!map.geometry.infinite) return;
  CellRect used;
  for (const Layer* layer : tile_layers(map)) used = enclosing(used, used_area(layer->tiles()->cells));
  map.bounds = used.empty() ? nominal_bounds(map.geometry) : used;
}

void check_geometry(const MapGeometry& geometry, Size tile) {
  if (geometry.staggers() && std::min(tile.width, tile.height) < 2) {
    throw Error("staggered and hexagonal cells must be at least 2 x 2 pixels, not {} x {}", tile.width, tile.height);
  }
  if (geometry.orientation == Orientation::oblique && geometry.skew_x * geometry.skew_y == tile.area()) {
    throw Error("a skew of {}, {} flattens cells of {} x {} pixels into a line", geometry.skew_x, geometry.skew_y,
                tile.width, tile.height);
  }
}

void check_map_size(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 1) throw Error("a map must be at least 1 x 1 cells, not {} x {}", width, height);
  if (std::max(width, height) > limits::map_side) {
    throw Error("a map of {} x {} cells is past the limit of {} cells a side", width, height, limits::map_side);
  }
  if (width * height > limits::map_cells) {
    throw Error("a map of {} x {} cells is past the limit of {} cells (16384 x 16384)", width, height,
                limits::map_cells);
  }
}

}  // namespace tilewright
