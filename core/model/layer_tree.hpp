#pragma once

// A map's layers, through its groups. Lists run from bottom to top.

#include <vector>

#include "core/model/map.hpp"

namespace tilewright {

// Each group comes before what it holds.
std::vector<const Layer*> all_layers(const Map& map);
std::vector<Layer*> all_layers(Map& map);

// Value layers included.
std::vector<const Layer*> tile_layers(const Map& map);
std::vector<const Layer*> object_layers(const Map& map);

const Layer* find_layer(const Map& map, LayerId id);
Layer* find_layer(Map& map, LayerId id);
// Null for a layer at the top level.
const Layer* parent_of(const Map& map, LayerId id);
LayerId unused_layer_id(const Map& map);

// A layer that is not a group, with its groups' settings folded into its own.
struct PlacedLayer {
  const Layer* layer = nullptr;
  LayerStyle style;
  bool locked = false;
};
std::vector<PlacedLayer> placed_layers(const Map& map);
// For a group too. The layer must exist.
PlacedLayer placed_layer(const Map& map, LayerId id);

// None for a layer of another kind, or for null.
const PagedList<Object>& objects_of(const Layer* layer);

struct FoundObject {
  const Layer* layer = nullptr;
  const Object* object = nullptr;  // Null if there is none.
};
FoundObject find_object(const Map& map, ObjectId id);

}  // namespace tilewright
