#include "core/model/layer_tree.hpp"

namespace tilewright {
namespace {

template <class Layers, class Pointer>
void gather(Layers& layers, std::vector<Pointer>& found) {
  for (auto& layer : layers) {
    found.push_back(&layer);
    if (auto* group = layer.group()) gather(group->layers, found);
  }
}

const Layer* find_in(const std::vector<Layer>& layers, LayerId id) {
  for (const Layer& layer : layers) {
    if (layer.id == id) return &layer;
    if (const Layer* found = layer.group() ? find_in(layer.group()->layers, id) : nullptr) return found;
  }
  return nullptr;
}

std::optional<Color> both_tints(const std::optional<Color>& a, const std::optional<Color>& b) {
  if (!a || !b) return a ? a : b;
  const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return Color{times(a->red, b->red), times(a->green, b->green), times(a->blue, b->blue), times(a->alpha, b->alpha)};
}

PlacedLayer within(const PlacedLayer& outer, const Layer& layer) {
  const LayerStyle& a = outer.style;
  const LayerStyle& b = layer.style;
  return {&layer,
          {a.visible && b.visible,
           a.opacity * b.opacity,
           a.offset + b.offset,
           both_tints(a.tint, b.tint),
           b.blend == Blend::normal ? a.blend : b.blend,
           {a.parallax.x * b.parallax.x, a.parallax.y * b.parallax.y}},
          outer.locked || layer.locked};
}

void place(const std::vector<Layer>& layers, const PlacedLayer& outer, std::vector<PlacedLayer>& placed) {
  for (const Layer& layer : layers) {
    if (layer.group()) {
      place(layer.group()->layers, within(outer, layer), placed);
    } else {
      placed.push_back(within(outer, layer));
    }
  }
}

}  // namespace

std::vector<const Layer*> all_layers(const Map& map) {
  std::vector<const Layer*> found;
  gather(map.layers, found);
  return found;
}

std::vector<Layer*> all_layers(Map& map) {
  std::vector<Layer*> found;
  gather(map.layers, found);
  return found;
}

std::vector<const Layer*> tile_layers(const Map& map) {
  std::vector<const Layer*> found = all_layers(map);
  std::erase_if(found, [](const Layer* layer) { return !layer->tiles(); });
  return found;
}

std::vector<const Layer*> object_layers(const Map& map) {
  std::vector<const Layer*> found = all_layers(map);
  std::erase_if(found, [](const Layer* layer) { return !layer->objects(); });
  return found;
}

const Layer* find_layer(const Map& map, LayerId id) { return find_in(map.layers, id); }

Layer* find_layer(Map& map, LayerId id) { return const_cast<Layer*>(find_in(map.layers, id)); }

const Layer* parent_of(const Map& map, LayerId id) {
  for (const Layer* layer : all_layers(map)) {
    if (layer->group() && std::ranges::count(layer->group()->layers, id, &Layer::id) > 0) return layer;
  }
  return nullptr;
}

LayerId unused_layer_id(const Map& map) {
  int highest = 0;
  for (const Layer* layer : all_layers(map)) highest = std::max(highest, static_cast<int>(layer->id));
  return LayerId{highest + 1};
}

std::vector<PlacedLayer> placed_layers(const Map& map) {
  std::vector<PlacedLayer> placed;
  place(map.layers, {}, placed);
  return placed;
}

PlacedLayer placed_layer(const Map& map, LayerId id) {
  const Layer* parent = parent_of(map, id);
  return within(parent ? placed_layer(map, parent->id) : PlacedLayer{}, *find_layer(map, id));
}

const PagedList<Object>& objects_of(const Layer* layer) {
  static const PagedList<Object> none;
  return layer && layer->objects() ? layer->objects()->objects : none;
}

FoundObject find_object(const Map& map, ObjectId id) {
  for (const Layer* layer : object_layers(map)) {
    const PagedList<Object>& objects = layer->objects()->objects;
    if (const auto found = std::ranges::find(objects, id, &Object::id); found != objects.end()) return {layer, &*found};
  }
  return {};
}

}  // namespace tilewright
