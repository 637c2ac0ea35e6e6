#include "core/model/map.hpp"

#include "core/base/error.hpp"
#include "core/base/grid_algorithms.hpp"
#include "core/base/limits.hpp"
#include "core/model/layer_tree.hpp"

namespace tilewright {

Map layer_grid(const Map& map, const TileLayer& layer) {
  const OwnGrid grid = layer.grid.value_or(OwnGrid{map.tile, map.bounds});
  return {.id = map.id, .bounds = grid.bounds, .tile = grid.tile, .geometry = map.geometry};
}

Map layer_grid(const Map& map, LayerId layer) { return layer_grid(map, TileLayer{.grid = own_grid(map, layer)}); }

std::optional<OwnGrid> own_grid(const Map& map, LayerId layer) {
  const Layer* found = find_layer(map, layer);
  return found && found->tiles() ? found->tiles()->grid : std::nullopt;
}

bool has_own_grids(const Map& map) {
  return std::ranges::any_of(tile_layers(map), [](const Layer* layer) { return layer->tiles()->grid.has_value(); });
}

CellRect cells_covering(const CellRect& cells, Size from, Size to) {
  return {floor_div(cells.left * from.width, to.width), floor_div(cells.top * from.height, to.height),
          ceil_div(cells.right * from.width, to.width), ceil_div(cells.bottom * from.height, to.height)};
}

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

void check_own_grids(const Map& map) {
  if ((map.geometry.infinite || map.geometry.orientation != Orientation::orthogonal) && has_own_grids(map))
    throw Error("only a finite orthogonal map can have a layer with a cell size of its own");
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

void check_project_cells(std::int64_t cells) {
  if (cells > limits::project_cells)
    throw Error("the project is past the limit of {} cells in all its layers", limits::project_cells);
}

}  // namespace tilewright
