#pragma once

#include <string>
#include <vector>

#include "core/model/layer.hpp"

namespace tilewright {

enum class MapId : int {};

struct Map {
  MapId id{};
  std::string name;
  CellRect bounds;
  Size tile{16, 16};          // Of a cell, in pixels.
  std::vector<Layer> layers;  // Bottom to top.
  UnknownFields unknown;
  bool operator==(const Map&) const = default;
};

const Layer* find_layer(const Map& map, LayerId id);
Layer* find_layer(Map& map, LayerId id);
LayerId unused_layer_id(const Map& map);

// Bottom to top.
std::vector<const Layer*> tile_layers(const Map& map);

// Throws an `Error` that names the limit.
void check_map_size(std::int64_t width, std::int64_t height);

}  // namespace tilewright
