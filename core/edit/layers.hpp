#pragma once

#include "core/model/project.hpp"

namespace tilewright {

// Adds an empty tile layer above `below`, or on top if that layer does not exist.
LayerId add_layer(Project& project, LayerRef below);
// The copy goes just above the original.
LayerId duplicate_layer(Project& project, LayerRef ref);
void remove_layer(Project& project, LayerRef ref);

// Positions count from 0 at the bottom; -1 where the layer does not exist.
int layer_position(const Map& map, LayerId id);
void move_layer(Project& project, LayerRef ref, int position);

}  // namespace tilewright
