#pragma once

#include "core/model/map.hpp"
#include "tests/support/random.hpp"

namespace tilewright {

// Inside a property test: gives the map any projection, with cells of 2 to `largest` pixels a side.
inline void lay_out_anyhow(Map& map, int largest = 24) {
  map.tile = {any(2, largest), any(2, largest)};
  map.geometry = {.orientation = static_cast<Orientation>(any(0, 4)),
                  .render_order = static_cast<RenderOrder>(any(0, 3)),
                  .stagger_axis = static_cast<StaggerAxis>(any(0, 1)),
                  .stagger_index = static_cast<StaggerIndex>(any(0, 1)),
                  .hex_side = any(0, largest),
                  .skew_x = any(-map.tile.width, map.tile.width),
                  .skew_y = any(-map.tile.height / 2, map.tile.height / 2)};
}

}  // namespace tilewright
