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
  UnknownFields unknown;
  bool operator==(const Map&) const = default;
};

const Layer* find_layer(const Map& map, LayerId id);
Layer* find_layer(Map& map, LayerId id);
LayerId unused_layer_id(const Map& map);

// Bottom to top.
std::vector<const Layer*> tile_layers(const Map& map);

// Where cells may be: a finite map's bounds, or all that the limits allow.
CellRect paintable_area(const Map& map);
// The bounds of an infinite map while it is empty.
CellRect nominal_bounds(const MapGeometry& geometry);
// Makes an infinite map's bounds the smallest rectangle around the cells of all its layers.
void fit_bounds(Map& map);

// Each throws an `Error` that names the limit.
void check_map_size(std::int64_t width, std::int64_t height);
void check_geometry(const MapGeometry& geometry, Size tile);

}  // namespace tilewright
