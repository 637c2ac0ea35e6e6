#pragma once

#include "core/tools/tool.hpp"

namespace tilewright {

extern const Shape freehand_shape;
extern const Shape line_shape;       // Shift keeps it level, upright or diagonal.
extern const Shape rectangle_shape;  // Shift, pressed during the drag, keeps it square.
extern const Shape ellipse_shape;    // Likewise round.
extern const Shape flood_shape;
extern const Shape same_tile_shape;  // Every cell that holds the tile, however it is flipped.
extern const Shape selection_shape;

// The cells that a rectangle or an ellipse is dragged over.
CellRect dragged_area(const Stroke& stroke);

}  // namespace tilewright
