#pragma once

// Rectangles, ellipses and brush tips as sets of cells.

#include "core/base/grid_algorithms.hpp"
#include "core/space/stagger.hpp"

namespace tilewright {

// Each reaches the four sides of `area`, and is then cut to `limit`. With an `outline` of 0 it is filled; otherwise it
// is a ring that many cells thick, which no fill can cross.
Mask rectangle_cells(const CellRect& area, int outline, const Stagger& stagger, const CellRect& limit);
Mask ellipse_cells(const CellRect& area, int outline, const Stagger& stagger, const CellRect& limit);

// `size` cells across, around the cell (0, 0). Among hexagons it is always a hexagon.
Mask nib_cells(int size, bool round, const Stagger& stagger);

}  // namespace tilewright
