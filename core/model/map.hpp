#pragma once

#include <string>
#include <vector>

#include "core/model/layer.hpp"
#include "core/model/map_geometry.hpp"

namespace tilewright {

enum class MapId : int {};

struct Map {
  MapId id{};
  std::string name;
  CellRect bounds;    // Never empty. Those of an infinite map follow its contents; see `fit_bounds`.
  Size tile{16, 16};  // Of a cell, in pixels.
  MapGeometry geometry;
  std::vector<Layer> layers;  // Bottom to top.
  WorldPoint position;        // Among the project's other maps.
  std::optional<Color> background;
  WorldPoint parallax_origin;
  // For a level that is measured in pixels: how far its cells reach past its right and bottom edges. Its picture is
  // then exactly the level, wherever its layers are moved.
  std::optional<Size> trim;
  int last_object_id = 0;  // No object has a higher one, and ids are never used again, so references stay right.
  std::string type;
  Properties properties;
  UnknownFields unknown;
  Notes tiled;
  bool operator==(const Map&) const = default;
};

// The grid that a layer's cells lie on, as a map with no layers: the layer's own, or else the map's.
Map layer_grid(const Map& map, const TileLayer& layer);
Map layer_grid(const Map& map, LayerId layer);
std::optional<OwnGrid> own_grid(const Map& map, LayerId layer);
bool has_own_grids(const Map& map);
// The cells of the size `to` that touch `cells`, which are of the size `from`.
CellRect cells_covering(const CellRect& cells, Size from, Size to);

// Where cells may be: a finite map's bounds, or all that the limits allow.
CellRect paintable_area(const Map& map);
// The bounds of an infinite map while it is empty.
CellRect nominal_bounds(const MapGeometry& geometry);
// Makes an infinite map's bounds the smallest rectangle around the cells of all its layers.
void fit_bounds(Map& map);

// Each throws an `Error` that names the limit.
void check_map_size(std::int64_t width, std::int64_t height);
void check_project_cells(std::int64_t cells);
void check_own_grids(const Map& map);
void check_geometry(const MapGeometry& geometry, Size tile);

}  // namespace tilewright
