#include "core/edit/layers.hpp"

#include "core/base/text.hpp"
#include "core/edit/maps.hpp"

namespace tilewright {
namespace {

LayerId insert_above(Map& map, LayerId below, Layer layer) {
  layer.id = unused_layer_id(map);
  layer.name = unused_name(layer.name, [&](const std::string& name) {
    return std::ranges::find(map.layers, name, &Layer::name) != map.layers.end();
  });
  const int position = layer_position(map, below);
  return map.layers.insert(position < 0 ? map.layers.end() : map.layers.begin() + position + 1, std::move(layer))->id;
}

}  // namespace

LayerId add_layer(Project& project, LayerRef below) {
  const Layer layer{.name = "layer", .content = TileLayer{.rle = uses_rle(project)}};
  return insert_above(edit_map(project, below.map), below.layer, layer);
}

LayerId duplicate_layer(Project& project, LayerRef ref) {
  Layer copy = edit_layer(project, ref);
  copy.name += " copy";
  return insert_above(edit_map(project, ref.map), ref.layer, std::move(copy));
}

void remove_layer(Project& project, LayerRef ref) {
  std::erase_if(edit_map(project, ref.map).layers, [&](const Layer& layer) { return layer.id == ref.layer; });
}

int layer_position(const Map& map, LayerId id) {
  const Layer* layer = find_layer(map, id);
  return layer ? static_cast<int>(layer - map.layers.data()) : -1;
}

void move_layer(Project& project, LayerRef ref, int position) {
  Layer layer = edit_layer(project, ref);
  remove_layer(project, ref);
  std::vector<Layer>& layers = edit_map(project, ref.map).layers;
  layers.insert(layers.begin() + std::clamp(position, 0, static_cast<int>(layers.size())), std::move(layer));
}

}  // namespace tilewright
