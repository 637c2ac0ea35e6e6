#pragma once

// A map's layers as a list shows them: top first, each group above what it holds.

#include <set>
#include <vector>

#include "core/model/project.hpp"

namespace tilewright {

struct LayerRow {
  const Layer* layer = nullptr;
  int depth = 0;
};

// What is inside the `folded` groups is left out.
std::vector<LayerRow> layer_rows(const Map& map, const std::set<LayerId>& folded = {});

enum class Drop { above, below, inside };
// Moves a layer next to `target`, or to the top of that group.
void drop_layer(Project& project, LayerRef ref, LayerId target, Drop where);

}  // namespace tilewright
