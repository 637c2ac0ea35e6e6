#include "core/model/map.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"

namespace tilewright {

const Layer* find_layer(const Map& map, LayerId id) {
  const auto found = std::ranges::find(map.layers, id, &Layer::id);
  return found == map.layers.end() ? nullptr : &*found;
}

Layer* find_layer(Map& map, LayerId id) { return const_cast<Layer*>(find_layer(std::as_const(map), id)); }

LayerId unused_layer_id(const Map& map) {
  int highest = 0;
  for (const Layer& layer : map.layers) highest = std::max(highest, static_cast<int>(layer.id));
  return LayerId{highest + 1};
}

std::vector<const Layer*> tile_layers(const Map& map) {
  std::vector<const Layer*> found;
  for (const Layer& layer : map.layers) {
    if (layer.tiles()) found.push_back(&layer);
  }
  return found;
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
