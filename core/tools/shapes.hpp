#pragma once

#include "core/tools/tool.hpp"

namespace tilewright {

extern const Shape freehand_shape;
extern const Shape line_shape;       // Shift keeps it level, upright or diagonal.
extern const Shape rectangle_shape;  // Shift, pressed during the drag, keeps it square.
extern const Shape flood_shape;

}  // namespace tilewright
