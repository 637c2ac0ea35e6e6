#pragma once

#include <vector>

#include "core/document/document.hpp"
#include "core/space/object_geometry.hpp"

namespace tilewright {

// Something on the selected objects that can be dragged.
struct Handle {
  enum class Kind { resize, rotate, point, new_point };

  Kind kind = Kind::resize;
  WorldPoint position;  // With the layer's offset.
  // Resize: the `Anchor` of the box that moves. Point: its place in the list. New point: where it would go.
  int index = 0;
};

// `bounds` are the selection's, and `pixel` is the size of a screen pixel in the world. A polygon has a handle at each
// point and between points, and its box's handles stand clear of them.
std::vector<Handle> handles_of(const Snapshot& snapshot, const WorldRect& bounds, double pixel);

// Around all the selected objects, with their layers' offsets.
WorldRect selection_bounds(const Snapshot& snapshot);

// Calls `visit(placed_layer, object)` for each selected object.
void for_each_selected(const Snapshot& snapshot, const std::function<void(const PlacedLayer&, const Object&)>& visit);

}  // namespace tilewright
