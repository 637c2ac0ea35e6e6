#pragma once

#include "core/tools/toolbox.hpp"

namespace tilewright {

// What a click would do.
struct Ghost {
  Mask cells;        // Those that it would touch.
  Stamp tiles;       // Those that it would paint; empty if none.
  CellPoint corner;  // Where the first cell of `tiles` lies.
};

// So that hovering stays quick, fills and the wand show only the cell itself on a large map, and a huge block shows
// once and whole.
Ghost ghost_of_click(const Snapshot& snapshot, const Toolbox& toolbox, CellPoint cell);

}  // namespace tilewright
