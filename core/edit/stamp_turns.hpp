#pragma once

#include "core/edit/stamp.hpp"

namespace tilewright {

enum class Turn { mirror_x, mirror_y, right, left };

// The stamp as it looks on this map, mirrored or turned on the screen. Hexagons turn by 60 degrees. Where diamonds are
// wider than they are tall, their art cannot turn with them and stays upright.
Stamp turned(const Stamp& stamp, Turn turn, const Map& map);

}  // namespace tilewright
